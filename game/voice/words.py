"""What a transcript tells: its length in morae, and its fillers."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from convdash.japanese.kana import fold, to_hiragana
from convdash.japanese.tokens import Token, tokenize

_BREAK = r"[、,。.…‥・\s]"
_MORA = re.compile("[あ-んゔー](?<![ぁぃぅぇぉゃゅょゎ])")
_DIGIT_MORAE = (0, 2, 1, 2, 2, 1, 2, 2, 2, 2)


@dataclass(frozen=True, slots=True)
class Words:
    transcript: str
    text: str
    """The transcript without its fillers, which is what the judge is given."""
    fillers: tuple[str, ...]
    opening: int
    """How many of the fillers come before the first word."""
    opens_with_a_cry: bool
    """Its first word is one such as へえ or わあ, which may be drawn out and is still a reply."""


def read_words(transcript: str) -> Words:
    # Character by character, so that a place in the folded text is the same place in the transcript.
    folded = "".join(each if len(each := fold(character)) == 1 else character for character in transcript)
    tokens = tokenize(transcript)
    starts, ends = {token.start for token in tokens}, {token.end for token in tokens}
    text, fillers, opening, position = "", [], 0, 0
    for found in _filler_pattern().finditer(folded):
        start, end = found.span("filler")
        before = text + transcript[position:start]
        stands_alone = not before[-1:].isalnum() or (found["anywhere"] and start in starts and end in ends)
        # Katakana is left alone: エース and アート begin like fillers.
        if stands_alone and to_hiragana(found_text := transcript[start:end]) == found_text:
            text, position = before, found.end()
            fillers.append(found_text)
            opening += not _has_words(text)
    text = (text + transcript[position:]).strip(" 、,")
    if not _has_words(text):
        return Words(transcript, "", tuple(fillers), opening, False)
    return Words(transcript, text, tuple(fillers), opening, tokenize(text)[0].pos[0] == "感動詞")


def count_morae(text: str) -> int:
    """きょ is one mora; っ, ん and ー are one each."""
    return sum(map(_morae_of, tokenize(text)))


def _morae_of(token: Token) -> int:
    if not _has_words(token.surface):
        return 0
    if (digits := token.surface.replace(",", "")).isdecimal():
        return _morae_of_number(digits)
    # The dictionary reads すごーい as スゴイ, and has no reading for a word that it does not know.
    spelt = fold(token.surface)
    reading = spelt if re.fullmatch("[ぁ-ゔー]+", spelt) else fold(token.reading)
    return (
        len(_MORA.findall(reading))
        + 2 * len(re.findall("[一-鿿]", reading))
        + len(re.findall("[a-z]", reading))
    )


def _morae_of_number(digits: str) -> int:
    """120 is ひゃく・に・じゅう. Every unit has two morae, and 1 is silent before 十, 百 and 千."""
    morae = 0
    for place, digit in enumerate(map(int, reversed(digits))):
        if digit:
            morae += (0 if digit == 1 and place % 4 else _DIGIT_MORAE[digit]) + 2 * bool(place)
    return morae or 2


def _has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


@cache
def _filler_pattern() -> re.Pattern[str]:
    lexicon = yaml.safe_load(Path(__file__).with_name("fillers.yaml").read_text(encoding="utf-8"))
    anywhere, leading, set_off = ("|".join(lexicon[kind]) for kind in ("anywhere", "leading", "set_off"))
    # えー！ and えー？ are surprise, which is a reply. Atomic, or えーー！ would match as far as えー.
    drawn_out = rf"(?>(?P<anywhere>{anywhere})|{leading})(?!っ|[!?])"
    return re.compile(rf"(?P<filler>{drawn_out}|(?:{set_off})(?={_BREAK}|\Z)){_BREAK}*")
