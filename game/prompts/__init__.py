"""The instructions given to an LLM. They are fixed text: whatever varies goes in a prompt's data."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def instructions(name: str) -> str:
    return (FOLDER / f"{name}.md").read_text(encoding="utf-8")
