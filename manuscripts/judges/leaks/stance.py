"""How a sentence stands to what it says: asserted, denied, doubted or disclosed."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from convdash.japanese.tokens import Token
from manuscripts.judges.wording import read_data

_NEGATIONS = frozenset({"ない", "無い", "ず"})
_CARRIERS = frozenset(
    {"て", "で", "は", "も", "など", "なんか", "の", "ん", "じゃ", "訳", "為る", "居る", "有る", "おる"}
)
"""What may stand between a word and the negation that denies it: 殺し(てなどい)ない."""
_AFTER_A_NAME = frozenset(
    {"自身", "本人", "其の", "その", "人", "もの", "物", "さん", "様", "殿", "君", "ちゃん", "先生", "氏"}
)


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(_cues()[name]))


@cache
def _cues() -> dict[str, list[str]]:
    cues: dict[str, list[str]] = read_data(Path(__file__).with_name("cues.yaml"))
    return cues


def is_denied(following: Sequence[Token]) -> bool:
    """Whether the words that follow something negate it. Two negations cancel."""
    denied = False
    for token in following:
        if token.lemma in _NEGATIONS:
            denied = not denied
        elif token.pos[0] != "助動詞" and token.lemma not in _CARRIERS:
            break
    return denied


def role_of(following: Sequence[Token]) -> str:
    """The particle that follows a noun, or だ where the noun is a predicate."""
    rest = [token for token in following[:5] if token.lemma not in _AFTER_A_NAME]
    if not rest or rest[0].surface in "。！!…―" or rest[0].pos[1] == "終助詞":
        return "だ"
    first, words = rest[0], "".join(token.surface for token in rest)
    is_copula = first.lemma in ("だ", "です") and first.surface != "に"
    return (
        "だ" if is_copula or words.startswith(("であ", "にほかなら", "に他なら", "にあた")) else first.surface
    )
