import pytest
from asgiref.sync import sync_to_async
from django.urls import reverse

from convdash.players.personal_data import delete_player
from eavesdrop.models import Member, Message, Report, Room
from eavesdrop.services.rooms import open_room
from tests.support.clock import START
from tests.support.rooms import say


@pytest.fixture
async def host(seats, room, owner):
    return await seats.take(room, owner)


@pytest.fixture
async def visitor(seats, room, friend):
    return await seats.take(room, friend, process=seats.another_process())


@pytest.fixture
def elsewhere(stranger):
    other = open_room(stranger, name="別室", member_name="れん", now=START)
    return Message.objects.get(pk=say(other, stranger, "別室の秘密"))


async def post(seat, page, room, **form):
    return await sync_to_async(seat.client.post)(reverse(f"eavesdrop:{page}", args=[room.pk]), form)


async def test_a_mute_holds_on_an_open_socket_until_it_is_lifted(host, visitor, place):
    await host.ask("moderate", member=place.pk, measure="mute")
    assert (await visitor.next("room"))["members"][1]["is_muted"]
    await visitor.ask("say", key="a", text="聞こえる？")
    assert (await visitor.error())["code"] == "muted"

    await host.ask("moderate", member=place.pk, measure="unmute")
    await visitor.next("room")
    await visitor.write("戻りました")

    assert (await host.message())["text"] == "戻りました"


async def test_a_ban_closes_open_sockets_and_keeps_them_closed(seats, room, friend, host, visitor, place):
    await host.ask("moderate", member=place.pk, measure="ban")

    assert await visitor.close_code() == 4404
    assert [member["name"] for member in (await host.next("room"))["members"]] == ["あおい"]
    assert (await seats.take(room, friend)).first["code"] == "not_found"


async def test_only_the_owner_moderates_deletes_for_others_and_draws_topics(host, visitor):
    message = await host.write("消さないで")

    await visitor.ask("moderate", member=host.first["you"], measure="ban")
    await visitor.ask("delete", message=message["id"])
    await visitor.ask("topic")

    assert [(await visitor.error())["code"] for _ in range(3)] == ["forbidden"] * 3


async def test_an_owner_cannot_ban_themselves(host):
    await host.ask("moderate", member=host.first["you"], measure="ban")

    assert (await host.error())["code"] == "no_such_member"


async def test_nothing_reaches_into_another_room(host, elsewhere):
    await host.ask("delete", message=elsewhere.pk)
    await host.ask("report", message=elsewhere.pk)
    await host.ask("moderate", member=elsewhere.member_id, measure="ban")
    await host.ask("block", member=elsewhere.member_id)

    assert [(await host.error())["code"] for _ in range(4)] == ["no_such_message"] * 2 + [
        "no_such_member"
    ] * 2
    assert (await host.write("引用", reply_to=elsewhere.pk))["reply_to"] is None


@pytest.mark.parametrize("by_owner", [True, False])
async def test_a_deleted_message_is_gone_at_once_and_from_quotes(seats, room, owner, host, visitor, by_owner):
    message = await visitor.write("電話番号は内緒")
    await host.write("了解", reply_to=message["id"])

    await (host if by_owner else visitor).ask("delete", message=message["id"])

    assert (await host.next("deleted"))["ids"] == (await visitor.next("deleted"))["ids"] == [message["id"]]
    deleted, reply = (await seats.take(room, owner)).first["messages"]
    assert (deleted["is_deleted"], deleted["text"], reply["reply_to"]["text"]) == (True, "", "")


async def test_a_block_hides_past_and_new_words_from_the_blocker_alone(host, visitor, place):
    await visitor.write("前の発言")
    await host.ask("block", member=place.pk)
    (past,) = (await host.page())["messages"]

    assert (await visitor.write("後の発言"))["text"] == "後の発言"
    assert [(one["is_blocked"], one["text"]) for one in (past, await host.message())] == [(True, "")] * 2

    await host.ask("block", member=place.pk, is_blocked=False)
    assert [one["text"] for one in (await host.page())["messages"]] == ["前の発言", "後の発言"]


async def test_a_report_is_made_once_and_survives_the_messages_deletion(host, visitor):
    message = await host.write("ひどい言葉")
    for _ in range(2):
        await visitor.ask("report", message=message["id"], reason="暴言\x00です")
        await visitor.next("reported")
    await host.ask("delete", message=message["id"])
    await host.next("deleted")

    assert await Report.objects.values_list("reason", "quote").aget() == ("暴言です", "ひどい言葉")


async def test_a_new_topic_reaches_everyone(host, visitor):
    await host.ask("topic")

    assert (await visitor.next("room"))["room"]["topic"] not in ("", "どこへ行く？")


async def test_everyone_is_told_at_once_when_text_starts_going_outside(room, host, visitor, outside_model):
    listener = {"is_on": "on", "name": "みみこ", "interval_minutes": 3, "uses_llm": "on"}
    form = {f"listener-{name}": value for name, value in listener.items()}

    await post(host, "settings", room, name="新しい名前", retention_days=7, **form)

    told = await visitor.next("room")
    assert told["listener"] == {
        "name": "みみこ",
        "is_on": True,
        "llm": {"model": "gpt-4o-mini", "host": "127.0.0.1"},
    }
    assert told["room"] == {"name": "新しい名前", "topic": "", "retention_days": 7}


async def test_leaving_closes_ones_other_tabs(room, visitor, place):
    await post(visitor, "leave", room)

    assert await visitor.close_code() == 4404
    assert (await Member.objects.aget(pk=place.pk)).status == "left"


async def test_deleting_the_room_closes_every_socket(room, host, visitor):
    await host.write("さようなら")

    await post(host, "close", room)

    assert (await host.close_code(), await visitor.close_code()) == (4404, 4404)
    assert (await Room.objects.acount(), await Message.objects.acount()) == (0, 0)


async def test_a_deleted_accounts_words_leave_open_pages(friend, host, visitor):
    await visitor.write("消えてほしい")
    await host.message()

    await sync_to_async(delete_player)(friend)

    assert ((await host.page())["messages"], await visitor.close_code()) == ([], 4401)
