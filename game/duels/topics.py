"""What duels are about."""

import random
from collections.abc import Collection
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, Field


class Topic(BaseModel):
    model_config = ConfigDict(frozen=True)

    slug: str
    icon: str
    title: str
    title_en: str
    opening: str
    """The line that the first speaker answers."""
    lifelines: tuple[str, ...] = Field(min_length=1)
    """Fresh lines for a player who has been handed nothing to answer."""

    def lifeline(self, thrown_before: int) -> str:
        return self.lifelines[thrown_before % len(self.lifelines)]


@cache
def all_topics() -> tuple[Topic, ...]:
    written = yaml.safe_load((Path(__file__).parent / "data/topics.yaml").read_text(encoding="utf-8"))
    return tuple(Topic(slug=slug, **fields) for slug, fields in written.items())


def choose_topic(recent: Collection[str], *, seed: int) -> Topic:
    fresh = [topic for topic in all_topics() if topic.slug not in recent]
    return random.Random(seed).choice(fresh or all_topics())
