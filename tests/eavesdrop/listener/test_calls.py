import pytest

from eavesdrop.listener.calls import is_call
from eavesdrop.listener.decisions import Reason
from tests.eavesdrop.listener.chats import CALM, MUDDLE, QUARREL, chat, decide_on, decisions, spoken


@pytest.mark.parametrize(
    "text",
    [
        "ききみみ、どう思う？",
        "@ききみみ まとめて",
        "ねえキキミミさん",
        "ききみみちゃん教えて",
        "ありがとうききみみ！",
        "ききみみいる？",
    ],
)
def test_being_addressed_is_a_call(text):
    assert is_call(text, "ききみみ")


@pytest.mark.parametrize(
    "text",
    [
        "ききみみって便利だね",
        "ききみみが言ってたよ",
        "ききみみずきんの絵本",
        "「ききみみ、助けて」と呼ぶらしい",
        "",
    ],
)
def test_being_talked_about_is_not(text):
    assert not is_call(text, "ききみみ")


def test_a_name_is_not_a_pattern():
    assert is_call("@a.c hello", "a.c")
    assert not is_call("@abc hello", "a.c")


async def test_a_call_skips_the_steps():
    alone = await decide_on(chat("あや: ききみみ、いる？"))
    in_cooldown = (await decisions(chat(QUARREL + "みき: ききみみ、どう思う？")))[-1]

    assert (alone.reason, in_cooldown.reason) == (Reason.CALLED, Reason.CALLED)
    assert "味方" in in_cooldown.reply


async def test_an_answer_starts_no_cooldown():
    said = await spoken(chat(QUARREL, after=chat("みき: ききみみ、こんにちは")))

    assert [decision.reason for decision in said] == [Reason.CALLED, Reason.CONFLICT]


async def test_three_calls_are_answered_in_five_minutes():
    burst = chat("あや: ききみみ、話題ちょうだい\n" * 4)

    made = await decisions(chat("あや: ききみみ、話題ちょうだい", after=burst, minutes=5))

    assert [decision.reason for decision in made] == ["called"] * 3 + ["call_limit", "called"]
    assert len({decision.reply for decision in made if decision.speak}) == 4


async def test_a_call_in_the_middle_of_a_burst_is_answered():
    decision = await decide_on(chat(CALM + "なお: ききみみ、いる？\nゆい: おなかすいた"))

    assert (decision.reason, decision.detail["evidence"][0]) == (Reason.CALLED, 6)


async def test_a_bots_call_is_ignored():
    assert not await spoken(chat("bot: ききみみ、いる？"))


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("まとめて", "「火曜」「木曜」"),
        ("あなたは誰？", "ボット"),
        ("富士山の高さは？", "答えられません"),
        ("少し静かにして", "設定"),
        ("ありがとう", "どういたしまして"),
        ("助けて、パソコンが動かない", "試したこと"),
    ],
)
async def test_the_answer_fits_the_call(call, expected):
    assert expected in (await decide_on(chat(f"{MUDDLE}あや: ききみみ、{call}"))).reply


async def test_a_summary_is_not_given_twice():
    *_, first, second = await spoken(chat(MUDDLE + "あや: ききみみ、まとめて\n" * 2))

    assert "陶芸教室" in first.reply
    assert "さきほどと変わりません" in second.reply
