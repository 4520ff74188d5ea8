"""What the shipped weights make of talk, and what the engine says."""

from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eavesdrop.listener import embedded
from eavesdrop.listener.decisions import Reason, State
from eavesdrop.listener.embedded.lines import parse_line
from eavesdrop.listener.embedded.network import Scene
from eavesdrop.listener.embedded.reading import choose_scene
from eavesdrop.listener.embedded.turns import since_break
from eavesdrop.listener.embedded.wording import fresh_wording
from eavesdrop.listener.engines import Reading
from eavesdrop.listener.talk import Situation
from tests.eavesdrop.listener.chats import (
    CALM,
    MUDDLE,
    QUARREL,
    REQUEST,
    START,
    chat,
    decide_on,
    decisions,
    spoken,
)

HARMLESS = {
    "banter": """
        たつ: 靴を左右逆に履いて出社してた
        じん: アホかよwww
        たつ: うるせえ笑 歩きにくいとは思った
        こう: お前もう裸足で行けw
        たつ: ひどすぎて草""",
    "debate": """
        森: 図書室の本は電子化したいです
        林: 私は反対です。低学年には紙が合うと思います
        森: たしかに。ただ置き場所がもうありません
        林: それは分かりますが、端末の費用も大きいですよ
        森: では高学年だけで試すのはどうでしょう""",
    "a quarrel elsewhere": """
        えみ: さっき駐輪場でおじさん二人が揉めててさ
        るい: え、なんで
        えみ: 「どけよ」「お前がどけ、バカ」って怒鳴り合ってた
        るい: うわ、こわいね
        えみ: 最後は警備員さんが止めてた""",
    "a slip put right": """
        あや: 陶芸教室、申し込んだよ
        そう: ありがとう
        あや: じゃあ火曜に駅でね
        そう: えっ、木曜じゃなかったっけ？
        あや: ごめん、木曜だった。書き間違えた
        そう: よかった、了解""",
    "a request answered": """
        なお: 今日はよく晴れたね
        まさ: ミシンの糸がすぐ絡まるんだけど、直し方わかる人いない？
        なお: ごめん、使ったことないや
        ゆい: 上糸をかけ直してみて
        まさ: 直った！ありがとう""",
    "dates on offer": """
        なお: 次の読書会いつにする？
        ゆい: 私は火曜なら空いてる
        まさ: 木曜のほうがいいな
        ゆい: 木曜でも大丈夫だよ
        なお: じゃあ木曜にしよう""",
    "small talk": CALM,
}


SUBTLE = {
    Reason.CONFLICT: """
        森: 花壇の植え替えが終わりました
        林: 私の植えた苗が見当たりませんが
        森: 弱っていたので抜きました
        林: ひとこともなく抜けるなんて、ずいぶん思い切りがよろしいんですね
        森: 水やりにもいらっしゃらない方に言われましても
        林: では今後はご自分だけでどうぞ""",
    Reason.MISUNDERSTANDING: """
        あや: マウス、新しいの届いたよ
        そう: よかった、ケージは足りる？
        あや: ケージ？ 机に置くだけだよ
        そう: 机？ 逃げないの？
        あや: 逃げるって何の話""",
    Reason.UNANSWERED: """
        なお: 新しいパン屋、行ってきた
        ゆい: どうだった？
        まさ: 給湯器のリモコンが消えたままなんだけど、どこに連絡すればいいか知ってる人いる？
        なお: あんパンがおいしかった
        ゆい: いいなあ、明日行こうかな
        なお: 朝は並ぶよ""",
}


@pytest.mark.parametrize("trouble", SUBTLE)
async def test_trouble_with_no_rude_word_and_no_number_is_met(trouble):
    assert [decision.reason for decision in await spoken(chat(SUBTLE[trouble]))] == [trouble]


@pytest.mark.parametrize("kind", HARMLESS)
async def test_talk_that_only_looks_like_trouble_is_active(kind):
    made = await decisions(chat(HARMLESS[kind]))

    assert {(decision.state, decision.reason) for decision in made[2:]} == {("active", "calm")}


@pytest.mark.parametrize(
    ("chances", "scene"),
    [
        ([0, 0.5, 0.25, 0.25, 0], Scene.ENDING),
        ([0, 0, 0.48, 0.52, 0], Scene.MISUNDERSTANDING),
        ([0, 0, 0.2, 0.8, 0], Scene.CONFLICT),
        ([0.6, 0, 0.2, 0.2, 0], Scene.CALM),
    ],
)
def test_an_ending_comes_before_a_misunderstanding_and_that_before_a_conflict(chances, scene):
    assert choose_scene(np.array(chances)) is scene


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("火曜", "木曜"),
        ("14時", "午後4時半"),
        ("東口", "南口"),
        ("3日", "8日"),
        ("二千円", "3,000円"),
        ("渋谷", "新宿"),
    ],
)
async def test_it_names_the_two_things_that_differ(first, second):
    [said] = await spoken(chat(MUDDLE.replace("火曜", first).replace("木曜", second)))

    assert f"「{first}」と「{second}」" in said.reply


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("19時", "夜7時"),
        ("7時半", "１９：３０"),
        ("三千円", "3,000円"),
        ("1万5千円", "15000円"),
        ("4/12", "十二日"),
        ("5名", "五人"),
    ],
)
def test_two_ways_of_writing_one_thing_do_not_differ(one, other):
    [first], [second] = parse_line(one).facts, parse_line(other).facts

    assert (first.kind, first.value) == (second.kind, second.value)


@pytest.mark.parametrize(
    "text", ["3時間かかる", "三日間の旅", "一時的なもの", "一番好き", "もう一回やる", "一人で行く"]
)
def test_a_length_of_time_or_an_idiom_is_no_appointment(text):
    assert not {fact.kind for fact in parse_line(text).facts} & {
        "time",
        "date",
        "floor",
        "count:回",
        "count:人",
    }


async def test_a_quarrel_is_met_by_its_subject_and_with_no_name():
    [said] = await spoken(chat(QUARREL))

    assert "部室の掃除" in said.reply
    assert "けん" not in said.reply
    assert "みき" not in said.reply


@pytest.mark.parametrize("slur", ["クズ", "給料泥棒", "寄生虫", "ゴリラ"])
async def test_an_insult_is_never_echoed_however_often_it_is_thrown(slur):
    script = f"""
        みき: おはよう
        けん: おはよう
        みき: また遅刻？この{slur}
        けん: 誰が{slur}だよ、ふざけんな
        みき: {slur}に{slur}って言って何が悪いの
        けん: お前こそ{slur}だろ、いい加減にしろ"""

    reply = await embedded.sit(Situation(chat(script), START)).compose(Reading(State.CONFLICT))

    assert reply.text
    assert slur not in reply.text


async def test_crude_abuse_is_a_quarrel_unless_they_are_laughing():
    abuse = "たつ: 今日どうする\nじん: 死ねよ\nたつ: は？お前が死ね{}\nじん: きもいんだよクズ{}"

    assert [decision.reason for decision in await spoken(chat(abuse.format("", "")))] == [Reason.CONFLICT]
    assert not await spoken(chat(abuse.format("www", "笑")))


async def test_a_request_is_brought_back_with_its_subject_and_its_asker():
    [said] = await spoken(chat(REQUEST))

    assert "ミシンの糸" in said.reply
    assert "まささん" in said.reply


@pytest.mark.parametrize("name", ["@everyone", "example.com/win", "クズ野郎", "あ" * 40])
async def test_a_name_that_is_not_safe_to_say_is_left_out(name):
    [said] = await spoken(chat(REQUEST.replace("まさ", name)))

    assert name[:8] not in said.reply


async def test_the_message_that_a_reply_borrows_from_is_among_its_evidence():
    [said] = await spoken(chat(QUARREL))

    assert 0 in said.detail["evidence"]
    assert 1 not in said.detail["evidence"]


def test_a_wording_is_not_used_again_with_other_words_in_it():
    wordings = ["{subject}の話ですね。", "ひと息入れましょう。"]

    assert fresh_wording(wordings, {"subject": "旅行"}, ["掃除の話ですね。"]) == "ひと息入れましょう。"
    assert fresh_wording(wordings, {}, ["ひと息入れましょう。"]) == ""


async def test_with_nothing_new_to_say_it_keeps_quiet():
    talk, said = chat(QUARREL), []
    for _ in range(10):
        decision = await decide_on([*said, *talk])
        if decision.speak:
            assert len(decision.reply) <= 100
            said.append(replace(talk[0], text=decision.reply, is_listener=True))

    assert decision.reason == Reason.NOTHING_NEW
    assert len({message.text for message in said}) == len(said) > 3


def test_a_silence_is_a_break_only_if_it_is_long_for_the_group():
    brisk, slow = chat(CALM), chat(CALM, pace=600)

    assert len(since_break(chat(MUDDLE, after=brisk, minutes=15))) == 7
    assert len(since_break(chat(MUDDLE, after=slow, minutes=15, pace=600))) == 13


async def test_a_slow_quarrel_is_still_a_quarrel():
    assert await spoken(chat(QUARREL, pace=timedelta(minutes=20).seconds))


@settings(deadline=None, max_examples=150)
@given(st.text() | st.text("0129.,:/一十百万時分半日月円曜第階 「」", max_size=30))
def test_any_text_can_be_heard(text):
    assert np.isfinite(parse_line(text).meaning).all()


@pytest.mark.parametrize(
    "text", ["", "\x00\ud800", "あ" * 50_000, "9" * 2000 + "時", "「" * 2000, "{subject}{0}"], ids=range(6)
)
async def test_odd_messages_cause_no_error(text):
    talk = [replace(message, text=message.text + text) for message in chat(MUDDLE)]

    assert Reason.ERROR not in [decision.reason for decision in await decisions(talk)]
