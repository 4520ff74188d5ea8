"""The ways in which a phrase may be spelt."""

import re
from dataclasses import dataclass
from functools import lru_cache

from convdash.japanese.tokens import Token, tokenize
from manuscripts.judges.spelling.layers import lemma_of, sound_of, squeeze

KANJI = re.compile("[々〆㐀-鿿豈-\ufaff\U00020000-\U0003134f]")
_RUNS = re.compile(f"({KANJI.pattern}+)")
_ASPECT = frozenset({"て", "で", "居る", "てる", "た", "ます"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Phrase:
    typed: str
    written: str
    kanji: str
    sound: str
    lemmas: str
    """Its dictionary forms, without the tense or aspect of its last verb."""
    pattern: re.Pattern[str]
    """Matches it squeezed, with any of its kanji written out in kana."""


@lru_cache(maxsize=4096)
def read_phrase(phrase: str) -> Phrase:
    tokens = [token for token in tokenize(phrase.strip()) if squeeze(token.surface)]
    written = "".join(squeeze(token.surface) for token in tokens)
    return Phrase(
        typed=phrase.strip(),
        written=written,
        kanji="".join(KANJI.findall(written)),
        sound="".join(map(sound_of, tokens)),
        lemmas="".join(map(lemma_of, _without_aspect(tokens))),
        pattern=re.compile("".join(map(_spellings, tokens))),
    )


def _without_aspect(tokens: list[Token]) -> list[Token]:
    end = len(tokens)
    while end > 1 and tokens[end - 1].lemma in _ASPECT:
        end -= 1
    return tokens[:end] if end and tokens[end - 1].pos[4] != "*" else tokens


def _spellings(token: Token) -> str:
    """隠し子 becomes (隠|かく)し(子|ご): the word's kana say which sounds belong to which kanji."""
    written, sound = squeeze(token.surface), sound_of(token)
    runs = _RUNS.split(written)
    if len(runs) == 1 or len(runs) > 9:
        return re.escape(written)
    read = re.fullmatch("(.+?)".join(map(re.escape, runs[::2])), sound)
    if not read:
        return re.escape(written)
    parts = [re.escape(runs[0])]
    for kanji, kana, after in zip(runs[1::2], read.groups(), runs[2::2], strict=True):
        parts += [f"(?:{'|'.join(_mixtures(kanji, kana))})", re.escape(after)]
    return "".join(parts)


def _mixtures(kanji: str, kana: str) -> list[str]:
    """No dictionary here reads single kanji, so 人ばしら is taken on trust where two or more kana agree."""
    mixed = [kanji, re.escape(kana)]
    for cut in range(1, len(kanji)):
        rest = len(kanji) - cut
        mixed += [kanji[:cut] + re.escape(kana[at:]) for at in range(cut, len(kana) - max(rest, 2) + 1)]
        mixed += [re.escape(kana[:at]) + kanji[cut:] for at in range(max(cut, 2), len(kana) - rest + 1)]
    return mixed
