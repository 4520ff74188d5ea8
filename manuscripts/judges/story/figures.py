"""Any number with the words around it, for what no pattern foresees: 雨は三日降り続いた."""

from collections.abc import Iterable, Iterator

from convdash.japanese.tokens import Token
from manuscripts.judges.story.event_words import telling_word
from manuscripts.judges.story.lexicon import cue, table, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, noun_after, noun_before
from manuscripts.judges.story.stance import clause_after, is_granted, is_unreal, modifies_a_noun
from manuscripts.judges.story.statements import Statement, Topic

BOUND = "="
"""Marks the noun that a figure is said of outright, as 消灯 is in 消灯は十時 and 十時の消灯."""
_BEFORE, _AFTER = 4, 3


def find_figures(reading: Reading) -> Iterator[Statement]:
    """The subject is its words, and the ``detail`` its unit."""
    for spot, quantity in reading.quantities:
        if quantity.unit in words("no_figure") or quantity.value == 1 or spot.precedes("not_a_figure"):
            continue
        if (
            spot.follows("partitive")
            or spot.follows("this_time")
            or not is_granted(spot)
            or (is_unreal(spot) and not spot.is_narrated)
        ):
            continue
        before, after = _words(reversed(spot.preceding), _BEFORE), _words(spot.following, _AFTER)
        around = {
            it for it in (*before, *after) if it not in reading.cast.people and not cue("title").fullmatch(it)
        }
        if quantity.unit in words("one_to_a_thing") and (noun := _said_of(spot)):
            is_fixed = cue("timetabled").search(noun.words) or noun.tokens[-1].pos[1] == "固有名詞"
            is_listed = reading.cast.people.get(noun.words) or cue("no_thing").fullmatch(noun.words)
            around |= {BOUND + noun.words} if is_fixed and not is_listed else set()
        if len(around) > 1:
            value = f"{quantity.value:g}{'~' * quantity.rough}"
            is_new = _is_a_new_deed(reading, spot) and not around & table("events").keys()
            matter = " ".join(sorted(around))
            yield Statement(Topic.FIGURE, matter, value, _with_its_words(spot), quantity.unit, changes=is_new)


def _is_a_new_deed(reading: Reading, spot: Spot) -> bool:
    """会議は二時に始まった tells of another meeting, where 二時に始まった会議 speaks of a known one."""
    clause = clause_after(spot)
    at = next((at for at, token in enumerate(clause) if token.pos[0] == "動詞"), None)
    if at is None or modifies_a_noun(clause, at) or reading.is_recalled(spot) or spot.after[:1] == "の":
        return False
    return spot.sentence.text.rstrip("。」").endswith(("た", "んだ"))


def _words(tokens: Iterable[Token], most: int) -> list[str]:
    found: list[str] = []
    for token in tokens:
        if len(found) == most or (token.surface == "、" and len(found) > 1):
            break
        if token.pos[2] not in ("助数詞", "助数詞可能", "副詞可能", "人名") and token.pos[1] != "非自立可能":
            found += filter(None, [telling_word(token)])
    return found


def _said_of(spot: Spot) -> Spot | None:
    if link := spot.follows("numbered"):
        return noun_before(spot, len(link[0]))
    return noun_after(spot, 1) if spot.after[:1] == "の" else None


def _with_its_words(spot: Spot) -> Spot:
    word = next((it for it in spot.following[:3] if it.pos[0] in ("名詞", "動詞")), None)
    return spot.reaching(spot.start, word.end) if word else spot.reaching(spot.start - 3, spot.end)
