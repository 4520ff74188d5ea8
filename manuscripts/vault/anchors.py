"""YAML anchors and merges make one value stand in several places, where a form edits only one of them."""

from collections.abc import Iterable
from typing import Any

from ruamel.yaml.comments import Comment, CommentedMap, CommentedSeq, Format, merge_attrib


def any_is_shared(holders: Iterable[Any], document: Any) -> bool:
    """Whether a change to one of these lists or mappings could show elsewhere, or be undone by a merge."""
    seen, shared, waiting = set(), set(), [document]
    while waiting:
        if not isinstance(value := waiting.pop(), dict | list):
            continue
        if id(value) in seen:
            shared.add(id(value))
        else:
            seen.add(id(value))
            waiting += [*value.values(), *_merged(value)] if isinstance(value, dict) else value
    return any(id(holder) in shared or _merged(holder) for holder in holders)


def spelled_out(value: Any) -> Any:
    """The same values and comments, with a copy in place of each alias and merge."""
    copy: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        copy = CommentedMap((key, spelled_out(item)) for key, item in value.items())
    elif isinstance(value, list):
        copy = CommentedSeq(map(spelled_out, value))
    else:
        return value
    for name in (Comment.attrib, Format.attrib):
        if hasattr(value, name):
            setattr(copy, name, getattr(value, name))
    return copy


def _merged(value: Any) -> list[Any]:
    return list(getattr(value, merge_attrib, ()))
