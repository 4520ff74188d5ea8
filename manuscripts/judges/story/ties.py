"""What people are to each other, and what they call themselves."""

from collections.abc import Iterator

from manuscripts.judges.story.bearers import bearer
from manuscripts.judges.story.lexicon import cue, meaning, scan, words
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.speakers import Evidence
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.text.analysis import Voice

NO_SIBLINGS, NO_CHILDREN = "一人っ子", "子なし"
_LONGEST_READING = 8


def find_roles(reading: Reading) -> Iterator[Statement]:
    for spot, found in find(reading.analysis, scan("stated_role")):
        spot = spot._replace(end=found.end("role"))
        if not spot.opens_a_word or not (holder := _holder(reading, spot)) or not is_granted(spot):
            continue
        role = meaning("roles", spot.words) or ""
        if (whose := _whose(reading, spot, holder)).name not in ("", holder.name):
            wide = spot.reaching(holder.start, holder.end) if holder.start > spot.start else spot
            yield Statement(Topic.ROLE, whose.name, role, wide, holder.name, whose.sure and holder.sure)
    for name, lack in (("only_child", NO_SIBLINGS), ("childless", NO_CHILDREN)):
        for spot, _ in find(reading.analysis, scan(name)):
            lacking = (
                it for it in reading.people_around(spot) if it.particle == "に" and spot.start - it.end < 3
            )
            person = next((it for it in lacking if it.end < spot.start), None)
            person = person or bearer(reading, spot) or reading.actor(spot)
            if person.name and is_granted(spot) and not reading.is_recalled(spot):
                yield Statement(Topic.ROLE, person.name, lack, spot, sure=person.sure or spot.is_narrated)


def kin_mentioned(reading: Reading, name: str, kind: str) -> Iterator[Spot]:
    """陽菜の弟, where ``kind`` is the lexicon's ``siblings``. One who is only like a brother is none."""
    for spot, found in find(reading.analysis, scan("roles")):
        if meaning("roles", found[0]) not in words(kind) or not spot.is_whole or not spot.precedes("is_kin"):
            continue
        owner = reading.possessor(spot)
        if owner and owner.name == name and owner.sure and is_granted(spot):
            yield spot.reaching(owner.start, spot.end)


def _holder(reading: Reading, spot: Spot) -> Person | None:
    """The 蓮 of 兄の蓮 or of 蓮は澪の兄だ, but not the 母 of 兄の母."""
    person = bearer(reading, spot)
    if not person or not person.name or (person.end <= spot.start and not spot.follows("role_of")):
        return None
    is_a_role = person.start >= spot.end and meaning("roles", reading.text[person.start : person.end])
    return None if is_a_role else person


def _whose(reading: Reading, spot: Spot, holder: Person) -> Person:
    kin = [name for name, ties in reading.cast.ties.items() if holder.name in ties]
    if link := spot.follows("role_of"):
        end = spot.start - len(link[0])
        may_be_any_girl = spot.words == "娘"
        is_described = link[0] == "の" and not may_be_any_girl and spot.follows("describes_kin")
        if not is_described and (named := [it for it in reading.people_around(spot) if it.end == end]):
            return named[0]
        if link[0] == "の" and not is_described:
            return holder
    if not spot.is_narrated:
        speaker = reading.company.speaker(spot.sentence)
        if speaker.is_sure or speaker.name in kin:
            return Person(0, 0, speaker.name, sure=speaker.is_sure)
        present = sorted(reading.company.present(spot).intersection(kin))
        is_plain = present and not reading.company.has_strangers(spot)
        return Person(0, 0, present[0] if is_plain else speaker.name, sure=False)
    beside = [it.name for it in reading.people_around(spot)]
    if reading.cast.narrator and (reading.cast.narrator in kin or not set(beside) & set(kin)):
        is_alone = all(
            it.name in (reading.cast.narrator, holder.name)
            for it in reading.people_around(spot)
            if it.start != spot.start
        )
        return Person(0, 0, reading.cast.narrator, sure=is_alone)
    likeliest = (reading.actor(spot).name, *beside, reading.people.viewpoint, *kin)
    return Person(0, 0, next((name for name in likeliest if name in kin), likeliest[0]), sure=False)


def find_first_persons(reading: Reading) -> Iterator[Statement]:
    """A line's first pronoun only. One whose speaker is unknown has no subject."""
    heard: set[tuple[int | None, str]] = set()
    for spot, found in find(reading.analysis, scan("first_persons")):
        sentence = spot.sentence
        if (spot.is_narrated and not reading.cast.narrator) or sentence.voice is Voice.THOUGHT:
            continue
        line = (sentence.start if spot.is_narrated else sentence.utterance, found[0])
        if line in heard or not _is_a_pronoun(spot) or _is_quoted(reading, spot):
            continue
        heard.add(line)
        speaker = reading.speakers.of(sentence)
        yield Statement(
            Topic.FIRST_PERSON, speaker.name, found[0], spot, sure=speaker.evidence is Evidence.TAG
        )


def _is_a_pronoun(spot: Spot) -> bool:
    if spot.precedes("not_oneself"):
        return False
    return spot.is_whole and (spot.tokens[0].pos[0] == "代名詞" or bool(spot.precedes("case_particle")))


def _is_quoted(reading: Reading, spot: Spot) -> bool:
    """Someone else's words, as in 『わしは見られん』って."""
    line = reading.text[max(0, spot.start - 200) : spot.start].rpartition("\n")[2]
    is_inside = line.rfind("『") > line.rfind("』") or (
        spot.is_narrated and line.rfind("「") > line.rfind("」")
    )
    is_set_off = spot.is_narrated and line.lstrip().startswith(("―", "—", "〈", "《", "“", "＜"))
    if is_inside or is_set_off or spot.precedes("reported") or spot.precedes("quoted_unmarked"):
        return True
    if spot.is_narrated:
        return bool(cue("an_echo").match(reading.text, spot.sentence.end))
    before = reading.people.leading_to(spot.sentence, _LONGEST_READING)
    if any(it.utterance == spot.sentence.utterance and cue("passing_on").search(it.text) for it in before):
        return True
    lead_in = [it for it in before if it.utterance is None][:2]
    tag = cue("line_and_tag").match(reading.text, spot.end)
    is_acted = tag and cue("playing_a_part").search(tag["tag"])
    return bool(is_acted) or any(cue("reading_out").search(it.text) for it in lead_in)
