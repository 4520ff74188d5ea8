import json

import pytest
from asgiref.sync import sync_to_async

from convdash.hosting.server import MAX_FRAME_BYTES
from eavesdrop.models import Message
from eavesdrop.services import reading
from eavesdrop.services.presence import HEARTBEAT
from eavesdrop.services.talking import RATE, RATE_PERIOD
from tests.support.clock import at
from tests.support.rooms import say


@sync_to_async
def fill(room, player, count, text=""):
    return [say(room, player, text or str(n), now=at(2 * n - 5000)) for n in range(count)]


def ids(frame):
    return [message["id"] for message in frame["messages"]]


async def test_a_connection_begins_with_the_room_its_listener_and_its_members(seats, room, friend, place):
    first = (await seats.take(room, friend)).first

    assert first["room"] == {"name": "週末の相談", "topic": "どこへ行く？", "retention_days": 90}
    assert first["listener"] == {"name": "ききみみ", "is_on": True, "llm": None}
    assert [(one["name"], one["is_owner"]) for one in first["members"]] == [("あおい", True), ("けん", False)]
    assert first["you"] == place.pk
    assert "player" not in json.dumps(first)


async def test_a_message_is_stored_before_anyone_is_shown_it_in_any_process(seats, room, owner, friend):
    reader = await seats.take(room, friend, process=seats.another_process())
    await (await seats.take(room, owner)).ask("say", key="a", text="  <b>一行目</b>\r\n\n\n\n二\x00行目 ")

    shown = await reader.message()

    assert shown["text"] == (await Message.objects.aget(pk=shown["id"])).text == "<b>一行目</b>\n\n二行目"
    assert (shown["author"], "key" in shown) == ("あおい", False)


async def test_sending_again_after_a_reconnect_stores_and_shows_it_once(seats, room, owner, friend):
    reader, writer = await seats.take(room, friend), await seats.take(room, owner)
    first = await writer.write("一度だけ")
    await seats.leave(writer)

    writer = await seats.take(room, owner)
    await writer.ask("say", key=first["key"], text="一度だけ")

    assert (await writer.next("repeat"))["id"] == first["id"]
    await writer.write("次")
    assert [(await reader.message())["text"] for _ in range(2)] == ["一度だけ", "次"]


async def test_a_reconnect_brings_all_that_was_missed_in_order(seats, room, owner, friend):
    sent = await fill(room, owner, reading.PAGE + 20)

    first = (await seats.take(room, friend, query=f"since={sent[4]}")).first

    assert (ids(first), first["has_earlier"]) == (sent[4:], True)


@pytest.mark.parametrize("query", ["since=x", "since=" + "9" * 30, "lang=xx&since="])
async def test_a_query_that_makes_no_sense_is_ignored(seats, room, owner, query):
    sent = await fill(room, owner, 2)

    assert ids((await seats.take(room, owner, query=query)).first) == sent


async def test_history_is_read_a_page_at_a_time(seats, room, owner):
    sent = await fill(room, owner, reading.PAGE + 3)
    seat = await seats.take(room, owner)

    await seat.ask("history", before=ids(seat.first)[0])
    earlier = await seat.page()

    assert ids(earlier) + ids(seat.first) == sent
    assert (seat.first["has_earlier"], earlier["has_earlier"]) == (True, False)


async def test_a_page_of_the_longest_messages_comes_in_frames_that_the_server_can_send(seats, room, owner):
    sent = await fill(room, owner, 20, "𠮷" * 2000)
    seat = await seats.take(room, owner)

    await seat.ask("history", before=sent[-1] + 1)
    frames = [await seat.frame()]
    while frames[-1]["type"] != "history":
        frames.append(await seat.frame())

    assert [message["id"] for frame in frames for message in frame.get("messages", ())] == sent
    assert max(len(json.dumps(frame, ensure_ascii=False).encode()) for frame in frames) < MAX_FRAME_BYTES / 32


async def test_news_that_the_layer_dropped_is_made_good_by_the_next(seats, room, owner, friend):
    reader = await seats.take(room, friend)
    await sync_to_async(say)(room, owner, "届かなかった")

    await (await seats.take(room, owner)).write("届いた")

    assert [message["text"] for message in (await reader.page())["messages"]] == ["届かなかった", "届いた"]


async def test_the_last_news_if_dropped_is_made_good_at_the_heartbeat(seats, clock, room, owner, friend):
    reader = await seats.take(room, friend)
    await reader.next("presence")
    lost = await sync_to_async(say)(room, owner)

    clock.advance(HEARTBEAT.total_seconds())

    assert ids(await reader.page()) == [lost]


async def test_a_reply_quotes_the_start_of_what_it_answers(seats, room, owner, friend):
    asked = await (await seats.take(room, owner)).write("あ" * 100)

    quoted = (await (await seats.take(room, friend)).write("うん", reply_to=asked["id"]))["reply_to"]

    assert (quoted["id"], quoted["author"], quoted["text"]) == (asked["id"], "あおい", "あ" * 59 + "…")


async def test_presence_follows_a_members_last_tab(seats, room, owner, friend, place):
    watcher = await seats.take(room, owner)
    (alone,) = (await watcher.next("presence"))["members"]
    tabs = [await seats.take(room, friend, process=seats.another_process()) for _ in range(2)]
    for tab in tabs:
        await tab.next("presence")
        await seats.leave(tab)

    seen = [(await watcher.next("presence"))["members"] for _ in range(4)]

    assert seen == [[alone, place.pk]] * 3 + [[alone]]


async def test_typing_reaches_the_others_and_no_more_often_than_is_useful(seats, room, owner, friend, place):
    reader, writer = await seats.take(room, owner), await seats.take(room, friend)
    for _ in range(3):
        await writer.ask("typing")
    await writer.write("おまたせ")

    frames = [await reader.frame()]
    while frames[-1]["type"] != "message":
        frames.append(await reader.frame())

    assert [frame for frame in frames if frame["type"] == "typing"] == [
        {"type": "typing", "member": place.pk}
    ]


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [(" \n\u200b", "empty", "Type a message"), ("あ" * 2001, "too_long", "this one has 2001")],
    ids=["empty", "too long"],
)
async def test_a_refusal_names_its_cause_and_its_message(seats, room, owner, text, code, cause):
    seat = await seats.take(room, owner)

    await seat.ask("say", key="mine", text=text)
    error = await seat.error()

    assert (error["code"], error["key"], await Message.objects.acount()) == (code, "mine", 0)
    assert cause in error["message"]


async def test_the_rate_is_a_members_own_across_tabs(seats, clock, room, owner, friend):
    tabs = [await seats.take(room, owner, query="lang=ja"), await seats.take(room, owner)]
    for number in range(RATE):
        await tabs[number % 2].write("連投")

    await tabs[0].ask("say", key="over", text="連投")

    assert (await tabs[0].error())["message"] == "送信が速すぎます。数秒待ってください。"
    await (await seats.take(room, friend)).write("こちらは書ける")
    clock.advance(RATE_PERIOD.total_seconds())
    await tabs[0].write("また書ける")


@pytest.mark.parametrize(
    "frame",
    [
        {"type": "say", "text": "鍵なし"},
        {"type": "say", "key": "\x00", "text": "あ"},
        {"type": "delete", "message": 2**63},
        {"type": "moderate", "member": 1, "measure": "crown"},
    ],
)
async def test_a_malformed_frame_leaves_the_socket_working(seats, room, owner, frame):
    seat = await seats.take(room, owner)

    await seat.send_json_to(frame)

    assert (await seat.error())["code"] == "malformed"
    assert (await seat.write("まだ話せる"))["text"] == "まだ話せる"


@pytest.mark.parametrize("is_logged_in", [True, False])
async def test_to_a_stranger_the_socket_does_not_exist(seats, room, owner, stranger, is_logged_in):
    await sync_to_async(say)(room, owner, "内緒の話")

    seat = await seats.take(room, stranger if is_logged_in else None)

    assert (seat.first["code"], seat.first["messages"], await seat.close_code()) == ("not_found", [], 4404)


async def test_after_logging_out_a_socket_can_no_longer_write(seats, room, owner):
    seat = await seats.take(room, owner)
    await sync_to_async(seat.client.logout)()

    await seat.ask("say", key="late", text="まだいる？")

    assert (await seat.close_code(), await Message.objects.acount()) == (4401, 0)


async def test_after_logging_out_a_socket_that_only_reads_is_closed_too(seats, clock, room, owner):
    seat = await seats.take(room, owner)
    await seat.next("presence")
    await sync_to_async(seat.client.logout)()

    clock.advance(HEARTBEAT.total_seconds())

    assert await seat.close_code() == 4401
