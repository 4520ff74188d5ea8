"""When things happened, or are to happen, against what was said of them before."""

from collections.abc import Iterator

from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, Fact
from manuscripts.judges.checks.canon import Held, claims_before, contradictions
from manuscripts.judges.checks.facts.traits import topics_of, years_since
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.lexicon import cue, meaning, table, words
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.told import Story
from manuscripts.judges.story.traits import values_of

_SAME_BREATH, _LEAD = 60, 6


def moved_events(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    names = set(story.reading.cast.people)
    statements = story.about(Topic.YEARS_AGO, Topic.AGE_THEN)
    before = list(claims_before(case, Topic.YEARS_AGO, Topic.AGE_THEN)) if statements else []
    for said in statements:
        alike = [it for it in before if it.claim.topic == said.topic and _is_the_same_event(said, it, names)]
        if alike and not any(_agrees(case, said, held) for held in alike):
            yield alarms.at(_with_its_event(said), "event-moved", alike[0].reference)
    for said, held in contradictions(
        case, story.about(Topic.DAY), lambda new, old: abs(int(new.value) - int(old.claim.value)) > 1
    ):
        yield alarms.at(said.spot, "event-moved", held.reference)


def _with_its_event(said: Statement) -> Spot:
    noun = next((it for it in said.spot.following[:4] if it.pos[0] in ("名詞", "動詞")), None)
    start = said.spot.start - (0 if said.spot.words.endswith("前") else len(said.spot.before[-_LEAD:]))
    return said.spot.reaching(start, noun.end if noun else said.spot.end)


def _agrees(case: Case, said: Statement, held: Held) -> bool:
    if said.topic is Topic.AGE_THEN:
        is_by_school = "年" in said.spot.words[:5] or cue("a_school").search(held.claim.quote)
        return abs(float(said.value) - float(held.claim.value)) <= bool(is_by_school)
    return 0 <= float(said.value) - float(held.claim.value) <= years_since(case, held.episode)


def _is_the_same_event(said: Statement, held: Held, names: set[str]) -> bool:
    """店を継いだ is not 店を開いた, but there is seldom more than one 火事."""
    event, told = (it.replace("葬儀", "死").split() for it in (said.subject, held.claim.detail))
    if said.topic is Topic.AGE_THEN and _is_anothers(set(event), set(told)):
        return False
    if _share_a_milestone(set(event), set(held.claim.subject.split()), names):
        return True
    event = [it for it in event if it[0] not in "#@"]
    people = [it for it in event if it in names or it in words("roles") or it == "両親"]
    matters = [it for it in event if it not in people][:2]
    if not matters or not set(people) <= set(told):
        return False
    if _share_a_fate([it for it in event if it not in people], told):
        return True
    if matters[0] in table("events") and (people or matters[0] != "死"):
        return matters[0] in told
    return matters != ["死"] and all(any(other.endswith(word) for other in told) for word in matters)


def _share_a_milestone(event: set[str], other: set[str], names: set[str]) -> bool:
    """母が家を出た is 母がいなくなった. A start is one person's, and of one thing if both name it."""
    if not any(it[0] == "#" for it in event & other):
        return False
    nouns, known = (
        {it for it in side if cue("a_noun").fullmatch(it) and it[0] not in "#@" and it not in table("events")}
        for side in (event, other)
    )
    if "#began" not in event & other:
        return bool(nouns & known)
    is_theirs = any(it[0] == "@" for it in event & other)
    return not _is_anothers(event, other) and bool((nouns & known) - names or (is_theirs and nouns <= names))


def _is_anothers(event: set[str], other: set[str]) -> bool:
    whose, known = ({it for it in side if it[0] == "@"} for side in (event, other))
    return bool(whose and known and whose != known)


def _share_a_fate(event: list[str], told: list[str]) -> bool:
    """沈んだ観測室 is the 観測室 that 浸水してもげ落ちた."""
    fates, known = ({meaning("fates", word) for word in it} - {None} for it in (event, told))
    things = (word for word in event if not meaning("fates", word) and cue("a_noun").fullmatch(word))
    return bool(fates & known) and any(word in told for word in things)


def wrong_past_ages(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    """八年前、八歳だった must add up to the age that the bible gives now."""
    reading, characters = story.reading, {it.name: it for it in case.bible.characters}
    first = next((it.number for it in case.earlier), case.episode.number)
    for said in () if case.episode.flashback else story.about(Topic.YEARS_AGO):
        for spot, age in reading.quantities_between(said.spot.start, said.spot.end + _SAME_BREATH):
            link = spot.precedes("aged_then")
            if age.unit != "歳" or not link or spot.sentence.paragraph != said.spot.sentence.paragraph:
                continue
            person = reading.described(spot._replace(end=spot.end + link.end())) or reading.actor(spot)
            if not person.sure or not (character := characters.get(person.name)):
                continue
            for key, value in character.facts_in(case.episode.number).items():
                for now in map(float, values_of(Topic.AGE, value)) if Topic.AGE in topics_of(key) else ():
                    if not -1 <= age.value + float(said.value) - now <= 1 + years_since(case, first):
                        reference = Fact(character, key, value).reference
                        yield alarms.at(
                            spot, "age-does-not-add-up", reference, name=person.name, years=said.value
                        )
