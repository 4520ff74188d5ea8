"""A destroyed place that is still standing, or in use."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, unless_in_doubt
from manuscripts.judges.checks.phase.entries import cite_phase
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.assertion import is_asserted
from manuscripts.judges.story.lexicon import cue, words
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.stance import clause_after, modifies_a_noun
from manuscripts.judges.story.told import Story

_LONGEST_PICTURE = 20


def ruins_in_use(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    phases = {it.name: (it, it.phase_in(case.episode.number)) for it in case.bible.settings}
    for spot, name in story.reading.places.all:
        setting, phase = phases.get(name, (None, None))
        if not setting or not phase or phase.state != "destroyed" or spot.is_near("ruin"):
            continue
        if (
            (spot.is_narrated or spot.is_near("just_now"))
            and story.reading.happens_now(spot)
            and (use := _use(spot))
        ):
            reference = cite_phase(setting, phase, "state: destroyed")
            sure = spot.is_narrated and spot.is_near("intact")
            found = alarms.at(use, "ruin-in-use", reference, sure=sure, name=name)
            is_shown = is_asserted(story.reading, use) and not use.precedes("since_then")
            yield unless_in_doubt(found, is_shown=is_shown)


def _use(spot: Spot) -> Spot | None:
    """From the name to the verb that needs the place whole. One may still go there, or mourn it."""
    if not spot.precedes("located") or (spot.precedes("outside_it") and not spot.is_near("intact")):
        return None
    if standing := cue("stands").search(spot.after[:_LONGEST_PICTURE]):
        return spot._replace(end=spot.end + standing.end() - 1)
    if inside := spot.precedes("goes_and_enters"):
        return spot._replace(end=spot.end + inside.end())
    clause = clause_after(spot)
    for at, token in enumerate(clause):
        if token.pos[0] != "動詞":
            continue
        is_fresh = cue("just_now").search(spot.after, 0, token.start - spot.end)
        if modifies_a_noun(clause, at) and not (is_fresh or cue("intact").search(spot.after)):
            return None
        lemma = clause[at - 1].lemma if token.lemma == "為る" else token.lemma
        is_use = lemma not in words("no_use") or cue("intact").search(spot.after)
        return spot._replace(end=token.end) if is_use else None
    return None
