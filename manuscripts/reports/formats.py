"""The files that a report can be exported as."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from manuscripts.reports.document import as_json, as_yaml
from manuscripts.reports.markdown import as_markdown
from manuscripts.reports.verdict import Verdict


class Format(NamedTuple):
    write: Callable[[Sequence[Verdict], str], str]
    suffix: str
    content_type: str


FORMATS = {
    "json": Format(as_json, "json", "application/json"),
    "yaml": Format(as_yaml, "yaml", "application/yaml; charset=utf-8"),
    "markdown": Format(as_markdown, "md", "text/markdown; charset=utf-8"),
}
