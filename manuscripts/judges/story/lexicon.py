"""The words and patterns in ``data/``.

An entry is a string of alternatives parted by spaces, a table of them by meaning, or a list of patterns.
Each alternative is a regular expression, in which ``{name}`` stands for another entry.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from manuscripts.judges.wording import read_data

_REFERENCE = re.compile(r"\{([a-z_]+)\}")
_OPENING_CHOICE = re.compile(r"(?:\[(?P<letters>\w+)\]|\(\?:(?P<words>[^()]+)\))(?![?*+]|\{\d|.*\(\?P)")
_NOTHING = "(?!)"


@cache
def _entries() -> dict[str, Any]:
    files = sorted(Path(__file__).with_name("data").glob("*.yaml"))
    return {name: entry for file in files for name, entry in read_data(file).items()}


def table(name: str) -> dict[str, str]:
    entry: dict[str, str] = _entries()[name]
    return entry


@cache
def words(name: str) -> frozenset[str]:
    entry = _entries()[name]
    return frozenset((entry if isinstance(entry, str) else " ".join(entry.values())).split())


def _either(alternatives: Iterable[str]) -> str:
    joined = "|".join(sorted(alternatives, key=lambda it: (-len(it), it))) or _NOTHING
    return _REFERENCE.sub(lambda found: f"(?:{_either(words(found[1]))})", joined)


def _unfolded(alternative: str) -> list[str]:
    """``[ab]c`` as ``ac`` and ``bc``: ``re`` skims far faster when every branch opens plainly."""
    if whole := _REFERENCE.fullmatch(alternative):
        return [it for word in words(whole[1]) for it in _unfolded(word)]
    found = _OPENING_CHOICE.match(alternative)
    if not found:
        return [alternative]
    heads = found["letters"] or found["words"].split("|")
    return [it for head in heads for it in _unfolded(head + alternative[found.end() :])]


@lru_cache(maxsize=4096)
def expand(alternatives: str) -> re.Pattern[str]:
    """For searching a whole episode."""
    return re.compile(_either(it for alternative in alternatives.split() for it in _unfolded(alternative)))


def scan(name: str) -> re.Pattern[str]:
    """An entry, for searching a whole episode."""
    entry = _entries()[name]
    return expand(entry if isinstance(entry, str) else " ".join(entry.values()))


@cache
def cue(name: str) -> re.Pattern[str]:
    """An entry, for trying on a few words."""
    return re.compile(_either(words(name)))


@cache
def forms(name: str) -> list[re.Pattern[str]]:
    return [expand(form) for form in _entries()[name]]


def any_of(literals: Iterable[str]) -> str:
    """A pattern for a writer's own words, the longest first."""
    ordered = sorted(filter(None, set(literals)), key=lambda it: (-len(it), it))
    return f"(?:{'|'.join(map(re.escape, ordered)) or _NOTHING})"


@cache
def _meanings(name: str) -> dict[str, str]:
    return {word: meant for meant, synonyms in table(name).items() for word in synonyms.split()}


def meaning(name: str, word: str) -> str | None:
    """The heading under which a table of plain words lists one."""
    return _meanings(name).get(word)


def meanings_in(name: str, text: str) -> set[str]:
    return {_meanings(name)[found[0]] for found in cue(name).finditer(text)}


def are_alike(one: str, other: str) -> bool:
    """Whether one thing could fairly be called both: silver and white hair, 函館 and 北海道."""
    near = table("near")
    return one == other or other in near.get(one, "").split() or one in near.get(other, "").split()
