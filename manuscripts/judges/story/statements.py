from enum import StrEnum
from typing import NamedTuple

from manuscripts.judges.story.spots import Spot


class Topic(StrEnum):
    """What a statement is about. Digests store these, and the lexicon has entries under the same names."""

    EYES = "eyes"
    HAIR = "hair"
    HAIR_LENGTH = "hair_length"
    AGE = "age"
    HAND = "hand"
    ORIGIN = "origin"
    OCCUPATION = "occupation"
    RANK = "rank"
    CLUB = "club"
    GRADE = "grade"
    BLOOD = "blood"
    SPECIES = "species"
    FIRST_PERSON = "first_person"
    ROLE = "role"
    SIDE = "side"
    INJURY = "injury"
    DEATH = "death"
    KIN = "kin"
    SKILL = "skill"
    LIKING = "liking"
    NATURE = "nature"
    EXPERIENCE = "experience"
    QUALITY = "quality"
    POSITION = "position"
    ABSENCE = "absence"
    DIRECTION = "direction"
    NUMBER = "number"
    COLOUR = "colour"
    MATERIAL = "material"
    CONDITION = "condition"
    EVENT = "event"
    HAPPENING = "happening"
    FIGURE = "figure"
    NEVER = "never"
    LOSS = "loss"
    RITE = "rite"
    AGE_THEN = "age_then"
    YEARS_AGO = "years_ago"
    DAY = "day"
    OCCASION = "occasion"


class Statement(NamedTuple):
    """澪の青い瞳 says 青 of 澪's eyes; 澪の兄の蓮 says 兄 of 澪's role, with 蓮 as its ``detail``."""

    topic: Topic
    subject: str
    value: str
    spot: Spot
    detail: str = ""
    sure: bool = True
    """False where the subject is a guess. Such a statement may contradict, but establishes nothing."""
    changes: bool = False
    """It tells of a change, such as dyeing one's hair, and so replaces what was established."""
