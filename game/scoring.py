"""The arithmetic of a turn: speed, quality, total, grade, XP and combo.

Sums are exact fractions, because a half must round up and a binary float is often just under it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

LATE_SPEED = 20
DEFAULT_SPEED_WEIGHT = Decimal("0.2")


@dataclass(frozen=True, slots=True)
class Aspects:
    """The four sides of a reply's quality, each from 0 to 100."""

    naturalness: int
    empathy: int
    topic_expansion: int
    emotion: int

    @property
    def quality(self) -> int:
        """Their mean, with a half rounded up."""
        return (self.naturalness + self.empathy + self.topic_expansion + self.emotion + 2) // 4

    def as_dict(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in self.__slots__}


@dataclass(frozen=True, slots=True)
class Grade:
    letter: str
    minimum: int
    bonus: int


DEFAULT_GRADES = (
    Grade("S", 90, 50),
    Grade("A", 75, 30),
    Grade("B", 60, 15),
    Grade("C", 45, 5),
    Grade("D", 0, 0),
)


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything that turns a verdict into a score. A run keeps its own copy."""

    speed_weight: Decimal = DEFAULT_SPEED_WEIGHT
    grades: tuple[Grade, ...] = DEFAULT_GRADES
    """Best first; the last has a minimum of 0."""
    combo_threshold: int = 70

    def grade_of(self, total: int) -> Grade:
        return next(grade for grade in self.grades if total >= grade.minimum)


@dataclass(frozen=True, slots=True)
class Score:
    speed: float
    quality: int
    total: int
    grade: str
    xp: int


def round_half_up(value: Fraction) -> int:
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def score_speed(seconds: float, limit: float) -> Fraction:
    """100 for the first half of the limit, falling to 80 at four fifths of it and to 50 at its end."""
    if 2 * seconds <= limit:
        return Fraction(100)
    used = Fraction(str(seconds)) / Fraction(str(limit))
    if used <= Fraction(4, 5):
        return 100 - 20 * (used - Fraction(1, 2)) / Fraction(3, 10)
    if used <= 1:
        return 80 - 30 * (used - Fraction(4, 5)) / Fraction(1, 5)
    return Fraction(LATE_SPEED)


def score_turn(aspects: Aspects, speed: Fraction, rules: Rules, *, replied: bool = True) -> Score:
    weight = Fraction(rules.speed_weight)
    total = round_half_up(speed * weight + aspects.quality * (1 - weight))
    grade = rules.grade_of(total)
    return Score(
        speed=round_half_up(speed * 100) / 100,
        quality=aspects.quality,
        total=total,
        grade=grade.letter,
        xp=total + grade.bonus if replied else 0,
    )


def next_combo(combo: int, total: int, rules: Rules) -> int:
    return combo + 1 if total >= rules.combo_threshold else 0


def average(scores: Iterable[float]) -> int:
    exact = [score if isinstance(score, int) else Fraction(str(score)) for score in scores]
    return round_half_up(Fraction(sum(exact), len(exact)))


def average_aspects(turns: Sequence[Aspects]) -> Aspects:
    return Aspects(*(average(getattr(turn, name) for turn in turns) for name in Aspects.__slots__))
