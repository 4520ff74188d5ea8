"""The embedded engines' sentences, which live in YAML files beside the rules that use them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from manuscripts.judges.findings import Finding, Reference, Severity, Stage, Text


def read_data(path: Path) -> Any:
    """One of our own data files."""
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@dataclass(frozen=True)
class Wording:
    """A file of ``name: {part: {ja: …, en: …}}``. A rule's parts are ``message`` and ``suggestion``."""

    path: Path
    stage: Stage

    @cached_property
    def entries(self) -> dict[str, dict[str, dict[str, str]]]:
        entries: dict[str, dict[str, dict[str, str]]] = read_data(self.path)
        return entries

    def say(self, name: str, part: str, /, **details: object) -> Text:
        """Fill the ``{details}`` in. One that is itself a ``Text`` is said in each language."""
        return Text(
            *(
                self.entries[name][part][language].format_map(
                    {key: it.said_in(language) if isinstance(it, Text) else it for key, it in details.items()}
                )
                for language in Text._fields
            )
        )

    def finding(
        self,
        category: str,
        rule: str,
        severity: Severity,
        start: int = 0,
        end: int = 0,
        /,
        *,
        replacement: str | None = None,
        reference: Reference | None = None,
        **details: object,
    ) -> Finding:
        return Finding(
            stage=self.stage,
            category=category,
            rule=rule,
            severity=severity,
            message=self.say(rule, "message", **details),
            suggestion=self.say(rule, "suggestion", **details),
            start=start,
            end=end,
            replacement=replacement,
            reference=reference,
        )
