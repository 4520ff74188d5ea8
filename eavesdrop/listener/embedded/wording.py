"""Choosing among the wordings of data/replies.yaml."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any

from eavesdrop.listener.embedded.resources import read_yaml
from eavesdrop.listener.embedded.turns import Turn
from eavesdrop.listener.engines import Reply


def phrasebook() -> Any:
    return read_yaml("replies.yaml")


def fresh_wording(wordings: Iterable[str], fields: Mapping[str, str], said: Sequence[str]) -> str:
    """The first that can be filled in and has not been used, about this or anything else. Else ""."""
    for wording in wordings:
        needed, used = _parse(wording)
        if all(map(fields.get, needed)):
            text = wording.format_map(fields)
            if not any(used.fullmatch(past) if used else text in past for past in said):
                return text
    return ""


@lru_cache(maxsize=256)
def _parse(wording: str) -> tuple[list[str], re.Pattern[str] | None]:
    """Its fields, and what matches it however they are filled. One that is all fields has no such form."""
    parts = list(Formatter().parse(wording))
    form = "".join(re.escape(fixed) + (".+" if field else "") for fixed, field, _, _ in parts)
    has_words = any(fixed for fixed, *_ in parts)
    return [field for _, field, _, _ in parts if field], re.compile(form) if has_words else None


def with_sources(text: str, borrowed: Iterable[str], turns: Sequence[Turn]) -> Reply:
    used = [words for words in borrowed if words and words in text]
    sources = [turn for turn in turns if any(words in turn.line.text for words in used)]
    return Reply(text, tuple(turn.message.id for turn in sources))


def first_match(rules: Iterable[Mapping[str, str]], text: str) -> Mapping[str, str]:
    """Each list of rules ends with one that matches anything."""
    return next(rule for rule in rules if re.search(rule["when"], text))


def quote_all(words: Iterable[str]) -> str:
    return "".join(f"「{word}」" for word in words)
