"""Finding the turns of phrase that data/cues.yaml lists."""

import re
from functools import cache

from convdash.japanese.kana import fold, to_hiragana
from eavesdrop.listener.embedded.resources import read_yaml


@cache
def cue_patterns() -> dict[str, re.Pattern[str]]:
    return {name: re.compile(to_hiragana("|".join(forms))) for name, forms in read_yaml("cues.yaml").items()}


def find_cues(text: str) -> frozenset[str]:
    folded = fold(text)
    return frozenset(name for name, pattern in cue_patterns().items() if pattern.search(folded))
