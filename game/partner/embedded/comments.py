"""The character's remarks on a score: a strength first, then one thing to improve."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from game.judges.verdict import Flaw, Verdict
from game.partner.phrasebook import Phrasebook, Skill, fill
from game.scoring import Aspects

T = TypeVar("T")

PRAISEWORTHY = 65
QUICK = 90
FAULTLESS = 85
HIGH_TOTAL = 75
NEAR_TIE = 8

# Praising any side of these, even their speed, would read as sarcasm.
BEYOND_PRAISE = frozenset({Flaw.EMPTY, Flaw.NOT_JAPANESE, Flaw.GIBBERISH, Flaw.RUDE, Flaw.ORDERS})


def comment_on_turn(phrasebook: Phrasebook, *, verdict: Verdict, speed: float, seed: int) -> str:
    """Remark on one reply. Consecutive seeds give different wording."""
    phrases = phrasebook.turn_comments
    flaw = verdict.flaw
    if flaw in BEYOND_PRAISE:
        return _rotate(phrases.flaws[flaw], seed)

    scores = _scores(verdict.aspects, speed)
    if flaw:
        # An aspect can score well by accident in a flawed reply, and praise would contradict the advice.
        strength = Skill.SPEED if speed >= QUICK else None
        advice = phrases.flaws[flaw]
    else:
        weakness = _weakness(scores)
        strength = _strength(scores, besides=weakness, seed=seed)
        advice = phrases.improvements[weakness] if weakness else phrases.no_improvement
    praise = phrases.strengths[strength] if strength else phrases.no_strength
    return _rotate(praise, seed) + _rotate(advice, seed)


def comment_on_run(phrasebook: Phrasebook, *, aspects: Aspects, speed: float, total: int, seed: int) -> str:
    """Sum up a run from its averages."""
    phrases = phrasebook.run_comments
    scores = _scores(aspects, speed)
    weakness = _weakness(scores)
    strength = _strength(scores, besides=weakness, seed=seed)

    praise = _rotate(phrases.no_strength, seed)
    if strength:
        tier = phrases.high if total >= HIGH_TOTAL else phrases.middling
        praise = fill(_rotate(tier, seed), skill=phrases.skills[strength])
    advice = _rotate(phrases.no_improvement, seed)
    if weakness:
        advice = fill(_rotate(phrases.improvement, seed), skill=phrases.skills[weakness])
    return praise + advice


def _scores(aspects: Aspects, speed: float) -> dict[Skill, float]:
    return {Skill(name): score for name, score in aspects.as_dict().items()} | {Skill.SPEED: speed}


def _weakness(scores: Mapping[Skill, float]) -> Skill | None:
    weakest = min(scores, key=scores.__getitem__)
    return weakest if scores[weakest] < FAULTLESS else None


def _strength(scores: Mapping[Skill, float], *, besides: Skill | None, seed: int) -> Skill | None:
    """One of the best aspects. Most replies get full marks for speed, so that is the last resort."""
    good = {
        skill: score
        for skill, score in scores.items()
        if skill not in (Skill.SPEED, besides) and score >= PRAISEWORTHY
    }
    if good:
        return _rotate([skill for skill in good if good[skill] >= max(good.values()) - NEAR_TIE], seed)
    return Skill.SPEED if scores[Skill.SPEED] >= QUICK else None


def _rotate(options: Sequence[T], seed: int) -> T:
    return options[seed % len(options)]
