"""What the bridge itself says, and the commands that it takes."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from eavesdrop.listener.talk import WINDOW


def wish_to_be_heard(text: str) -> bool | None:
    """None for anything but a command to opt in or out."""
    command, commands = unicodedata.normalize("NFKC", text).strip().lower(), _notices()["commands"]
    return command in commands["in"] if command in (*commands["in"], *commands["out"]) else None


def announcement(language: str, *, name: str, llm_host: str) -> str:
    words = _notices()[language]
    where = words["outside"].format(host=llm_host) if llm_host else words["here"]
    return str(words["announcement"].format(name=name, window=WINDOW, where=where))


def confirmation(language: str, *, is_heard: bool) -> str:
    return str(_notices()[language]["in" if is_heard else "out"])


@cache
def _notices() -> Any:
    return yaml.safe_load(Path(__file__).with_name("notices.yaml").read_text(encoding="utf-8"))
