"""Prompts that get a room talking."""

import random
from functools import cache
from pathlib import Path

import yaml


def draw_topic(*, unlike: str = "") -> str:
    return random.choice([topic for topic in _topics() if topic != unlike])


@cache
def _topics() -> list[str]:
    return list(yaml.safe_load(Path(__file__).with_name("topics.yaml").read_text(encoding="utf-8")))
