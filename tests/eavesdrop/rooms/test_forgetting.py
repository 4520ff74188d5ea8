import json
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.core import serializers
from django.core.serializers.json import DjangoJSONEncoder

from convdash.players.personal_data import delete_player, export_player
from eavesdrop.live.chores import expire
from eavesdrop.models import CachedVerdict, Evaluation, Listener, Message, Presence, Report, Room
from eavesdrop.services import members, messages, presence, retention
from eavesdrop.services.rooms import open_room
from tests.support.clock import START, at
from tests.support.rooms import say

DAY = 24 * 60 * 60


@pytest.fixture
def noted(room, owner, friend):
    """A secret of the friend's, which the listener has read, saved, explained, cached and quoted."""
    secret, other = say(room, friend, "合言葉はみかん"), say(room, owner, "なんのこと？")
    quote = Message.objects.create(room=room, author="ききみみ", text="「みかん」とは？", at=START)
    room.listener.evaluations.create(
        at=START,
        first_read=secret,
        last_read=other,
        reason="misunderstanding",
        posted_as=quote.pk,
        reply=quote.text,
        detail={"why": "みかんの話", "evidence": [secret]},
        context=[{"id": secret, "text": "合言葉はみかん"}, {"id": other, "text": "なんのこと？"}],
    )
    room.listener.verdicts.create(key="k", verdict="みかんの話", expires_at=at(300))
    return secret, other


def everything():
    rows = [row for model in (Message, Evaluation, CachedVerdict, Report) for row in model.objects.all()]
    return serializers.serialize("json", rows)


def expire_all(now):
    retention.tidy(now)
    for room_id in retention.rooms_with_expired_messages(now):
        while retention.expire_batch(room_id, now=now):
            pass


def test_no_trace_of_a_deleted_message_is_left_but_the_cooldown_is(room, friend, noted):
    assert "みかん" in everything()

    messages.delete_message(room.pk, friend.pk, message_id=noted[0])

    assert "みかん" not in everything()
    assert Evaluation.objects.get().posted_as is not None


def test_the_listeners_message_stays_when_it_did_not_draw_on_the_deleted_one(room, owner, noted):
    news = messages.delete_message(room.pk, owner.pk, message_id=noted[1])

    assert news.event["ids"] == [noted[1]]
    assert "なんのこと" not in everything()


def test_messages_and_all_about_them_go_after_ninety_days(room, owner, noted, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    messages.report_message(room.pk, owner.pk, message_id=noted[0], reason="", now=START)
    later = say(room, owner, "新しい話", now=at(DAY), reply_to=noted[0])
    expire_all(at(90 * DAY))
    assert Message.objects.count() == 4

    expire_all(at(90 * DAY + 1))

    assert [(message.pk, message.reply_to) for message in Message.objects.all()] == [(later, None)]
    assert (Evaluation.objects.count(), Report.objects.count()) == (0, 0)


def test_a_later_decision_loses_what_it_noted_of_expired_messages(room, owner, noted):
    later = say(room, owner, now=at(DAY))
    room.listener.evaluations.create(
        at=at(DAY), first_read=noted[0], last_read=later, detail={"why": "みかん"}
    )

    expire_all(at(90 * DAY + 1))

    assert Evaluation.objects.get().detail == {}


def test_each_room_keeps_its_own_time(room, owner):
    brief = open_room(owner, name="一日だけ", member_name="あおい", now=START)
    Room.objects.filter(pk=brief.pk).update(retention_days=1)
    kept, _ = say(room, owner), say(brief, owner)

    expire_all(at(2 * DAY))

    assert Message.objects.get().pk == kept


def test_saved_context_lasts_an_hour(noted):
    retention.tidy(START + timedelta(hours=1, seconds=1))

    assert Evaluation.objects.get().context == []


def test_a_killed_servers_people_stop_being_present(room, owner):
    assert presence.arrive(room.pk, owner.pk, socket="ghost", now=START).event["members"]

    assert presence.who_is_here(room.pk, START + presence.LIFE).event["members"] == []
    retention.tidy(START + presence.LIFE)
    assert not Presence.objects.exists()


async def test_the_chore_tells_open_pages_what_has_expired(seats, clock, room, owner):
    old = await sync_to_async(say)(room, owner, now=at(-91 * DAY))
    seat = await seats.take(room, owner)

    await expire(clock)

    assert (await seat.next("expired"))["up_to"] == old


def test_an_export_holds_ones_own_words_and_no_one_elses(room, owner, friend, noted):
    messages.report_message(room.pk, friend.pk, message_id=noted[1], reason="失礼", now=START)
    members.set_blocked(room.pk, friend.pk, member_id=room.members.get(player=owner).pk, is_blocked=True)

    exported = export_player(friend)["rooms"]

    assert [message["text"] for message in exported["messages"]] == ["合言葉はみかん"]
    assert (exported["memberships"][0]["room_name"], exported["blocked"]) == ("週末の相談", ["あおい"])
    assert exported["reports"][0]["reason"] == "失礼"
    assert "なんのこと" not in json.dumps(exported, cls=DjangoJSONEncoder, ensure_ascii=False)


def test_deleting_an_account_erases_its_words_everywhere(room, owner, friend, noted):
    messages.report_message(room.pk, owner.pk, message_id=noted[0], reason="", now=START)

    delete_player(friend)

    assert "みかん" not in everything()
    assert "なんのこと" in everything()


def test_a_deleted_owners_room_passes_on_without_their_llm(room, owner, friend):
    Listener.objects.update(sponsor=owner)

    delete_player(owner)

    assert Room.objects.values_list("owner", "listener__sponsor").get() == (friend.pk, None)


def test_a_deleted_owners_room_goes_too_if_no_one_is_left(room, owner, friend, noted):
    members.leave(room.pk, friend.pk)

    delete_player(owner)

    assert (Room.objects.count(), Listener.objects.count(), everything()) == (0, 0, "[]")
