"""What an engine says about an episode. Reports store these, so a new field needs a default."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Text(NamedTuple):
    """Something to say, in both of the site's languages."""

    ja: str = ""
    en: str = ""

    def said_in(self, language: str) -> str:
        return self.ja if language.startswith("ja") else self.en


class Stage(StrEnum):
    LEAKAGE = "leakage"
    QUALITY = "quality"
    CONSISTENCY = "consistency"


class Severity(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"

    @property
    def weight(self) -> int:
        return list(Severity).index(self)


class Engine(StrEnum):
    EMBEDDED = "embedded"
    LLM = "llm"


@dataclass(frozen=True, slots=True, kw_only=True)
class Reference:
    """The other side of a contradiction: words of an episode, or an entry of the bible."""

    quote: str
    episode: int | None = None
    path: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    stage: Stage
    category: str
    """The name of a score or a check, or "leakage"."""
    rule: str
    severity: Severity
    message: Text
    suggestion: Text = Text()  # noqa: RUF009
    start: int = 0
    end: int = 0
    """Equal to ``start`` where the finding is about no one place."""
    replacement: str | None = None
    """What to write from ``start`` to ``end`` instead, where that is safe to apply without reading."""
    reference: Reference | None = None
    engine: Engine = Engine.EMBEDDED
