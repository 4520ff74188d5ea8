"""Finding the turns of phrase that data/cues.yaml lists."""

import re
from functools import cache, lru_cache

from convdash.japanese.kana import fold, to_hiragana
from eavesdrop.listener.embedded.resources import read_yaml

SHARP = frozenset({"insult", "scolding", "blame", "retort", "tone", "hurt", "dismissal", "icy"})
FAMILIES = (
    SHARP,
    frozenset({"sweeping", "you", "snap", "pressing"}),
    frozenset({"startled", "assumed", "checking", "lost", "meant", "instead", "missing"}),
    frozenset({"barbed", "sulking"}),
    frozenset({"restating", "baffled"}),
    frozenset({"asking", "trouble", "stuck", "nudging"}),
    frozenset({"apology", "correction", "understood"}),
    frozenset({"advising", "solved", "thanks"}),
    frozenset({"farewell", "closing"}),
    frozenset({"laughter", "joking"}),
    frozenset({"hearsay", "outsider", "sympathy", "quoting"}),
    frozenset({"opinion", "conceding"}),
    frozenset({"warmth", "drawl"}),
    frozenset({"question"}),
)
"""Cues that tell the same story, and are counted together because most are too rare to weigh alone."""


@cache
def cue_patterns() -> dict[str, re.Pattern[str]]:
    return {name: re.compile(to_hiragana("|".join(forms))) for name, forms in read_yaml("cues.yaml").items()}


@lru_cache(maxsize=1024)
def count_families(cues: frozenset[str]) -> tuple[int, ...]:
    return tuple(min(len(cues & family), 2) for family in FAMILIES)


def find_cues(text: str) -> frozenset[str]:
    folded = fold(text)
    return frozenset(name for name, pattern in cue_patterns().items() if pattern.search(folded))
