"""Changing some values of a vault file, and keeping its other keys, its order and its comments."""

import io
from collections.abc import Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from manuscripts.vault.anchors import any_is_shared, spelled_out
from manuscripts.vault.documents import join_front_matter, read_yaml, split_front_matter
from manuscripts.vault.files import read_text

Place = Sequence[str | int]
"""The keys and indexes that lead to a value."""


class Sheet:
    """A YAML file, or a Markdown file with front matter."""

    def __init__(self, path: str, data: bytes = b"") -> None:
        self.path, self.has_body = path, not path.lower().endswith((".yaml", ".yml"))
        text = read_text(path, data)
        self.yaml_text, self.body = split_front_matter(path, text) if self.has_body else (text, "")
        self.written = read_yaml(path, self.yaml_text)
        """As it was read, with every scalar as text."""
        self._values: Any = None
        self._read, self._preamble = (data, self.body), ""

    def get(self, place: Place) -> Any:
        return find(self.written, place)

    def put(self, place: Place, value: Any) -> None:
        """None removes the value. An index just past the end of a list appends."""
        *parents, last = place
        holder = self._editable()
        if any_is_shared((find(holder, place[:depth]) for depth in range(len(place))), holder):
            holder = self._values = spelled_out(holder)
        for key, following in zip(parents, place[1:], strict=True):
            kind = list if isinstance(following, int) else dict
            if not isinstance(inner := find(holder, [key]), kind):
                _set(holder, key, inner := kind())
            holder = inner
        _set(holder, last, value)

    def dump(self) -> bytes:
        """In UTF-8, unless nothing was changed."""
        text, (data, body) = self.yaml_text, self._read
        if self._values is None and self.body == body:
            return data
        if self._values is not None:
            _yaml().dump(self._values, stream := io.StringIO())
            text = self._preamble + stream.getvalue()
        if self.has_body:
            text = join_front_matter(text, self.body) if text else self.body
        return text.encode()

    def _editable(self) -> Any:
        if self._values is None:
            try:
                self._values = _yaml().load(self.yaml_text)
            except (YAMLError, ValueError):
                # Such as 2031-13-01, or a key twice, of which ruamel would keep the other. Comments are lost.
                self._values = read_yaml(self.path, self.yaml_text)
        if self._values is None:
            comments = (line for line in self.yaml_text.split("\n") if line.lstrip().startswith("#"))
            self._values, self._preamble = CommentedMap(), "".join(f"{line}\n" for line in comments)
        return self._values


def find(values: Any, place: Place) -> Any:
    for key in place:
        if isinstance(values, dict):
            values = values.get(_own_key(values, key))
        else:
            values = (
                values[key]
                if isinstance(values, list) and isinstance(key, int) and key < len(values)
                else None
            )
    return values


def _own_key(mapping: dict[Any, Any], key: str | int) -> Any:
    """A character named 7 is text to us and a number to ruamel."""
    return key if key in mapping else next((own for own in mapping if str(own) == key), key)


def _set(holder: Any, key: Any, value: Any) -> None:
    if isinstance(holder, dict):
        key = _own_key(holder, key)
    exists = key in holder if isinstance(holder, dict) else key < len(holder)
    if value is None:
        if exists:
            del holder[key]
    elif exists or isinstance(holder, dict):
        holder[key] = value
    else:
        holder.append(value)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml
