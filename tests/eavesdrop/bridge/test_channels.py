import asyncio

import discord
import pytest

from eavesdrop.models import DiscordChannel
from tests.eavesdrop.bridge.loopback import AOI, CHANNEL, OTHER_CHANNEL


async def test_the_bridge_asks_for_no_intent_but_messages_and_their_channels(heard):
    assert {name for name, is_on in discord.Intents(heard.server.intents) if is_on} == {
        "guilds",
        "guild_messages",
        "message_content",
    }


async def test_a_channel_that_is_not_opted_in_is_neither_read_nor_spoken_in(heard):
    await heard.say(AOI, "ききみみ、いる？", channel=OTHER_CHANNEL)
    await heard.say(AOI, "!optout", channel=OTHER_CHANNEL)
    assert await heard.stored() == heard.posted == []


async def test_a_channel_is_told_once_however_often_the_bridge_starts(guild):
    await guild.opt_in()
    await guild.start()
    guild.server._by_nonce.clear()
    await guild.next_round()
    await guild.stop()
    await guild.start()
    (announcement,) = guild.posted
    assert all(words in announcement for words in ("ききみみ", "!聞かないで", "送ることはありません"))
    assert str(await DiscordChannel.objects.aget()) == "読書会 #雑談"


async def test_an_announcement_that_was_sent_but_not_recorded_is_not_shown_again(heard):
    await DiscordChannel.objects.aupdate(announced_at=None)
    await heard.next_round()
    assert heard.posted == []
    assert (await DiscordChannel.objects.aget()).announced_at


async def test_nothing_is_read_before_the_announcement(guild):
    await guild.start()
    await guild.opt_in(language="en")
    await guild.say(AOI, "まえ")
    await guild.next_round()
    await guild.say(AOI, "あと")
    assert "`!optout`" in guild.posted[0]
    assert await guild.stored() == ["あと"]


async def test_members_are_told_before_their_text_goes_to_an_llm(heard, owner, endpoint, settings):
    settings.LLM_BASE_URL = endpoint.url
    await heard.say(AOI, "内緒の話")
    await heard.decision()
    await heard.opt_in(sponsor_id=owner.pk)
    await heard.say(AOI, "ききみみ、聞いてた？")
    await heard.next_round()
    assert "外部のAIサービス（127.0.0.1）" in heard.posted[0]
    assert await heard.stored() == endpoint.requests == []


async def test_a_channel_that_is_switched_off_keeps_and_reads_nothing(heard):
    await heard.say(AOI, "まえ")
    await heard.opt_in(is_on=False)
    await heard.say(AOI, "あと")
    assert await heard.stored() == []


@pytest.mark.parametrize(("channel", "trouble"), [(CHANNEL, "forbidden"), (404, "unseen")])
async def test_staff_are_shown_why_a_channel_is_not_heard(guild, channel, trouble):
    guild.server.refusals = [403]
    await guild.opt_in(channel)
    await guild.start()
    await guild.say(AOI, "やあ", channel=channel)
    assert (await DiscordChannel.objects.aget()).trouble == trouble
    assert await guild.stored() == []


async def test_one_channel_s_failure_holds_up_no_other_and_is_tried_again(guild):
    guild.server.refusals = [400]
    await guild.opt_in(CHANNEL)
    await guild.opt_in(OTHER_CHANNEL)
    await guild.start()
    assert len(guild.posted) == 1
    await guild.next_round()
    assert {int(post["channel_id"]) for post in guild.server.posts} == {CHANNEL, OTHER_CHANNEL}


async def test_it_goes_on_listening_after_a_dropped_connection(heard):
    resumed = asyncio.ensure_future(heard.bridge.wait_for("resumed", timeout=20))
    await heard.server.socket.close(code=4000)
    await resumed
    await heard.say(AOI, "ただいま")
    assert await heard.stored() == ["ただいま"]
