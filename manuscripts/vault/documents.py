"""YAML, alone or as a Markdown file's front matter."""

import re
from typing import Any

import yaml

from manuscripts.text.reading import tidy
from manuscripts.vault.errors import UnreadableError

_OPENING = re.compile(r"\n*---[ \t]*\n(?=(?:\s*#.*\n)*\s*(?:---|\{|[\w\"'][^\n:。]{0,60}:\s))")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$\n?", re.MULTILINE)
_DEEPEST, _MOST_VALUES = 30, 200_000


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves scalars as written, since YAML 1.1 would take episode 010 for 8 and the name "no" for false."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_scalar(self, node: yaml.ScalarNode) -> str:
        """An escape in quotes can spell what the file's text was tidied of."""
        return tidy(super().construct_scalar(node))


def split_front_matter(path: str, text: str) -> tuple[str, str]:
    """The YAML and the body. A rule that merely opens a story is part of the body."""
    if not (opening := _OPENING.match(text)):
        return "", text
    if not (closing := _CLOSING.search(text, opening.end())):
        raise UnreadableError(path, "unclosed")
    return text[opening.end() : closing.start()], text[closing.end() :]


def join_front_matter(front_matter: str, body: str) -> str:
    return f"---\n{front_matter}---\n{body}"


def read_yaml(path: str, text: str, *, first_line: int = 1) -> dict[Any, Any]:
    try:
        _check_size(path, text, first_line)
        values = yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        mark = getattr(error, "problem_mark", None)
        reason = getattr(error, "problem", None) or str(error).partition("\n")[0]
        line = first_line + (mark.line if mark else 0)
        raise UnreadableError(path, "yaml", line=line, reason=reason) from None
    if not isinstance(values, dict | None):
        raise UnreadableError(path, "yaml-shape")
    return values or {}


def _check_size(path: str, text: str, first_line: int) -> None:
    """A few lines of aliases can stand for billions of values, and deep nesting overflows the C stack."""
    count = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            count += sizes.get(event.anchor, 0)
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 20
            count += sizes[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            sizes[event.anchor] = _MOST_VALUES  # Until it ends, an alias to it is a loop.
            count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = count - before
        if len(opened) > _DEEPEST or count > _MOST_VALUES:
            line = first_line + (event.start_mark.line if event.start_mark else 0)
            raise UnreadableError(path, "yaml-size", line=line)
