import json

import pytest

from convdash.llm.calls import LlmUnavailableError
from manuscripts.bible.entries import Character, Secret, StyleGuide
from manuscripts.judges.findings import Engine, Severity, Text
from manuscripts.judges.llm import read_as_reader
from manuscripts.judges.scores import Aspect, Priority
from tests.manuscripts.llm.support import SAID, all_data, all_sent, case_of, in_turn, reading, words
from tests.support.endpoint import says

CASE = case_of("雨だった。\n紬はとても悲しかった。")


def note(quote, **fields):
    return {"aspect": "resonance", "quote": quote, "message": SAID, "suggestion": SAID, **fields}


def advice(before, priority="high"):
    return {"priority": priority, "action": SAID, "before": before, "after": "紬は傘を閉じた。"}


async def test_a_reading_has_scores_findings_strengths_and_rewrites(endpoint, model):
    endpoint.on_ask = says(
        reading(
            72,
            findings=[note("とても悲しかった", severity="error")],
            strengths=[SAID],
            recommendations=[advice("雨だった。", "low"), advice("紬はとても悲しかった。")],
        )
    )
    quality = await read_as_reader(CASE, model)
    assert quality.scores == dict.fromkeys(Aspect, 0.72)
    [finding] = quality.findings
    assert (words(CASE, finding), finding.category) == ("とても悲しかった", Aspect.RESONANCE)
    assert (finding.engine, finding.severity) == (Engine.LLM, Severity.WARNING)
    assert quality.strengths == (finding.message,) == (Text(**SAID),)
    assert [(it.priority, it.before) for it in quality.recommendations] == [
        (Priority.HIGH, "紬はとても悲しかった。"),
        (Priority.LOW, "雨だった。"),
    ]


async def test_what_is_not_in_the_text_or_is_malformed_is_dropped(endpoint, model):
    findings = [note("雪だった"), note(""), note("雨だった", message={"ja": "片方"}), 7, note("「雨だった」")]
    endpoint.on_ask = says(
        reading(findings=findings, strengths=["良い"], recommendations=[advice("雪だった。")])
    )
    quality = await read_as_reader(CASE, model)
    assert [words(CASE, finding) for finding in quality.findings] == ["雨だった"]
    assert quality.strengths == quality.recommendations == ()


@pytest.mark.parametrize("points", [80, "80", 0.8])
async def test_scores_are_read_through_fences_strings_and_the_wrong_scale(endpoint, model, points):
    endpoint.on_ask = says(f"<think>…</think>```json\n{json.dumps(reading(points))}\n```")
    assert (await read_as_reader(CASE, model)).scores[Aspect.PROSE] == 0.8


@pytest.mark.parametrize(
    "answer", [*map(reading, (101, -1, True, None, float("nan"))), {"scores": {"prose": 80}}]
)
async def test_an_answer_without_seven_sound_scores_is_no_answer(endpoint, model, answer):
    endpoint.on_ask = says(answer)
    with pytest.raises(LlmUnavailableError, match="scores"):
        await read_as_reader(CASE, model)


async def test_a_long_episode_is_cut_between_paragraphs_and_combined_by_length(endpoint, model):
    first, second = "あ" * 295 + "雨だ。", "い" * 97 + "雨だ。"
    case = case_of(f"{first}\n{second}")
    endpoint.on_ask = in_turn(reading(90, summary="雨の話。"), reading(50, findings=[note("雨だ。")]))
    quality = await read_as_reader(case, model)
    assert [(it["text"].strip(), it["so_far"]) for it in all_data(endpoint)] == [
        (first, ""),
        (second, "雨の話。"),
    ]
    assert quality.scores[Aspect.PACING] == 0.8
    assert quality.findings[0].end == len(case.episode.prose.text)


async def test_the_reader_knows_the_style_and_nothing_else_of_the_bible(endpoint, model):
    endpoint.on_ask = says(reading())
    case = case_of(
        "紬は笑った。",
        characters=(Character(name="紬", notes="左利き"),),
        secrets=(Secret(id="S", content="紬は時計塔の幽霊である", forbidden_keywords=("幽霊",)),),
        style=StyleGuide(tense="past", avoid_expressions=("まるで", "幽霊")),
    )
    await read_as_reader(case, model)
    assert endpoint.data_sent()["style"] == {"tense": "past", "avoid": ["まるで"]}
    assert not any(word in all_sent(endpoint) for word in ("幽霊", "時計塔", "左利き"))


async def test_an_empty_episode_is_not_sent(endpoint, model):
    with pytest.raises(LlmUnavailableError, match="no prose"):
        await read_as_reader(case_of(""), model)
    assert endpoint.requests == []
