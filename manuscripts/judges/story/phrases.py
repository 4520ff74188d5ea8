"""A writer's phrase for a deed, however the prose turns it: 詠唱なしで is also 詠唱もせずに."""

import re
from collections.abc import Iterator
from functools import lru_cache

from convdash.japanese.tokens import Token, tokenize
from manuscripts.judges.spelling import find_phrase
from manuscripts.judges.story.lexicon import cue, expand, meaning, table, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find, names_one, spot_at

_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞"})
_STEM = re.compile("([一-鿿])[ぁ-ん]")
_NOUN_AND_VERB = re.compile("([一-鿿]+)([一-鿿][きしちりみび])")
_VERB_AND_NOUN = re.compile("([一-鿿])([一-鿿])(?:する)?")
_COMPOUND = re.compile("[一-鿿]{2}[をでに].")
"""鉄鍋で煮る is also 鉄の鍋で煮る."""
_LOANWORD = re.compile("[ァ-ヶー]{3,}")
"""A ピンマイク is a マイク."""
_WIDEST_GAP = 7
"""Words that may come between two of the phrase's own."""


def find_deed(reading: Reading, phrase: str) -> list[Spot]:
    spots = [spot_at(reading.analysis, *span) for span in find_phrase(reading.analysis, phrase)]
    others = [*find_signs(reading, phrase), *_unpacked(reading, phrase), *_turned(reading, phrase)]
    if _COMPOUND.match(phrase):
        others += _turned(reading, f"{phrase[0]}の{phrase[1:]}")
    if _LOANWORD.fullmatch(phrase):
        others += (
            it
            for it, _ in find(reading.analysis, expand(phrase))
            if names_one(it) and it.after[:1] in "がをにで"
        )
    found = {spot.start: spot for spot in (*others, *spots) if spot}
    return [found[start] for start in sorted(found)]


def find_signs(reading: Reading, phrase: str) -> Iterator[Spot]:
    """What shows a deed without naming it: 引き金を引いた for 発砲."""
    for names, signs in table("turns_of_phrase").items():
        if expand(names).fullmatch(phrase):
            for spot, _ in find(reading.analysis, expand(signs)):
                stem = next((it for it in reversed(spot.tokens) if it.pos[0] != "助動詞"), None)
                yield from [spot._replace(end=min(spot.end, stem.end))] if stem and spot.opens_a_word else []


def _unpacked(reading: Reading, phrase: str) -> Iterator[Spot]:
    """A Chinese compound puts its verb first: 抜刀 is 刀を抜く, and 入山 is 山に入る."""
    verb, noun = found.groups() if (found := _VERB_AND_NOUN.fullmatch(phrase)) else ("", "")
    for sentence, token in reading.occurrences(meaning("synonyms", noun) or noun):
        spot = Spot(sentence, token.start, token.end)
        done = _extended(spot, f"{verb}る") if spot.after[:1] in "をにへ" else None
        yield from [done] if done and done.tokens[-1].pos[0] == "動詞" else []


def _word(token: Token) -> str:
    return meaning("synonyms", token.lemma) or token.lemma


def is_said_by(word: str, token: Token) -> bool:
    """The 炊き of 餡炊き is said by 炊く, and 炊く by 炊き上げる."""
    if _word(token) == word:
        return True
    stem = _STEM.match(word)
    return bool(stem and token.pos[0] == "動詞" and (own := _STEM.match(token.lemma)) and own[1] == stem[1])


@lru_cache(maxsize=4096)
def _parse(phrase: str) -> tuple[tuple[str, ...], bool]:
    """Its content words, and whether it means doing without them."""
    if len(tokenize(phrase)) == 1 and (joined := _NOUN_AND_VERB.fullmatch(phrase)):
        return joined.groups(), False
    without = cue("without").search(phrase)
    tokens = tokenize(phrase)
    if not without and len(tokens) == 2 and tokens[0].pos[0] == "接頭辞" and tokens[0].lemma != "御":
        return (), False  # 本火 is not just any 火.
    if without and without.start() == 0:
        tokens = tokenize(phrase[without.end() :])
    elif without:
        tokens = [token for token in tokens if token.start < without.start()]
    content = (
        token
        for token in tokens
        if (token.pos[0] in _CONTENT or token.pos[:2] == ("接尾辞", "名詞的"))
        and token.lemma not in words("empty_words")
    )
    return tuple(map(_word, content)), bool(without)


def _turned(reading: Reading, phrase: str) -> Iterator[Spot]:
    sought, without = _parse(phrase)
    for sentence, token in reading.occurrences(sought[0]) if sought else ():
        spot: Spot | None = Spot(sentence, token.start, token.end)
        for word in sought[1:]:
            spot = spot and _extended(spot, word)
        if spot and without:
            if spot.before.endswith("無"):
                yield spot._replace(start=spot.start - 1)
            elif lacking := spot.precedes("doing_without"):
                yield spot._replace(end=spot.end + lacking.end())
        elif spot and (len(sought) > 1 or (spot.is_whole and not spot.precedes("letter"))):
            yield spot


def _extended(spot: Spot, word: str) -> Spot | None:
    """Nouns stay together, as in 炎の魔法 and 炎魔法; a verb may stand off, as in 傷をたちまち癒やした."""
    for gap, token in enumerate(spot.following[: _WIDEST_GAP + 1]):
        if is_said_by(word, token):
            between = spot.after[: token.start - spot.end]
            if token.pos[0] == "動詞":
                return None if cue("of_something_else").match(between) else spot._replace(end=token.end)
            joins = any(cue(it).fullmatch(between) for it in ("between_its_words", "sent_from"))
            return spot._replace(end=token.end) if joins else None
        is_a_pause = token.surface == "、" and cue("object_and_pause").fullmatch(
            spot.after, 0, token.start - spot.end
        )
        if (token.pos[0] == "補助記号" and not is_a_pause) or (
            gap and token.pos[0] == "動詞" and not spot.after.startswith("から")
        ):
            break
    return None
