"""Where a vault keeps what."""

from collections.abc import Container
from itertools import count
from pathlib import PurePosixPath

EPISODES = "episodes/"
CHARACTERS = "characters/"
WORLD = "world/"
REGISTRY = "_foreshadowing/registry.yaml"
VISIBILITY = "_ai_control/visibility.yaml"
KEYWORDS = "_ai_control/forbidden_keywords.txt"
STYLE_GUIDE = "_style_guides/default.md"
THRESHOLDS = "_settings/quality_thresholds.yaml"
PACING = "_settings/pacing_profile.yaml"
BIBLE_FILES = (REGISTRY, VISIBILITY, KEYWORDS, STYLE_GUIDE, PACING)
ORIGINALS = "_originals/"

MANUSCRIPT_SUFFIXES = (".md", ".txt", ".docx")


def is_episode(path: str) -> bool:
    return path.startswith(EPISODES) and path.lower().endswith(MANUSCRIPT_SUFFIXES)


def is_entity(path: str) -> bool:
    return path.startswith((CHARACTERS, WORLD)) and path.lower().endswith(".md")


def is_bible(path: str) -> bool:
    """Whether reviews depend on the file."""
    return is_entity(path) or path in BIBLE_FILES


def unused_path(path: str, files: Container[str]) -> str:
    whole = PurePosixPath(path)
    others = (str(whole.with_stem(f"{whole.stem}-{number}")) for number in count(2))
    return next(other for other in others if other not in files) if path in files else path
