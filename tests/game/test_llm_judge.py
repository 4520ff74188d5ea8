import pytest

from convdash.llm.gateway import site_gateway
from game.judges.panel import Panel
from game.judges.verdict import Exchange
from tests.support.endpoint import VERDICT, says


@pytest.fixture
def rule(llm):
    async def rule(**answer):
        llm.on_ask = says({name: value for name, value in (VERDICT | answer).items() if value != "absent"})
        return await Panel(gateway=site_gateway(), deadline=20).rule(
            Exchange("猫を飼ったんだ", "いいな😀名前は？")
        )

    return rule


async def test_a_real_zero_stays_zero_and_halves_round_up(rule):
    aspects = (await rule(naturalness=0, empathy=86.5, emotion="40")).verdict.aspects
    assert (aspects.naturalness, aspects.empathy, aspects.emotion) == (0, 87, 40)


@pytest.mark.parametrize(
    "answer",
    [
        {"empathy": 101},
        {"empathy": -1},
        {"empathy": True},
        {"empathy": None},
        {"empathy": float("nan")},
        {"emotion": "absent"},
        {"advice": " "},
        {"comment": 5},
    ],
)
async def test_an_answer_out_of_shape_falls_back(rule, answer):
    ruling = await rule(**answer)
    assert (ruling.verdict.engine, ruling.fallback) == ("embedded", "invalid")


async def test_a_long_tip_is_cut_to_thirty_characters(rule):
    assert (await rule(advice="長" * 40)).verdict.advice == "長" * 29 + "…"


async def test_only_words_that_are_in_the_reply_are_marked(rule):
    marks = (await rule(earned=["名前は", "すごい", "", 3], lost=["いいな", "前は？"])).verdict.marks
    assert [(mark.start, mark.end, mark.earned) for mark in marks] == [(0, 3, False), (4, 7, True)]
