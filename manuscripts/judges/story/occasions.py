"""When a death, a fire or an arrival was: as a sentence dates it, or as a scene shows it."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from manuscripts.judges.episode import StoryDate
from manuscripts.judges.story.clock import (
    AGO,
    HOUR,
    MONTH,
    Clock,
    Span,
    counted_back,
    find_time_phrases,
    spans_of,
)
from manuscripts.judges.story.days import Days
from manuscripts.judges.story.lexicon import cue, expand, table, words
from manuscripts.judges.story.parties import ending, goal_of, party_to
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import is_granted, is_unreal
from manuscripts.judges.story.statements import Statement, Topic

SHOWN, TOLD = "shown", "told"
Phrase = tuple[Spot, re.Match[str]]
_FOR_EVER = 10**7
_CRY = 10
"""Characters of a line such as 「火事だ」, which is more than talk of a fire."""
_NEWS_TAKES = 8
"""Hours by which a fall may come before word of it."""


def find_occasions(days: Days, date: StoryDate | None) -> Iterator[Statement]:
    """The subject is ``kind:whose``, the detail where they went, and the value a source and a span."""
    reading = days.reading
    phrases = find_time_phrases(reading)
    clock = Clock(reading, phrases)
    for kind, signs in table("occasions").items():
        for verb, _ in find(reading.analysis, expand(signs)):
            told = list(_told(kind, verb, phrases, date)) if verb.opens_a_word else []
            is_shown = kind in ("death", "ruin") and _is_shown(reading, kind, verb)
            if (told or is_shown) and (whose := party_to(reading, kind, verb)) is not None:
                for spot, span in told:
                    yield _statement(f"{kind}:{whose}", spot, span, TOLD, goal_of(reading, kind, verb))
                for span in _shown(days, clock, verb, date) if is_shown and not told else ():
                    yield _statement(f"{kind}:{whose}", verb, span, SHOWN)
    for kind, signs in table("disasters").items():
        for sign, _ in find(reading.analysis, expand(signs)):
            is_seen = sign.is_narrated or len(sign.sentence.text) <= _CRY
            if is_seen and not sign.before.endswith("の") and reading.happens_now(sign):
                yield from (_statement(f"{kind}:", sign, it, SHOWN) for it in _shown(days, clock, sign, date))


def _statement(subject: str, spot: Spot, span: Span, source: str, goal: str = "") -> Statement:
    return Statement(Topic.OCCASION, subject, " ".join(map(str, (source, *span))), spot, goal)


def read_timing(value: str) -> tuple[str, Span]:
    source, scale, first, last = value.split()
    return source, Span(scale, int(first), int(last))


def _is_shown(reading: Reading, kind: str, verb: Spot) -> bool:
    ends = verb.precedes("happens_here")
    return bool(ends) and (verb.is_narrated or kind == "ruin") and reading.happens_now(verb)


def _shown(days: Days, clock: Clock, spot: Spot, date: StoryDate | None) -> Iterator[Span]:
    if hours := clock.at(spot):
        is_news = spot.precedes("found_so") or cue("aftermath").search(spot.words)
        yield hours._replace(first=hours.first - _NEWS_TAKES * bool(is_news))
    if date and (days.long_lapse is None or spot.start < days.long_lapse):
        yield Span(MONTH, date.month, date.month)


def _told(
    kind: str, verb: Spot, phrases: list[Phrase], date: StoryDate | None
) -> Iterator[tuple[Spot, Span]]:
    if (count := ending(verb, "time_since")) and (span := counted_back(count)):
        whole = verb._replace(end=verb.end + len(count[0]))
        if whole.is_near("no_longer_now") or whole.precedes("back_then") or not is_granted(whole):
            return
        if whole.precedes("up_to_now"):
            yield whole, span
        elif whole.precedes("at_least_so_long"):
            yield whole, span._replace(last=_FOR_EVER)
        return
    index = bisect_left(phrases, verb.start, key=lambda it: it[0].start)
    for spot, phrase in phrases[max(0, index - 1) : index + 1]:
        if spot.sentence is not verb.sentence or not (scales := _dates(spot, verb, phrase)):
            continue
        spans = [it for it in spans_of(phrase, date) if it.scale in scales]
        if kind in words("moves"):
            spans = [it for it in spans if it.scale != HOUR and spans[0].scale == AGO]
        if is_granted(spot) and not verb.follows("on_occasion") and not spot.follows("counted_from_another"):
            yield from ((spot.reaching(verb.start, verb.end), it) for it in spans)


def _dates(time: Spot, verb: Spot, phrase: re.Match[str]) -> tuple[str, ...]:
    """On which scales a time is that of the verb. 事故の朝 is only the morning of the same day."""
    text, opens = verb.sentence.text, verb.sentence.start
    if time.end <= verb.start:
        link = cue("leads_to_it").fullmatch(text, time.end - opens, verb.start - opens)
        return (HOUR, MONTH, AGO) if link and _is_led_to(time, link[0], verb) else ()
    between = (text, verb.end - opens, time.start - opens)
    if cue("dated_after").fullmatch(*between) and time.precedes("is_the_time"):
        return HOUR, MONTH, AGO
    if cue("dated_by_its_noun").fullmatch(*between) and not (phrase["count"] and text[between[1]] == "の"):
        is_sharp = time.before.endswith("あの") and not cue("half_a_day").search(time.words)
        return (HOUR, MONTH, AGO) if is_sharp else (MONTH, AGO)
    return ()


def _is_led_to(time: Spot, link: str, verb: Spot) -> bool:
    """夜の火事は怖い tells of no one fire, and 朝、死んだ父を思った not of when he died."""
    if cue("of_that_time").match(link):
        return is_granted(verb) and (time.before.endswith("あの") or not verb.precedes("any_such"))
    is_parted = link.startswith("には") or "、" in link
    return bool(ending(verb, "ends_there" if is_parted else "was_done")) and not is_unreal(verb)
