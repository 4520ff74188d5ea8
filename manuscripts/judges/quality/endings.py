"""How a sentence ends."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from convdash.japanese.tokens import Token

_SILENT = frozenset({"補助記号", "空白"})
_PREDICATES = frozenset({"動詞", "助動詞", "形容詞"})
_STATES = frozenset({"有る", "居る", "おる", "御座る", "見える", "分かる", "思う", "違う", "言う"})


def _ending_in(*endings: str) -> re.Pattern[str]:
    """Each ending is written as its words, with spaces between."""
    return re.compile(rf"\|(?:{'|'.join(endings)})$".replace(" ", r"\|"))


_COPULAS = ("だ", "だっ た", "で ある", "で あっ た", "です", "でし た")
_EXPLAINED = _ending_in(*(f"[のん] {copula}" for copula in _COPULAS))
_MARKED = _ending_in(
    "[てで] (?:い た|いる|い まし た|い ます)",
    *_COPULAS[1:],
    *("ない", "なかっ た", "ます", "まし た", "ませ ん", "だろう", "でしょう"),
)
_POLITE = _ending_in("(?:です|でし た|でしょう|ます|まし た|ませ ん|ましょう)(?: [かねよが]){0,2}")


class Ending(NamedTuple):
    form: str
    """What the ear hears repeated: ていた, のだ, a plain た. Empty for a fragment or a question."""
    past: bool = False
    polite: bool = False
    acts: bool = False
    """Whether it tells of an event, as 走った and 走る do, and 走っている and 速い do not."""


def spoken_words(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the marks that close the sentence."""
    end = len(tokens)
    while end and tokens[end - 1].pos[0] in _SILENT:
        end -= 1
    return tokens[:end]


def read_ending(tokens: Sequence[Token]) -> Ending:
    if not (words := spoken_words(tokens[-10:])):
        return Ending("")
    # The bar keeps 目を覚ました from sounding polite: an ending starts where a word does.
    last, tail = words[-1], "|" + "|".join([word.surface for word in words[-6:]])
    past, polite = last.lemma == "た", bool(_POLITE.search(tail))
    if last.pos[0] not in _PREDICATES or not last.pos[5].startswith(("終止", "連体", "意志")):
        return Ending("", polite=polite)
    if _EXPLAINED.search(tail):
        return Ending("のです" if polite else "のだ", past, polite)
    if marked := _MARKED.search(tail):
        form = marked[0].replace("|", "").replace("でい", "てい")
        return Ending(
            form,
            past,
            polite,
            acts=form in ("ました", "ます") and _STATES.isdisjoint(word.lemma for word in words[-2 - past :]),
        )
    if tail.endswith("かっ|た") and words[-2].pos[0] != "動詞":
        return Ending("かった", past=True)
    if past:
        return Ending("た", past=True, acts=True)
    if last.pos[0] == "動詞":
        return Ending("る", acts=last.lemma not in _STATES)
    return Ending(last.surface[-1], polite=polite)
