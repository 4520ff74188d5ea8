"""What a reader has to say about a log, in Japanese and English."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from convdash.japanese.cleaning import clean_line


class Place(NamedTuple):
    line: int = 0
    member: str = ""
    """The file within a zip."""


@dataclass(frozen=True, slots=True)
class Remark:
    cause: str
    """A key of ``wording.yaml``."""
    place: Place = field(default_factory=Place)
    details: Mapping[str, object] = field(default_factory=dict)

    def said_in(self, language: str) -> str:
        words = wording(language)
        line = words["line"].format(self.place.line) if self.place.line else ""
        parts = (self.place.member, line, words["remarks"][self.cause].format_map(self.details))
        return clean_line(": ".join(filter(None, parts)))


class UnreadableLogError(ValueError):
    def __init__(self, cause: str, place: Place | None = None, /, **details: object) -> None:
        self.remark = Remark(cause, place or Place(), details)
        super().__init__(self.remark.said_in("en"))


def wording(language: str) -> Any:
    return _wording()["ja" if language.startswith("ja") else "en"]


@cache
def _wording() -> Any:
    return yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))
