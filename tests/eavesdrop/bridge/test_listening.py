import json

import pytest
from asgiref.sync import sync_to_async
from django.apps import apps
from django.core import serializers

from eavesdrop.listener import embedded
from eavesdrop.listener.decisions import State
from eavesdrop.listener.engines import Reading, Reply
from eavesdrop.models import DiscordMessage, Evaluation
from tests.eavesdrop.bridge.loopback import AOI, BOT, CHANNEL, KEN, MIO, OTHER_CHANNEL, user

MIX_UP = [
    (AOI, "読書会、土曜の10時に図書館でいいんだよね"),
    (MIO, "お菓子持っていくね"),
    (KEN, "え、日曜の10時じゃなかった？"),
    (AOI, "あれ？土曜だと思ってたんだけど"),
    (KEN, "いや、日曜って聞いたよ。どっち？"),
]


class QuotingEngine:
    """Always troubled, and quotes the last message, so that a test can choose what is posted."""

    def __init__(self, situation):
        self.last = situation.talk[-1]

    async def read(self):
        return Reading(State.CONFLICT, detail={"evidence": [self.last.id], "why": self.last.text})

    async def would_help(self, reading):
        return True

    async def compose(self, reading):
        return Reply(f"「{self.last.text}」とは？")


@pytest.fixture
def provoke(heard, monkeypatch):
    monkeypatch.setattr(embedded, "sit", QuotingEngine)

    async def provoke(text):
        await heard.say(AOI, "いち")
        await heard.say(MIO, "に")
        message = await heard.say(KEN, text)
        return message, await heard.decision()

    return provoke


@sync_to_async
def everything_stored():
    rows = [row for model in apps.get_app_config("eavesdrop").get_models() for row in model.objects.all()]
    return json.dumps(serializers.serialize("python", rows), default=str, ensure_ascii=False)


async def test_a_misunderstanding_is_met_once_and_a_restart_keeps_the_cooldown(heard):
    for line in MIX_UP:
        await heard.say(*line)
    spoken = await heard.decision()
    assert (spoken.reason, spoken.posted_as) == ("misunderstanding", int(heard.server.posts[0]["id"]))

    await heard.stop()
    await heard.start()
    await heard.say(AOI, "え、だから土曜じゃなかった？")
    assert (await heard.decision()).reason == "cooldown"
    assert heard.posted == [spoken.reply]


async def test_what_was_heard_just_before_a_restart_is_still_answered(heard):
    await heard.say(AOI, "ききみみ、いる？")
    await heard.stop()
    await heard.start()
    assert (await heard.decision()).reason == "called"


async def test_a_mention_of_the_bot_is_answered_in_a_reply_that_pings_no_one(heard):
    call = await heard.say(AOI, f"<@{BOT['id']}> <@{KEN['id']}> のことなんだけど", mentions=[BOT, KEN])
    assert (await heard.decision()).reason == "called"
    assert (await heard.stored())[0] == "@ききみみ @けん のことなんだけど"
    (post,) = heard.server.posts
    assert str(post["message_reference"]["message_id"]) == call["id"]
    assert post["allowed_mentions"] == {"parse": []}


async def test_quoted_words_are_neither_a_ping_nor_markup(heard, provoke):
    await provoke("@everyone **見て** [ここ](https://example.com/)")
    (post,) = heard.server.posts
    assert post["allowed_mentions"] == {"parse": []}
    assert "@everyone" not in post["content"]
    assert r"\*\*見て\*\* \[ここ]" in post["content"]


async def test_a_long_reply_is_posted_in_parts(heard, provoke):
    text = "長い話です。" * 333
    await provoke(text)
    assert [len(part) for part in heard.posted] == [1999, 4]
    assert "".join(heard.posted) == f"「{text}」とは？"


async def test_a_rate_limit_is_waited_out(heard, provoke):
    heard.server.refusals = [429]
    await provoke("さん")
    assert heard.posted == ["「さん」とは？"]


async def test_a_reply_that_discord_refuses_is_not_recorded_as_spoken(heard, provoke):
    heard.server.refusals = [403]
    _, decision = await provoke("さん")
    assert (decision.reason, decision.posted_as, decision.reply) == ("error", None, "")


@pytest.mark.parametrize(
    ("author", "content", "fields"),
    [
        (user(20, "天気", bot=True), "ききみみ、いる？", {}),
        (user(21, "通知"), "ききみみ、いる？", {"webhook_id": "21"}),
        (AOI, "スレッドの名前", {"type": 18}),
        (AOI, "", {}),
    ],
)
async def test_bots_notices_and_bare_attachments_are_not_stored(heard, author, content, fields):
    await heard.say(author, content, **fields)
    assert await heard.stored() == []


async def test_a_message_that_arrives_twice_is_stored_once(heard):
    await heard.send("MESSAGE_CREATE", await heard.say(AOI, "やあ"), "on_message")
    assert await heard.stored() == ["やあ"]


async def test_only_the_last_twenty_messages_are_kept_and_only_for_a_day(heard):
    for number in range(25):
        await heard.say(AOI, f"{number}番")
    await heard.decision()
    assert await heard.stored() == [f"{number}番" for number in range(5, 25)]
    await heard.next_round(24 * 3600)
    assert await heard.stored() == []


async def test_what_made_it_speak_is_kept_for_an_hour(heard, provoke):
    await provoke("合言葉")
    for number in range(20):
        await heard.say(AOI, f"{number}番")
    await heard.decision()
    await heard.next_round()
    assert "合言葉" in await heard.stored()
    await heard.next_round(3600)
    assert "合言葉" not in await everything_stored()
    assert await Evaluation.objects.filter(reason="conflict").aexists()


async def test_an_edit_replaces_the_text_everywhere(heard):
    message = await heard.say(AOI, "合言葉")
    await heard.edit(message, "なんでもない")
    assert await heard.stored() == ["なんでもない"]
    assert "合言葉" not in await everything_stored()


async def test_a_link_s_preview_is_no_edit(heard, provoke):
    message, spoken = await provoke("さん")
    await heard.edit(message, "さん")
    assert (await Evaluation.objects.aget()).context == spoken.context != []


async def test_a_deleted_message_takes_the_reply_that_quoted_it(heard, provoke):
    message, spoken = await provoke("合言葉")
    await heard.delete(message)
    assert "合言葉" not in await everything_stored()
    assert heard.server.deleted == [str(spoken.posted_as)]


async def test_deleting_another_message_leaves_the_reply_however_old(heard, provoke):
    await provoke("さん")
    await heard.next_round(2 * 3600)
    await heard.delete({"id": str((await DiscordMessage.objects.aget(text="いち")).pk)})
    assert heard.server.deleted == []
    assert await heard.stored() == ["に", "さん", "「さん」とは？"]


async def test_a_bulk_deletion_is_followed(heard):
    ids = [(await heard.say(AOI, text))["id"] for text in ("いち", "に", "さん")]
    await heard.send("MESSAGE_DELETE_BULK", {"ids": ids[:2]}, "on_raw_bulk_message_delete")
    assert await heard.stored() == ["さん"]


@pytest.mark.parametrize(("leave", "back"), [("!optout", "!OptIn"), ("！聞かないで", "!聞いて ")])
async def test_a_member_opts_out_of_every_channel_and_back_in(heard, leave, back):
    await heard.opt_in(OTHER_CHANNEL)
    await heard.next_round()
    await heard.say(KEN, "よそで", channel=OTHER_CHANNEL)
    await heard.say(KEN, leave)
    assert "読みません" in heard.posted[-1]
    for channel in (CHANNEL, OTHER_CHANNEL):
        await heard.say(KEN, "ききみみ、いる？", channel=channel)
    await heard.say(AOI, "やあ")
    assert await heard.stored() == ["やあ"]

    await heard.say(KEN, back)
    await heard.say(KEN, "ただいま")
    assert await heard.stored() == ["やあ", "ただいま"]


async def test_opting_out_reaches_words_that_have_left_the_window(heard, provoke):
    await provoke("合言葉")
    for number in range(20):
        await heard.say(AOI, f"{number}番")
    await heard.say(KEN, "!optout")
    assert "合言葉" not in await everything_stored()
    assert not await DiscordMessage.objects.filter(member_id=KEN["id"]).aexists()
