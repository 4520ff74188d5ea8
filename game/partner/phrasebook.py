"""A speaking style's stock phrases: everything a character says that is not part of a scene."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from game.judges.verdict import Flaw
from game.partner.script import Text, Written

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Skill(StrEnum):
    NATURALNESS = "naturalness"
    EMPATHY = "empathy"
    TOPIC_EXPANSION = "topic_expansion"
    EMOTION = "emotion"
    SPEED = "speed"


def fill(phrase: str, **values: str) -> str:
    """Fill placeholders in a single pass, so that braces inside a value stay text."""
    return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), phrase)


def _allowing(*names: str) -> AfterValidator:
    def check(phrase: str) -> str:
        if set("{}") & set(fill(phrase, **dict.fromkeys(names, ""))):
            allowed = ", ".join(f"{{{name}}}" for name in names) or "none"
            raise ValueError(f"unknown placeholder in {phrase!r} (allowed here: {allowed})")
        return phrase

    return AfterValidator(check)


def _covering(keys: type[StrEnum]) -> AfterValidator:
    def check(table: Mapping[StrEnum, object]) -> Mapping[StrEnum, object]:
        if missing := [key for key in keys if key not in table]:
            raise ValueError(f"missing: {', '.join(missing)}")
        return table

    return AfterValidator(check)


_SOME = Field(min_length=1)
Phrases = Annotated[tuple[Annotated[Text, _allowing()], ...], _SOME]
StrengthPhrases = Annotated[tuple[Annotated[Text, _allowing("skill")], ...], _SOME]


class TurnComments(Written):
    """Each phrase is one sentence. A comment is a first half followed by a second."""

    strengths: Annotated[dict[Skill, Phrases], _covering(Skill)]
    no_strength: Phrases
    improvements: Annotated[dict[Skill, Phrases], _covering(Skill)]
    no_improvement: Phrases
    flaws: Annotated[dict[Flaw, Phrases], _covering(Flaw)]


class RunComments(Written):
    skills: Annotated[dict[Skill, Annotated[Text, _allowing()]], _covering(Skill)]
    """What the character calls each skill: the value of ``{skill}``."""
    high: StrengthPhrases
    middling: StrengthPhrases
    no_strength: Phrases
    improvement: StrengthPhrases
    no_improvement: Phrases


class Phrasebook(Written):
    turn_comments: TurnComments
    run_comments: RunComments
