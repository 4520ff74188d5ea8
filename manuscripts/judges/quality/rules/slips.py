"""Slips of the hand: doubled particles, brackets without a partner, and one word spelt two ways."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator

from convdash.japanese.tokens import Token
from manuscripts.judges.findings import Severity
from manuscripts.judges.quality.draft import Draft
from manuscripts.judges.quality.rule import Place, Result, rule

_DOUBLED = re.compile(r"([をがにのへはで])\1|、、|。。")
_NOMINAL = frozenset({"名詞", "代名詞", "接尾辞"})
_PAIRS = {"「": "」", "『": "』", "（": "）"}
_BRACKET = re.compile("[「」『』（）]")
_KANJI = re.compile("[々一-鿿]")
_KATAKANA = re.compile("[ァ-ヶー]+")
_READ_TWO_WAYS = frozenset("後間上下方他外側際")
"""後 may be のち as well as あと, so the kana beside it prove nothing."""


@rule(fine=0, poor=4, severity=Severity.WARNING, prose=0.3)
def doubled_particle(draft: Draft) -> Result:
    places = [
        Place(*found.span(), replacement=found[0][0])
        for found in _DOUBLED.finditer(draft.text)
        if _is_a_slip(draft, found)
    ]
    return Result(draft.rate(len(places)), places)


def _is_a_slip(draft: Draft, found: re.Match[str]) -> bool:
    """Three in a row are a stammer or a trailing off, and ののしる is a word."""
    start, end = found.span()
    if found[0][0] in (draft.text[start - 1 : start], draft.text[end : end + 1]):
        return False
    if found[1] in (None, "を"):
        return True
    # Beside kana, either half may belong to a word that Sudachi has misread.
    if not start or any("ぁ" <= it <= "ゖ" for it in draft.text[start - 1] + draft.text[end : end + 1]):
        return False
    sentence = draft.analysis.sentence_at(start)
    first = bisect_left(sentence.tokens, start, key=lambda token: token.start) if sentence else 0
    words = sentence.tokens[max(0, first - 1) : first + 2] if sentence else []
    return [word.surface for word in words[1:]] == [found[1]] * 2 and words[0].pos[0] in _NOMINAL


@rule(fine=0, poor=4, severity=Severity.WARNING, prose=0.2)
def unmatched_bracket(draft: Draft) -> Result:
    places = [Place(offset, offset + 1) for offset in _unmatched(draft)]
    return Result(draft.rate(len(places)), places)


def _unmatched(draft: Draft) -> Iterator[int]:
    waiting: dict[str, list[int]] = {closer: [] for closer in _PAIRS.values()}
    for found in _BRACKET.finditer(draft.text):
        bracket, offset = found[0], found.start()
        if bracket not in _PAIRS:
            if waiting[bracket]:
                waiting[bracket].pop()
            else:
                yield offset
        elif (opened := waiting[_PAIRS[bracket]]) and _reopens(draft, offset, opened[-1]):
            opened[-1] = offset
        else:
            opened.append(offset)
    for opened in waiting.values():
        yield from opened


def _reopens(draft: Draft, offset: int, earlier: int) -> bool:
    """A long quotation opens again on each paragraph, or on each chapter, and closes only on the last."""
    index = draft.prose.paragraph_at(offset)
    paragraph = draft.prose.paragraphs[index]
    comes_first = offset - paragraph.start < 3 and not draft.text[paragraph.start : offset].strip()
    return comes_first and (paragraph.opens_scene or draft.prose.paragraph_at(earlier) == index - 1)


@rule(fine=1.5, poor=10, style=0.4, prose=0.2)
def spelling_variant(draft: Draft) -> Result:
    """The rarer spelling of one word. 聞く and 訊く differ on purpose; speech may too."""
    words = [it for line in draft.lines for it in line.content if line.narrates or it.surface >= "ァ"]
    # Most words have one spelling, and are dropped before anything costly is done with them.
    forms = {it.surface: it for it in words}.values()
    sounds = Counter([(it.lemma, it.reading.rstrip("ー")) for it in forms])
    doubtful = {lemma for (lemma, _), count in sounds.items() if count > 1} - _READ_TWO_WAYS
    uses: defaultdict[tuple[str, str, str], list[Token]] = defaultdict(list)
    for token in words:
        if token.lemma in doubtful and token.pos[1] != "固有名詞":
            uses[token.lemma, token.pos[0], token.reading.rstrip("ー")].append(token)
    firsts: list[Place] = []
    others: list[Place] = []
    for tokens in uses.values():
        if len(tokens) > 1 and len(spellings := Counter([token.surface for token in tokens])) > 1:
            usual = max(tokens, key=lambda token: spellings[token.surface])
            odd = {spelt for spelt in spellings if _are_variants(spelt, usual.surface)}
            found = [_respelt(token, usual) for token in tokens if token.surface in odd]
            firsts += found[:1]
            others += found[1:]
    # Only so many are listed, so every word comes once before any comes twice.
    return Result(draft.rate(len(firsts) + len(others)), firsts + others)


def _are_variants(one: str, other: str) -> bool:
    kanji, others = set(_KANJI.findall(one)), set(_KANJI.findall(other))
    shortest = min(one, other, key=lambda word: len(word) + 2 * len(_KANJI.findall(word)))
    return one != other and (kanji <= others or others <= kanji) and (len(shortest) > 1 or kanji == others)


def _respelt(token: Token, model: Token) -> Place:
    """Sudachi may mistake a homophone or a reading, so a move between kana and kanji is only an example."""
    usual, details = model.surface, {"odd": token.base, "usual": model.base}
    is_safe = all(map(_KANJI.search, (token.surface, usual))) or _KATAKANA.fullmatch(token.surface + usual)
    return Place(token.start, token.end, usual if is_safe else None, usual, details)
