"""A whole work from its files."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import PurePosixPath

from manuscripts.bible.entries import Bible
from manuscripts.text.prose import Notation
from manuscripts.thresholds import Thresholds
from manuscripts.vault import layout
from manuscripts.vault.bible import read_bible
from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.files import Files
from manuscripts.vault.manuscript import Manuscript, read_manuscript
from manuscripts.vault.thresholds import read_thresholds

LONGEST_PATH = 400
_NUMBERED = re.compile(r"(?:ep(?:isode)?[-_. ]?|第)(\d{1,6})(?![\d章部巻])|(\d{1,6})\D*$", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Vault:
    title: str
    manuscripts: list[Manuscript]
    """In order, each with a number."""
    files: Files
    """All of them, known to us or not."""
    bible: Bible
    thresholds: Thresholds


def read_vault(name: str, files: Files, notation: Notation = Notation.AUTO) -> Vault:
    """``name`` is the folder's or the zip's."""
    root = _find_root(name, files)
    inside = {path.removeprefix(root): data for path, data in files.items() if path.startswith(root)}
    for path in sorted(it for it in files if not it.startswith(root)):
        inside[layout.unused_path(path, inside)] = files[path]
    if too_long := [path for path in inside if len(path) > LONGEST_PATH]:
        raise UnreadableError(f"{too_long[0][:40]}…", "long-path", limit=LONGEST_PATH)
    manuscripts = [
        read_manuscript(path, inside[path], notation)
        for path in sorted(filter(layout.is_episode, inside), key=natural_order)
    ]
    return Vault(
        title=PurePosixPath(root).name or PurePosixPath(name).name.removesuffix(".zip"),
        manuscripts=_numbered(manuscripts),
        files=inside,
        bible=read_bible(inside),
        thresholds=read_thresholds(inside.get(layout.THRESHOLDS, b"")),
    )


def _find_root(name: str, files: Files) -> str:
    """A zip may hold the work's files, its folder, or a folder around that."""
    roots = {
        path[: found.start()]
        for path in files
        if (found := re.search(f"(?<![^/]){layout.EPISODES}", path))
        and layout.is_episode(path[found.start() :])
    }
    if not roots:
        raise UnreadableError(name, "no-episodes")
    root = min(roots, key=len)
    if not all(other.startswith(root) for other in roots):
        raise UnreadableError(name, "several-works", names=", ".join(sorted(roots)[:3]))
    return root


def natural_order(path: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), unicodedata.normalize("NFKC", path))


def _numbered(manuscripts: list[Manuscript]) -> list[Manuscript]:
    declared: dict[int, Manuscript] = {}
    for manuscript in manuscripts:
        if (
            manuscript.number is not None
            and declared.setdefault(manuscript.number, manuscript) is not manuscript
        ):
            other = declared[manuscript.number].path
            raise UnreadableError(manuscript.path, "same-number", number=manuscript.number, other=other)
    numbers = number_files({it.path: it.number for it in manuscripts})
    return [
        replace(it, number=numbers[it.path]) for it in sorted(manuscripts, key=lambda it: numbers[it.path])
    ]


def number_files(declared: Mapping[str, int | None]) -> dict[str, int]:
    """By front matter, else by file name, else by order: names may start again in each volume."""
    named = {path: _number_in(path) if number is None else number for path, number in declared.items()}
    known = [number for number in named.values() if number is not None]
    if len(set(known)) < len(known):
        named = dict(declared)
    taken, last, numbers = set(named.values()), 0, {}
    for path in sorted(named, key=natural_order):
        if (number := named[path]) is None:
            taken.add(number := next(free for free in count(last + 1) if free not in taken))
        numbers[path] = last = number
    return numbers


def _number_in(path: str) -> int | None:
    found = _NUMBERED.search(unicodedata.normalize("NFKC", PurePosixPath(path).stem))
    return int(found[1] or found[2]) if found else None
