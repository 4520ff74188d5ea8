"""The judge's words, from ``data/coaching.yaml``."""

from typing import NamedTuple

from game.judges.embedded.resources import read_yaml
from game.judges.verdict import ADVICE_LENGTH, Language


class Tip(NamedTuple):
    name: str
    word: str = ""
    """What to quote, if there is room."""

    def phrase(self, language: Language) -> str:
        *quoting, plain = map(str, read_yaml("coaching.yaml")["tips"][self.name][language])
        if quoting and self.word and self.word.isprintable():
            quoted = quoting[0].format(word=self.word)
            if len(quoted) <= ADVICE_LENGTH:
                return quoted
        return plain


def phrase_reason(name: str, language: Language) -> str:
    return str(read_yaml("coaching.yaml")["reasons"][name][language])
