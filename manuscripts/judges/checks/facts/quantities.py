"""Facts that are numbers: 橋: 3本, 建国: 300年前, 身長: 158cm."""

from collections.abc import Iterator

from manuscripts.judges.checks.facts.keys import Key, founds_another, whose
from manuscripts.judges.checks.facts.sizes import is_of_its_size, times_apart
from manuscripts.judges.checks.facts.traits import Conflict
from manuscripts.judges.checks.facts.units import bare_numbers, declared_in, in_own_units
from manuscripts.judges.story.counts import times_a_year, what_comes_round
from manuscripts.judges.story.lexicon import cue, forms, words
from manuscripts.judges.story.numerals import Quantity, quantities_in
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, noun_after, noun_before
from manuscripts.judges.story.stance import is_granted

_FARTHEST_KEY = 20
_UNLIKE = 10
_TALLEST = 2.2
_FIRST_CALENDAR_YEAR = 1_000


def against_quantities(reading: Reading, key: Key) -> Iterator[Conflict]:
    declared = {fact.entity.name: declared_in(key, fact.value) for fact in key.holders}
    kinds = {it._replace(value=0) for quantities in declared.values() for it in quantities}
    if not kinds:
        return
    wholes = [it for quantities in declared.values() for it in quantities]
    for spot, said in (*reading.quantities, *bare_numbers(reading, key), *in_own_units(reading, kinds)):
        if not any(map(said.measures_as, kinds)) or (said.unit != "円" and spot.follows("per_period")):
            continue
        linked = _linked(key, spot, said) or _of_the_whole(key, spot, said) or _carried(reading, key, spot)
        is_likely = any(is_of_its_size(key, spot, said, it) for it in wholes)
        if not (linked := linked or (spot if is_likely else None)):
            continue
        if linked == spot and key.aspect == "身長" and not reading.described(spot):
            continue
        holders, sure = whose(reading, key, linked, is_likely=is_likely)
        expected = [
            it
            for fact in holders
            for it in declared[fact.entity.name]
            if _compares(key, said, it, spot, fact.value)
        ]
        if (
            not expected
            or any(map(said.agrees_with, expected))
            or _is_a_part(key, spot, said, expected[0], is_named=sure)
        ):
            continue
        if key.aspect == "創立" and linked.end > spot.end and founds_another(linked, holders[0].entity):
            continue
        if not sure and all(times_apart(said, it) > _UNLIKE for it in expected) and said.unit != "年":
            continue
        is_past = key.aspect != "創立" and spot.follows("formerly_so")
        is_a_topic = linked.end > spot.end and linked.after.startswith("なら")
        if (is_a_topic or is_granted(linked)) and is_granted(spot) and not is_past:
            yield Conflict(linked, holders[0], sure)


def against_rates(reading: Reading, key: Key) -> Iterator[Conflict]:
    """定期船: 週2便 is as often as 週に二度, and less often than 毎日."""
    stated = [(fact.entity.name, forms("how_often")[0].search(fact.value)) for fact in key.holders]
    declared = {name: times_a_year(found) for name, found in stated if found and not found["every"]}
    for spot, found in find(reading.analysis, forms("how_often")[0]) if declared else ():
        thing = spot if key.aspect == "便" and spot.words.endswith("往復") else what_comes_round(spot)
        if not thing or not (key.pattern.fullmatch(thing.words) or thing is spot):
            continue
        linked, said = spot.reaching(thing.start, thing.end), times_a_year(found)
        holders, sure = whose(reading, key, linked)
        rates = [declared[fact.entity.name] for fact in holders if fact.entity.name in declared]
        is_off = all(said > it if found["every"] else said != it for it in rates)
        if rates and is_off and is_granted(linked) and not spot.is_near("off_schedule"):
            yield Conflict(linked, holders[0], sure)


def _of_the_whole(key: Key, spot: Spot, said: Quantity) -> Spot | None:
    """The unit may stand for the key, as in 藩は五万石 and 二十メートルの潜航艇."""
    is_telling = said.unit in words("telling_units") or spot.precedes("storeys")
    is_a_size = key.aspect in words("sizes") and not spot.follows("another_measure")
    names = [it for fact in key.holders for it in fact.entity.names]
    names = names if is_telling or is_a_size else []
    link = spot.precedes("measuring")
    if link and (thing := noun_after(spot, link.end())) and thing.words in names:
        return spot._replace(end=thing.end)
    link = spot.follows("distant_topic") if spot.precedes("is_the_figure") else None
    topic = noun_before(spot, len(link[0])) if link else None
    is_keyed = topic and said.unit not in ("年", "日", "時", "分") and key.pattern.fullmatch(topic.words)
    return spot if topic and (is_keyed or (is_telling and topic.words in names)) else None


def _carried(reading: Reading, key: Key, spot: Spot) -> Spot | None:
    """What is counted was named just before: 井戸を見た。五つとも涸れていた。"""
    is_bare = cue("no_subject_yet").fullmatch(spot.before) and spot.precedes("a_bare_total")
    named = key.pattern.search(reading.text, max(0, spot.start - _FARTHEST_KEY), spot.start)
    is_the_last = named and not cue("a_new_subject").search(reading.text, named.end() + 1, spot.start)
    return spot if is_bare and is_the_last else None


def _compares(key: Key, said: Quantity, declared: Quantity, spot: Spot, value: str) -> bool:
    """300年前 can be set against 創業二百年, but not against 1998年."""
    if said.unit == "年" and "前" not in value and declared.value >= _FIRST_CALENDAR_YEAR:
        return said.value >= _FIRST_CALENDAR_YEAR and not spot.precedes("ago")
    if said.unit == "年" and (said.value >= _FIRST_CALENDAR_YEAR) != (declared.value >= _FIRST_CALENDAR_YEAR):
        return bool(spot.precedes("ago"))
    if declared.unit:
        return said.measures_as(declared)
    return said.unit in {"", "人", *words("counters_of_things")} or said.unit in key.name + key.aspect


def _linked(key: Key, spot: Spot, said: Quantity) -> Spot | None:
    """The number together with the key that it counts: 五本の橋, 橋は五本, 二百年前に築かれた."""
    before, after = spot.before[-_FARTHEST_KEY:], spot.after[:_FARTHEST_KEY]
    is_loose = said.unit not in {"", "人", *words("counters_of_things")}
    if key.aspect == "身長" and 1 <= said.value <= _TALLEST and spot.precedes("of_a_body"):
        return spot
    if (said.unit == key.name and spot.precedes("in_all")) or cue("one_storey").match(spot.words):
        return spot
    for named in key.pattern.finditer(after):
        joins = cue("counts_loosely" if is_loose else "counts").fullmatch(after, 0, named.start())
        joins = joins or cue("counts_in_passing").fullmatch(after, 0, named.start())
        is_a_tail = key.name in words("counters_of_things") and cue("letter").match(after, named.start() - 1)
        has_its_own = (is_a_tail and named.start()) or cue("its_own_number").match(after, named.end())
        if joins and not has_its_own and (is_loose or not cue("letter").match(after, named.end())):
            return spot._replace(end=spot.end + named.end())
    for named in reversed(list(key.pattern.finditer(before))):
        joins = cue("counted_loosely" if is_loose else "counted").fullmatch(before, named.end())
        if cue("another_word").match(before, named.end()):
            continue
        if joins and not (spot.precedes("counts_another") and joins[0] and not is_loose):
            return spot._replace(start=spot.start - len(before) + named.start())
    return None


def _is_a_part(key: Key, spot: Spot, said: Quantity, whole: Quantity, *, is_named: bool) -> bool:
    """二本の橋が落ちた and 三階の窓 leave the total alone."""
    if cue("a_journey").fullmatch(key.holders[0].key):
        return not spot.precedes("a_length_of_way") or bool(spot.follows("partitive"))
    if said.unit == "m" and spot.after.startswith("まで"):
        return True
    if spot.follows("all_told") or spot.precedes("built_for") or cue("one_storey").match(spot.words):
        return False
    if spot.precedes("out_of") and said.value > whole.value:
        return False
    if spot.precedes("not_the_whole") or (said.value == 1 and not spot.precedes("only")):
        return True
    if said.value > whole.value or said.unit == "円":
        return False
    if said.unit == "階":
        return not (spot.precedes("storeys") or "最上階" in spot.around)
    if said.unit not in {"人", *words("counters_of_things")}:
        return spot.before.endswith("を") or bool(spot.follows("partitive"))
    is_the_total = (
        spot.is_near("all_of_them") or spot.precedes("amounts_to") or (is_named and said.unit != "人")
    )
    has_the_total = any(whole.agrees_with(it) for it in quantities_in(spot.around) if it.unit == whole.unit)
    return (
        not is_the_total
        or has_the_total
        or bool(spot.follows("partitive") or cue("some_of_them").search(spot.after))
    )
