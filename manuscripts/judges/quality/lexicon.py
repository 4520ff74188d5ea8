"""The word lists in ``data``, read on first use."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from manuscripts.judges.wording import read_data

DATA = Path(__file__).parent / "data"
_OPENING_CHOICE = re.compile(r"\(\?:([^()]+)\)(?![?*+])")


class Lexicon(NamedTuple):
    words: dict[str, list[str]]
    """The cues that each dictionary form gives."""
    phrases: dict[str, re.Pattern[str]]
    """The pattern of each cue that has phrases."""


@cache
def lexicon() -> Lexicon:
    words: defaultdict[str, list[str]] = defaultdict(list)
    phrases = {}
    for cue, entry in read_data(DATA / "cues.yaml").items():
        for word in entry.get("words", "").split():
            words[word].append(cue)
        if "phrases" in entry:
            phrases[cue] = re.compile("|".join(map(_spread, entry["phrases"].split())))
    return Lexicon(dict(words), phrases)


def _spread(phrase: str) -> str:
    """``(?:a|b)c`` becomes ``ac|bc``: a scan skips ahead only if every branch begins with a literal."""
    if not (opening := _OPENING_CHOICE.match(phrase)):
        return phrase
    return "|".join(choice + phrase[opening.end() :] for choice in opening[1].split("|"))


@cache
def shorter_wordings() -> dict[re.Pattern[str], str]:
    return {re.compile(wordy): short for wordy, short in read_data(DATA / "shorter.yaml").items()}


@cache
def plainer_wordings() -> dict[re.Pattern[str], str]:
    return {re.compile(wordy): plain for wordy, plain in read_data(DATA / "plainer.yaml").items()}
