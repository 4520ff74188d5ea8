"""What someone cannot do yet, or any more."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms
from manuscripts.judges.checks.canon import established
from manuscripts.judges.checks.phase.entries import cite_phase
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.abilities import doer, is_performed, skills_in, uses_of_skill
from manuscripts.judges.story.days import day_number
from manuscripts.judges.story.lexicon import cue, expand, table
from manuscripts.judges.story.phrases import find_deed
from manuscripts.judges.story.spots import find
from manuscripts.judges.story.stance import clause_after
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.told import Story

_DAYS_TO_HEAL = 30
_EPISODES_TO_HEAL = 3


def beyond_limits(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    reading = story.reading
    for character in case.bible.characters:
        if not (phase := character.phase_in(case.episode.number)):
            continue
        for ability in phase.cannot:
            named = [
                it
                for it in find_deed(reading, ability)
                if (it.precedes("is_used") and any(token.pos[0] == "動詞" for token in clause_after(it)))
                or it.tokens[-1].pos[0] == "動詞"
            ]
            deeds = [it for it in named if is_performed(reading, it)]
            for skill in skills_in(ability) if cue("whole_skill").fullmatch(ability) else ():
                deeds += uses_of_skill(reading, skill)
            for spot in deeds:
                person = doer(reading, spot)
                if person.name == character.name and (spot.is_narrated or cue("done").search(spot.after)):
                    reference = cite_phase(character, phase, f"cannot: {ability}")
                    yield alarms.at(
                        spot,
                        "beyond-phase",
                        reference,
                        sure=person.sure,
                        name=character.name,
                        ability=ability,
                    )


def using_injured_limbs(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    healed = {said.subject for said in story.about(Topic.INJURY) if not said.value}
    for (_, name, limb), held in established(case, Topic.INJURY).items():
        use = table("using_limb").get(limb)
        if not use or not held.claim.value or name in healed or _has_had_time_to_heal(case, held.episode):
            continue
        for spot, found in find(story.reading.analysis, expand(use)):
            if found["side"] not in (None, "両", held.claim.value) or spot.is_near("making_allowance"):
                continue
            if (
                spot.is_narrated
                and doer(story.reading, spot).name == name
                and story.reading.happens_now(spot)
            ):
                yield alarms.at(spot, "injured-limb", held.reference, name=name)


def _has_had_time_to_heal(case: Case, episode: int) -> bool:
    then = next(it.date for it in case.earlier if it.number == episode)
    if then and case.episode.story_date:
        return day_number(case.episode.story_date) - day_number(then) > _DAYS_TO_HEAL
    return case.episode.number - episode > _EPISODES_TO_HEAL
