"""What a rule forbids in its own words, and where it does: 境内では酒と博打を禁じる."""

from collections.abc import Iterator

from manuscripts.bible.entries import Rule, Setting
from manuscripts.judges.story.lexicon import cue, forms, words
from manuscripts.judges.story.phrases import find_signs
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import REACH, Spot

_LATELY = 400


def implied_breaches(reading: Reading, setting: Setting, rule: Rule) -> Iterator[Spot]:
    """The writer has not listed these words, so they count only in the rule's own place."""
    for clause in cue("between_bans").split(rule.text) if not cue("proviso").search(rule.text) else ():
        if not (ban := forms("ban")[0].fullmatch(clause)):
            continue
        for thing in cue("between_things").split(ban["things"]):
            spots = find_signs(reading, thing)
            yield from (it for it in spots if is_in(reading, it, setting, ban["place"] or ""))


def is_in(reading: Reading, spot: Spot, setting: Setting, place: str) -> bool:
    is_away = cue("gone_elsewhere").search(reading.text, max(0, spot.start - _LATELY), spot.end)
    if is_away or spot.follows("another") or spot.is_near("elsewhere"):
        return False
    names = setting.names
    is_whole = not place or place in names or place in words("all_of_it")
    is_wide = any(it.endswith(tuple(words("surroundings"))) for it in (names if is_whole else (place,)))
    if is_wide or (not place and cue("everywhere").search(setting.name)):
        return True
    lately = reading.text[max(0, spot.start - _LATELY // 2) : spot.end]
    if len(place) > 1 and place not in names and place in lately:
        return not cue("left_behind").match(lately.rpartition(place)[2])
    named = (
        reading.places.beside(spot, REACH) or reading.places.between(spot.start - _LATELY, spot.start)[-1:]
    )
    return is_whole and any(it.name == setting.name and not it.spot.precedes("left_behind") for it in named)


def is_outside(reading: Reading, spot: Spot, setting: Setting) -> bool:
    named = [it for it in reading.places.beside(spot, REACH) if it.spot.end <= spot.start]
    return any(it.name == setting.name and it.spot.precedes("left_behind") for it in named[:1])
