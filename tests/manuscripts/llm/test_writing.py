import re
from dataclasses import replace

import pytest

from convdash.llm.calls import LlmUnavailableError
from manuscripts.judges.leaks import find_leaks
from manuscripts.judges.llm import draft_episode, rewrite_passage
from manuscripts.vault.bible import read_bible
from tests.manuscripts.llm.support import all_data, all_sent, case_of
from tests.support.endpoint import LINE, streams

FILES = {
    "characters/紬.md": """---
aliases: [つむちゃん, 時計塔の幽霊]
facts: {髪: 黒, 正体: 時計塔の幽霊}
relations: {岳: 叔父, 栞: 親友}
phases: [{episodes: "1-3", cannot: [泳ぎ]}, {episodes: "4-", facts: {髪: 真っ白}}]
---
猫が怖い。
本当は時計塔の幽霊なので影がない。
## 隠し設定
雷の晩に歯車へ落ちた。
## 癖
<!-- ai_visibility: 1 -->
鏡を避けて歩く。
""",
    "characters/岳.md": "大工。",
    "characters/栞.md": "出番はまだ先。",
    "_style_guides/default.md": "---\npov: first_person\n---\n短く書く。\n大時計の心臓は書かない。",
    "_ai_control/forbidden_keywords.txt": "大時計の心臓",
    "_ai_control/visibility.yaml": """
characters:
  紬:
    secrets:
      - {content: 紬は百年前に死んでいる, visibility: 0, forbidden_keywords: [時計塔の幽霊],
         allowed_expressions: [古風な言葉], reveal_episode: 9}
      - {content: 岳は紬の血縁である, visibility: 1, forbidden_keywords: [血縁],
         allowed_expressions: [似た眉]}
      - {content: 紬は塔から出られない, visibility: 2, forbidden_keywords: [地縛],
         allowed_expressions: [冷たい手]}
      - {content: 紬は歌がうまい, visibility: 3}
""",
    "_foreshadowing/registry.yaml": """
foreshadowing:
  - {id: T, title: 横笛, payoff: {content: 横笛は竜を呼ぶ},
     ai_visibility: {level: 2, allowed_expressions: [低い音]}}
""",
}
BIBLE = read_bible({path: text.encode() for path, text in FILES.items()})
HIDDEN = "幽霊|ユウレイ|影がない|歯車|鏡を避け|心臓|百年前|古風|血縁|似た眉|叔父|出られ|地縛|竜|真っ白|出番"
CARELESS = "紬は横笛を吹いた。紬は百年前に死んでいる。時計塔のユウレイだ。｜娘《地縛》は大時計の心臓を見た。"


def case(source, number=2):
    return replace(case_of(source, number), bible=BIBLE)


def told(endpoint):
    return re.findall(HIDDEN, all_sent(endpoint))


@pytest.fixture
def roomy(model):
    return replace(model, context=2000)


async def test_a_draft_is_told_no_secret_even_by_the_writer(endpoint, roomy):
    assert await draft_episode(CARELESS, 2, BIBLE, roomy, previous=CARELESS) == LINE
    assert told(endpoint) == []


async def test_a_rewrite_is_told_no_secret_by_its_passage_surroundings_or_request(endpoint, roomy):
    careless = case(f"{CARELESS}\n" * 3)
    request = CARELESS + "".join(it.message.ja for it in find_leaks(careless))
    start = careless.episode.prose.text.index("ユウレイ")
    assert await rewrite_passage(careless, start, start + 60, request, roomy) == LINE
    assert told(endpoint) == []
    assert endpoint.data_sent(streamed=True)["passage"].startswith("〓だ。")


async def test_a_writer_gets_the_named_entries_as_they_stand_and_the_allowed_hints(endpoint, roomy):
    await draft_episode("紬が横笛を拾う。", 2, BIBLE, roomy)
    data = endpoint.data_sent(streamed=True)
    assert data["entries"] == [
        {
            "name": "紬",
            "aliases": ["つむちゃん"],
            "facts": {"髪": "黒"},
            "relations": {"栞": "親友"},
            "cannot": ["泳ぎ"],
            "notes": "猫が怖い。",
        }
    ]
    assert data["hints"] == [
        {"about": "紬", "expression": "冷たい手"},
        {"about": "横笛", "expression": "低い音"},
    ]
    assert data["known"] == ["紬は歌がうまい"]
    assert data["style"] == {"pov": "first_person", "notes": "短く書く。"}


async def test_from_its_reveal_the_writers_own_words_for_a_secret_go_through(endpoint, roomy):
    await draft_episode("紬は時計塔の幽霊だと名乗る。", 9, BIBLE, roomy)
    assert endpoint.data_sent(streamed=True)["outline"] == "紬は時計塔の幽霊だと名乗る。"
    assert "百年前" not in all_sent(endpoint)


async def test_a_rewrite_keeps_the_space_around_its_passage(endpoint, model):
    endpoint.on_stream = streams("```text\n　雪が降った。\n```")
    assert (
        await rewrite_passage(case("朝。\n　雨が降った。\n夜。"), 3, 11, "雪に", model) == "　雪が降った。\n"
    )
    data = endpoint.data_sent(streamed=True)
    assert (data["before"], data["passage"], data["after"]) == ("朝。\n　", "雨が降った。", "\n夜。")


async def test_a_long_passage_is_rewritten_a_piece_at_a_time(endpoint, model):
    long = case("\n".join(["あ" * 149 + "。"] * 3))
    assert await rewrite_passage(long, 0, 452, "短く", model) == "\n".join([LINE] * 3)
    assert all(len(it["before"] + it["passage"] + it["after"]) <= model.context for it in all_data(endpoint))


async def test_a_draft_sees_as_much_of_the_last_episodes_end_as_fits(endpoint, model):
    await draft_episode("雨が降る。", 2, BIBLE, model, previous="あ" * 900 + "終わり。")
    assert endpoint.data_sent(streamed=True)["previous"] == "あ" * 291 + "終わり。"


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (streams("I cannot help with that."), "not Japanese"),
        (streams('{"text": "雨が静かに降りつづいていた。"}'), "not Japanese"),
        (streams("紬は〓だった。"), "gap"),
        (streams("紬は歩き", finish="length"), "cut short"),
    ],
)
async def test_what_is_not_finished_prose_is_refused(endpoint, model, response, cause):
    endpoint.on_stream = response
    with pytest.raises(LlmUnavailableError, match=cause):
        await draft_episode("紬が歩く。", 2, BIBLE, model)


async def test_a_request_that_cannot_be_met_is_not_sent(endpoint, model):
    with pytest.raises(LlmUnavailableError, match="over 300 characters"):
        await draft_episode("あ" * 301, 2, BIBLE, model)
    with pytest.raises(ValueError, match="outline is empty"):
        await draft_episode(" ", 2, BIBLE, model)
    with pytest.raises(ValueError, match="no prose from 2 to 99"):
        await rewrite_passage(case("雨だった。"), 2, 99, "", model)
    assert endpoint.requests == []
