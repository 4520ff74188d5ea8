"""All that the engines said of one episode. It is stored, so a new field needs a default."""

from dataclasses import dataclass, field
from enum import StrEnum

from manuscripts.judges.findings import Engine, Finding
from manuscripts.judges.scores import Aspect, Quality

LEAKAGE = "leakage"
CHECKS = ("character", "world", "timeline", "foreshadowing", "phase")


class Run(StrEnum):
    DONE = "done"
    SKIPPED = "skipped"
    FAILED = "failed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """Thresholds and the writer's decisions are applied when it is read, as they may change later."""

    quality: Quality
    runs: dict[str, Run]
    """How the leak review and each check ended."""
    findings: tuple[Finding, ...]
    """Of the leak review and the checks."""
    version: str
    engine: Engine = Engine.EMBEDDED
    reader_scores: dict[Aspect, float] = field(default_factory=dict)
    """The LLM's own, which ``quality`` averages with the embedded ones."""
    fallbacks: dict[str, str] = field(default_factory=dict)
    """Why the LLM added nothing to "quality", the leak review or a check, by its name."""
