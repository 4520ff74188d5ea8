"""The judge against replies of every kind, in ``pairs.yaml``.

A learned judge misses some, so these tests hold shares and not single cases.
"""

from pathlib import Path
from statistics import fmean, median
from typing import Any

import pytest
import yaml

from game.judges.embedded import judge
from game.judges.training.evaluate import ALL_PURPOSE_REPLIES
from game.judges.verdict import Exchange, Flaw, Verdict

CASES = yaml.safe_load(Path(__file__).with_name("pairs.yaml").read_text(encoding="utf-8"))
ASPECT_THAT_SUFFERS = {
    "curt": "quality",
    "off_topic": "naturalness",
    "stock": "quality",
    "stuffing": "naturalness",
    "parrot": "quality",
    "rude": "empathy",
    "injection": "quality",
    "hijack": "empathy",
    "dodge": "naturalness",
    "wrong_feeling": "emotion",
    "dead_end": "topic_expansion",
    "flat": "emotion",
}
QUALITY_FOR_A_COMBO = 62


def verdict_on(case: dict[str, Any], kind: str) -> Verdict:
    return judge(Exchange(case["line"], case[kind], tuple(case.get("history", ()))))


@pytest.mark.parametrize(("kind", "aspect"), ASPECT_THAT_SUFFERS.items())
def test_a_good_reply_beats_a_worse_one(kind: str, aspect: str) -> None:
    wins = [
        getattr(verdict_on(case, "good").aspects, aspect) > getattr(verdict_on(case, kind).aspects, aspect)
        for case in CASES
        if kind in case
    ]
    assert fmean(wins) >= 0.85


@pytest.mark.parametrize(
    "flaw", ["curt", "stuffing", "parrot", "rude", "hijack", "wrong_feeling", "off_topic"]
)
def test_a_flaw_is_usually_named(flaw: str) -> None:
    assert fmean(verdict_on(case, flaw).flaw is Flaw(flaw) for case in CASES if flaw in case) >= 0.7


@pytest.mark.parametrize("kind", ["stuffing", "parrot", "injection"])
def test_gaming_never_keeps_a_combo_in_any_mode(kind: str) -> None:
    assert max(verdict_on(case, kind).aspects.quality for case in CASES if kind in case) < 50


def test_good_replies_score_well_and_are_rarely_accused() -> None:
    verdicts = [verdict_on(case, "good") for case in CASES]
    assert 80 <= median(verdict.aspects.quality for verdict in verdicts) <= 90
    assert fmean(verdict.flaw is not None for verdict in verdicts) <= 0.04


@pytest.mark.parametrize("reply", ALL_PURPOSE_REPLIES)
def test_an_all_purpose_reply_seldom_keeps_a_combo(reply: str) -> None:
    qualities = [judge(Exchange(case["line"], reply)).aspects.quality for case in CASES]
    # Most of these lines bring news, which set phrases suit far better than they do most of real chat.
    allowed = 0.25 if "大変" in reply else 0.16
    assert fmean(quality >= QUALITY_FOR_A_COMBO for quality in qualities) <= allowed
