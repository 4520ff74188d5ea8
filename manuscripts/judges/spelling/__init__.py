"""Finding a phrase however it is spelt."""

import re
from collections.abc import Iterator

from convdash.japanese.sentences import Span
from convdash.japanese.tokens import Token
from manuscripts.judges.spelling.layers import Index, Layer, index_of, squeeze
from manuscripts.judges.spelling.phrases import KANJI, Phrase, read_phrase
from manuscripts.text.analysis import Analysis

_KATAKANA = re.compile("[ァ-ヶーｦ-ﾟ]+")
_HARMLESS_ENDINGS = frozenset("筋統脈族達様者的化性地所")
"""王家の血筋 still says 王家の血, where 双子座 does not say 双子."""
_NOMINAL = frozenset({"名詞", "接頭辞", "接尾辞", "補助記号", "記号", "空白"})
_BEFORE_A_NOUN = "のはがをもにとでなたるごお、。「『―…\n\u3000"
_AFTER_A_NOUN = re.compile("[がをはのだでにとも、。」』…]|な[のん]|じゃ|$")
_COMMONEST = frozenset({"為る", "居る", "有る", "言う", "来る", "成る", "良い", "所為"})
_PREDICATES = ("動詞", "形容詞", "副詞")
_ENDINGS = frozenset({"た", "て", "たい", "ない", "無い", "ます"})
_COMMA_IN_A_WORD = re.compile(f"{KANJI.pattern}[、，,」』]+[「『]?{KANJI.pattern}")


def find_phrase(analysis: Analysis, phrase: str) -> list[Span]:
    """Each place where the prose says ``phrase``, in any kana, width, ruby or inflection."""
    sought, index = read_phrase(phrase), index_of(analysis)
    if not sought.written:
        return [
            Span(*found.span())
            for found in re.finditer(re.escape(phrase), index.prose.text)
            if phrase.strip()
        ]
    found: list[Span] = []
    spans = {
        *_written(index, sought),
        *_inflected(index, sought),
        *_spoken(index, sought),
        *_glossed(index, sought),
    }
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if (not found or found[-1].end <= span.start) and _holds_together(index, span, phrase, sought):
            found.append(span)
    return found


def _holds_together(index: Index, span: Span, phrase: str, sought: Phrase) -> bool:
    """あの人、柱の陰に has no 人柱 in it, and no phrase runs on into the next paragraph."""
    words = index.prose.text[span.start : span.end]
    if "\n" in words:
        return False
    return words == phrase or len(sought.written) > 3 or not _COMMA_IN_A_WORD.search(words)


def _written(index: Index, sought: Phrase) -> Iterator[Span]:
    layer, position = index.written, 0
    while found := sought.pattern.search(layer.text, position):
        span, position = layer.span(*found.span()), found.start() + 1
        opens, closes = map(layer.is_edge, found.span())
        if _is_a_word(index, span, sought, opens=opens, closes=closes):
            yield span


def _is_a_word(index: Index, span: Span, sought: Phrase, *, opens: bool, closes: bool) -> bool:
    """Sudachi misreads what is oddly spelt, so the longer a match is, the less its word breaks count."""
    text, tokens = index.prose.text, index.tokens_in(span)
    words = text[span.start : span.end]
    spelt = squeeze(words)
    if spelt == sought.written and (KANJI.search(spelt) or _script(words[0]) == "other"):
        if len(spelt) > 1:
            closes |= text[span.end : tokens[-1].end] in _HARMLESS_ENDINGS
        if len(spelt) > 2:
            opens |= _script(text[span.start - 1]) != _script(words[0])
            closes |= _script(text[span.end : span.end + 1]) != _script(words[-1])
        return opens and closes
    if _KATAKANA.fullmatch(words):
        alone = not any(
            _KATAKANA.match(text, place, place + 1) for place in (span.start - 1, span.end) if place >= 0
        )
        return (alone or (opens and closes)) and (len(spelt) > 2 or not sought.kanji)
    weight = len(spelt) + len(KANJI.findall(spelt))
    if weight > 6 or (weight > 4 and opens + closes > bool(KANJI.search(spelt))):
        return True
    nominal = all(token.pos[0] in _NOMINAL for token in tokens)
    if opens and closes and (words == sought.typed or (nominal and (weight > 2 or not sought.kanji))):
        return True
    is_plain = sought.is_nominal and weight > 2 and words == spelt
    return is_plain and _stands_as_a_noun(text, span, tokens, sought)


def _stands_as_a_noun(text: str, span: Span, tokens: list[Token], sought: Phrase) -> bool:
    """Set between particles, and broken by Sudachi into scraps: the ま|おう of あの人はまおうだ."""
    if text[max(0, span.start - 1) : span.start] not in _BEFORE_A_NOUN or not _AFTER_A_NOUN.match(
        text, span.end
    ):
        return False
    overhang = text[tokens[0].start : span.start] + text[span.end : tokens[-1].end]
    if len(overhang) > 1 or KANJI.search(overhang):
        return False
    could_be_grammar = span.end - span.start < 4 and not KANJI.search(text, *span)
    if could_be_grammar and any(token.lemma in _COMMONEST or len(token.surface) > 2 for token in tokens):
        return False
    endings = _ENDINGS - set(sought.written if KANJI.search(text, *span) else "")  # すて子 has its own て.
    return not any(it.lemma in endings or (it.pos[0] in _PREDICATES and len(it.surface) > 2) for it in tokens)


def _script(character: str) -> str:
    if KANJI.match(character):
        return "kanji"
    if _KATAKANA.match(character):
        return "katakana"
    return "hiragana" if "ぁ" <= character <= "ゖ" else "other" if character.isalnum() else "none"


def _whole_pieces(layer: Layer, sought: str) -> Iterator[Span]:
    start = layer.text.find(sought) if sought else -1
    while start >= 0:
        if layer.is_edge(start) and layer.is_edge(start + len(sought)):
            yield layer.span(start, start + len(sought))
        start = layer.text.find(sought, start + 1)


def _inflected(index: Index, sought: Phrase) -> Iterator[Span]:
    return _whole_pieces(index.lemmas, sought.lemmas)


def _spoken(index: Index, sought: Phrase) -> Iterator[Span]:
    """The same sounds, where one spelling only adds kanji to the other: 裏切者 but never a homophone.

    One wrong kanji in a long word is a slip of the keyboard, not another word.
    """
    for span in _whole_pieces(index.spoken, sought.sound if len(sought.sound) > 3 else ""):
        kanji, wanted = set(KANJI.findall(index.prose.text, *span)), set(sought.kanji)
        if kanji and (kanji <= wanted or wanted <= kanji or len(kanji & wanted) >= max(3, len(wanted) - 1)):
            yield span


def _glossed(index: Index, sought: Phrase) -> Iterator[Span]:
    layer = index.glossed
    for found in sought.pattern.finditer(layer.text):
        span = layer.span(*found.span())
        has_ruby = found[0] not in squeeze(index.prose.text[span.start : span.end])
        if has_ruby and (len(found[0]) > 6 or all(map(layer.is_edge, found.span()))):
            yield span
