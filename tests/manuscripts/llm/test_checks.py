import pytest

from convdash.llm.calls import LlmUnavailableError
from manuscripts.bible.entries import Character, Episodes, Event, Phase, Rule, Secret, Setting, Thread
from manuscripts.judges.findings import Engine, Reference, Severity, Text
from manuscripts.judges.llm import check_consistency, find_leaks
from tests.manuscripts.llm.support import SAID, all_data, all_sent, case_of, words
from tests.support.endpoint import says

GHOST = Secret(
    id="S", path="s.yaml", content="紬は幽霊である", allowed_expressions=("冷たい手",), reveal_episode=5
)
PHASES = (Phase(episodes=Episodes(1, 3), cannot=("泳ぎ",)), Phase(episodes=Episodes(4), state="dead"))
BIBLE = {
    "characters": (
        Character(name="紬", path="c.md", facts={"髪": "黒", "年齢": "14"}, phases=PHASES),
        Character(name="岳", facts={"髪": "白"}),
    ),
    "settings": (Setting(name="魔術", facts={"起源": "北"}, rules=(Rule(text="夜にしか飛べない"),)),),
    "threads": (
        Thread(id="T", title="横笛", keywords=("横笛",), payoff="竜を呼ぶ", events=(Event(1, "planted"),)),
        Thread(id="U", title="地図", keywords=("地図",), events=(Event(1, "planted"),)),
    ),
}
CASE = case_of("翌朝、紬は金の髪を結び、横笛を吹いた。", **BIBLE)
PASSAGES = [
    (1, "紬は猫が怖い。\n岳は山へ行った。\n横笛は折れた。\n三月の末だった。"),
    (3, "紬は後の話にも出る。"),
]


def claim(quote, source, source_quote):
    return {
        "quote": quote,
        "source": source,
        "source_quote": source_quote,
        "message": SAID,
        "suggestion": SAID,
    }


async def test_a_leak_needs_real_words_a_real_secret_and_no_leave(endpoint, model):
    case = case_of("紬の冷たい手が、壁をすり抜けた。", secrets=(GHOST,))
    told = [(1, "壁をすり抜けた"), (1, "壁をすり抜けた"), (1, "宙に浮いた"), (9, "紬の"), (1, "冷たい手")]
    endpoint.on_ask = says(
        {"findings": [{"secret": n, "quote": quote, "suggestion": SAID} for n, quote in told]}
    )
    [leak] = await find_leaks(case, model)
    assert (words(case, leak), leak.engine, leak.severity) == ("壁をすり抜けた", Engine.LLM, Severity.WARNING)
    assert (leak.reference, leak.suggestion) == (
        Reference(quote="紬は幽霊である", path="s.yaml"),
        Text(**SAID),
    )


async def test_nothing_is_sent_where_no_secret_is_kept(endpoint, model):
    assert await find_leaks(case_of("紬は消えた。", 5, secrets=(GHOST,)), model) == []
    assert endpoint.requests == []


async def test_of_more_secrets_than_fit_the_closest_are_sent(endpoint, model):
    endpoint.on_ask = says({"findings": []})
    others = [Secret(id=str(n), content=f"倉庫{n}には古い樽が隠してある") for n in range(60)]
    await find_leaks(case_of("紬は消えた。", secrets=(*others, GHOST)), model)
    sent = [secret["content"] for secret in endpoint.data_sent()["secrets"]]
    assert GHOST.content in sent
    assert len("".join(sent)) <= model.context


@pytest.mark.parametrize(
    ("category", "sources"),
    [
        ("character", ["紬: 髪 = 黒", "紬: 年齢 = 14", "紬は猫が怖い。"]),
        ("world", ["魔術: 夜にしか飛べない"]),
        ("timeline", ["紬: 年齢 = 14", "三月の末だった。"]),
        ("foreshadowing", ["横笛: planted (episode 1)", "横笛は折れた。"]),
        ("phase", ["紬: cannot = 泳ぎ"]),
    ],
)
async def test_a_check_is_given_only_what_bears_on_it(endpoint, model, category, sources):
    endpoint.on_ask = says({"findings": []})
    assert await check_consistency(CASE, category, model, passages=PASSAGES) == []
    assert [source["text"] for source in endpoint.data_sent()["sources"]] == sources
    assert "竜を呼ぶ" not in all_sent(endpoint)


@pytest.mark.parametrize("category", ["character", "world", "timeline", "foreshadowing", "phase"])
async def test_a_check_with_nothing_to_go_on_is_skipped(endpoint, model, category):
    assert await check_consistency(case_of("雨だった。"), category, model, passages=PASSAGES) is None
    assert endpoint.requests == []


async def test_a_work_with_no_bible_is_checked_against_its_earlier_episodes(endpoint, model):
    endpoint.on_ask = says({"findings": []})
    await check_consistency(
        case_of("田中は走った。"), "character", model, passages=[(1, "田中は足を折った。\n雨。")]
    )
    assert endpoint.data_sent()["sources"] == [{"source": 1, "episode": 1, "text": "田中は足を折った。"}]


async def test_both_quotes_of_a_contradiction_are_verified(endpoint, model):
    claims = [
        claim("金の髪", 1, "髪 = 黒"),
        claim("横笛を吹いた", 3, "猫が怖い"),
        claim("銀の髪", 1, "髪 = 黒"),
        claim("翌朝", 1, "髪 = 赤"),
        claim("翌朝", 2, "猫が怖い"),
        claim("翌朝", 8, "髪 = 黒"),
    ]
    endpoint.on_ask = says({"findings": claims})
    found = await check_consistency(CASE, "character", model, passages=PASSAGES)
    assert [(words(CASE, it), it.reference) for it in found] == [
        ("金の髪", Reference(quote="髪 = 黒", path="c.md")),
        ("横笛を吹いた", Reference(quote="猫が怖い", episode=1)),
    ]
    assert {(it.category, it.engine, it.message) for it in found} == {("character", Engine.LLM, Text(**SAID))}


@pytest.mark.parametrize("answer", [{}, {"findings": None}, {"findings": ["髪の色が違います"]}])
async def test_an_answer_that_cannot_be_read_is_not_a_pass(endpoint, model, answer):
    endpoint.on_ask = says(answer)
    with pytest.raises(LlmUnavailableError, match="findings"):
        await check_consistency(CASE, "character", model, passages=())


async def test_the_episode_and_its_passages_together_fit_the_context(endpoint, model):
    endpoint.on_ask = says({"findings": []})
    passages = [(number, "紬は長い坂を下りていった。\n" * 20) for number in range(1, 300)]
    await check_consistency(
        case_of("紬は歩いた。\n" * 60, 300, **BIBLE), "character", model, passages=passages
    )
    calls = all_data(endpoint)
    assert len(calls) == 3
    for data in calls:
        assert (
            0 < len("".join(it["text"] for it in data["sources"] if it["episode"])) <= 300 - len(data["text"])
        )
