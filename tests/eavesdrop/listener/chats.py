"""Chats that are not among the training scenarios, and ways to play them."""

from datetime import UTC, datetime, timedelta

from eavesdrop.listener.deciding import decide
from eavesdrop.listener.decisions import MemoryVerdicts
from eavesdrop.listener.replay import replay
from eavesdrop.listener.talk import Message, Situation

START = datetime(2026, 4, 1, 9, tzinfo=UTC)

QUARREL = """
みき: 部室の掃除、終わったよ
けん: おつかれ
みき: けんは今日も来なかったね
けん: は？いちいち嫌味言うなよ、うざいな
みき: 毎回サボってるくせに逆ギレしないで
けん: お前だって先週いなかっただろ、偉そうに
みき: もういい、あんたには二度と頼まない
"""
OTHER_QUARREL = """
みき: 温泉旅行の宿、予約しておいたよ
けん: 露天風呂あるといいな
みき: 夕食は懐石にした
けん: なんで勝手に決めるんだよ。ほんと自己中だな
みき: 何も調べなかった人に言われたくないんだけど
けん: その上から目線が腹立つんだよ
みき: じゃあ来なければ？
"""
MUDDLE = """
あや: 陶芸教室、申し込んだよ
そう: ありがとう
あや: じゃあ火曜に駅でね
そう: えっ、木曜じゃなかったっけ？
あや: あれ、火曜って聞いてたんだけど
りの: 待って、結局どっちなの？
そう: 話が合わないな、どういうこと？
"""
OTHER_MUDDLE = """
あや: 陶芸教室の材料費も集めるね
そう: はーい
あや: 2000円お願い
そう: え、3500円じゃなかった？
あや: あれ、2000円だと思ってたけど
りの: ん？どっちが正しいの？
"""
REQUEST = """
なお: 今日はよく晴れたね
ゆい: 布団干したよ
まさ: ミシンの糸がすぐ絡まるんだけど、直し方わかる人いない？
なお: ごめん、使ったことないや
ゆい: 私もさっぱりわからない
まさ: 明日までに縫わなきゃいけないのに、どうしよう
まさ: 誰かいないかな…
"""
GOODBYE = """
あや: 今日は楽しかったね
そう: うん、また行こう
あや: そろそろ寝るね
そう: おやすみー
りの: おやすみ、また明日
"""
CALM = """
なお: 駅前に新しいパン屋ができたね
ゆい: クロワッサンがおいしかったよ
まさ: いいな、今度行ってみる
なお: 朝早くから開いてるみたい
ゆい: コーヒーも飲めるよ
まさ: 散歩のついでにちょうどいいね
"""


def chat(script, *, after=(), minutes=0, pace=10):
    """The script's messages, following those of ``after`` by some minutes."""
    start = after[-1].at + timedelta(minutes=minutes, seconds=pace) if after else START
    lines = [line.strip().split(": ", 1) for line in script.strip().splitlines()]
    return [
        *after,
        *(
            Message(len(after) + n, start + timedelta(seconds=n * pace), author, text, is_bot=author == "bot")
            for n, (author, text) in enumerate(lines)
        ),
    ]


def last_lines(script, count):
    return "\n".join(script.strip().splitlines()[-count:])


async def decisions(messages, **options):
    return [decision async for _, decision in replay(messages, **options)]


async def spoken(messages, **options):
    return [decision for decision in await decisions(messages, **options) if decision.speak]


async def decide_on(messages, *, llm=None, verdicts=None, **situation):
    situation = Situation(messages, **{"now": messages[-1].at, **situation})
    return await decide(situation, verdicts=verdicts or MemoryVerdicts(), llm=llm)
