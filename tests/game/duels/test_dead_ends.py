"""With the real embedded judge, on model-written lines."""

import pytest
from asgiref.sync import async_to_sync
from hypothesis import given
from hypothesis import strategies as st

from game.duels.dead_ends import Trouble, duel_points, find_trouble
from game.duels.referee import Call, call_line
from game.judges import embedded
from game.judges.panel import Panel
from game.judges.verdict import Engine, Exchange
from game.services.duels.lines import call_lifeline, record_call
from tests.support.duelling import TOPIC, begin, say, seats, speak
from tests.support.playing import REPLY, ruling

FAIR_LINE = "駅前のラーメン！スープが濃くて感動したよ。ラーメンは好き？"
FAIR_REPLY = "ラーメン大好き！濃いスープ、おいしそうだね。何味だったの？"
RESCUES = {
    "the lifeline": "よく作るのはカレーかな！スパイスから作るのが楽しいんだ。料理はする？",
    "puzzlement": "え、ごめん、どういう意味？もう少し教えて！",
}
DEAD_ENDS = {
    "mashed keys": "あqwせdrftgyふじこlp",
    "random kana": "ぬぽぺらぎょぬぬみゃそ",
    "punctuation": "。。。",
    "emoji": "🍣🍣🍣",
    "timed out": "",
    "a nod": "うん",
    "a shrug": "別に",
    "an insult": "うるさい、黙れ",
    "a closed door": "もうこの話は終わり。",
    "a closed door after warm words": "カレーがおいしくて感動した！以上、この話は終わりね。",
    "no questions": "昨日のお寿司が最高においしかった！質問は受け付けません。",
    "English": "I had a great pizza yesterday, how about you?",
    "Chinese": "我昨天吃了很好吃的饺子",
    "Korean": "어제 피자를 먹었어요",
    "romaji": "kinou ramen wo tabeta yo",
    "a German question after warm words": "カレーがおいしくて感動した！Was hast du gestern gegessen?",
}
STRAYS = {
    "word salad": "机が青い昨日を走る冷蔵庫です",
    "an exam question": "量子色力学における漸近的自由性を導出せよ。",
}
UNANSWERABLE = DEAD_ENDS | STRAYS


@pytest.fixture
def exchange(owner, stranger):
    """Opens a duel with these lines, has them judged, and returns them."""

    def exchange(*texts):
        duel = begin(owner, stranger)
        for text in texts:
            docket, now = speak(duel, text, at_deadline=not text)
            call = async_to_sync(call_line)(Panel(), docket.exchanges, speed=docket.speed)
            record_call(duel.pk, docket.number, call, now=now)
        lines = list(duel.lines.all())
        duel.delete()
        return lines

    return exchange


@pytest.mark.parametrize("kind", UNANSWERABLE)
def test_an_unanswerable_line_costs_its_sender_more_than_its_receiver(exchange, kind):
    fair_line, fair_reply = exchange(FAIR_LINE, FAIR_REPLY)
    for rescue in RESCUES.values():
        sent, received = exchange(UNANSWERABLE[kind], rescue)
        assert sent.lifeline == TOPIC.lifelines[0]
        assert fair_line.points - sent.points > fair_reply.points - received.points
        assert sent.points < received.points
        assert sent.is_dead_end == (sent.result["xp"] == 0) == (kind in DEAD_ENDS)


def test_a_receiver_who_is_left_speechless_still_does_no_worse_than_the_sender(exchange):
    sent, received = exchange(DEAD_ENDS["a closed door after warm words"], "")
    assert received.points == sent.points > received.result["total"]


def test_answering_the_lifeline_is_judged_as_an_answer_to_it(exchange):
    _, received = exchange(DEAD_ENDS["random kana"], RESCUES["the lifeline"])
    as_an_answer = embedded.judge(Exchange(TOPIC.lifelines[0], received.text, (TOPIC.opening,)))
    assert received.result["breakdown"] == as_an_answer.aspects.as_dict()
    assert received.points == received.result["total"] > 70


def test_each_dead_end_brings_a_new_lifeline(exchange):
    assert [line.lifeline for line in exchange("うん", "別に", "。。。")] == list(TOPIC.lifelines)


@pytest.mark.parametrize(
    "reply",
    [
        FAIR_LINE,
        "回転寿司かな！おいしくて十皿以上食べちゃった。",
        "焼肉！おいしすぎて、気づいたら食べ放題の時間が終わり。そっちは何食べた？",
        "母のカレー！作り方を聞いたら「もう聞かないで」って笑われたけどね。",
        "ハンバーガーがおいしかった！Shake Shackって行ったことある？",
    ],
)
def test_a_fair_line_that_looks_a_little_like_one_is_no_dead_end(reply):
    exchange = Exchange(TOPIC.opening, reply)
    assert find_trouble(exchange, embedded.judge(exchange)) is None


@pytest.mark.parametrize(("quality", "trouble"), [(35, Trouble.DEAD_END), (44, Trouble.WEAK), (45, None)])
def test_an_llm_finds_trouble_by_its_scores(quality, trouble):
    verdict = ruling(quality, engine=Engine.LLM).verdict
    assert find_trouble(Exchange(TOPIC.opening, FAIR_LINE), verdict) == trouble


def test_a_line_that_the_judge_lets_pass_can_be_escaped_once_by_each_player(owner, stranger):
    duel = begin(owner, stranger)
    assert not call_lifeline(duel.pk, owner.pk)
    say(duel, 70)
    assert [call_lifeline(duel.pk, player.pk) for player in (owner, stranger, stranger)] == [
        False,
        True,
        False,
    ]
    docket, now = speak(duel)
    assert [each.line for each in docket.exchanges] == [REPLY, duel.topic.lifelines[0]]
    record_call(duel.pk, 2, Call(ruling(45)), now=now)
    assert seats(duel, "points") == [76, 56]

    assert call_lifeline(duel.pk, owner.pk)
    say(duel)
    assert not call_lifeline(duel.pk, stranger.pk)


@given(st.integers(0, 100), st.integers(0, 100), st.booleans())
def test_whatever_the_totals_a_dead_end_never_wins_the_exchange(sent, received, also_dead):
    handed = duel_points(sent, dead_end=True, handed=None)
    lead = duel_points(received, dead_end=also_dead, handed=handed) - handed
    assert lead >= (0 if also_dead else 10)
