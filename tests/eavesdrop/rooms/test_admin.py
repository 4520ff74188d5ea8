import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from eavesdrop.models import Listener, Message, Report, Room
from eavesdrop.services.messages import report_message
from tests.support.clock import START
from tests.support.rooms import client_of, say

REPORTS = "/admin/eavesdrop/report/"


@pytest.fixture
def report(room, owner, friend):
    say(room, owner, "<i>前置き</i>")
    report_message(
        room.pk, owner.pk, message_id=say(room, friend, "ひどい言葉"), reason="暴言です", now=START
    )
    return Report.objects.get()


def act(client, action, report):
    return client.post(REPORTS, {"action": action, "_selected_action": report.pk}, follow=True)


def test_staff_see_a_report_with_what_led_up_to_it(staff_client, report):
    assert "暴言です" in staff_client.get(REPORTS).text
    shown = staff_client.get(f"{REPORTS}{report.pk}/change/").text
    assert ("ひどい言葉" in shown, "&lt;i&gt;前置き" in shown) == (True, True)


@pytest.mark.parametrize(("action", "left"), [("delete_messages", ""), ("dismiss", "ひどい言葉")])
def test_settling_a_report_closes_it_and_drops_its_copy(staff_client, report, action, left):
    assert "Reports closed: 1" in act(staff_client, action, report).text

    assert Report.objects.values_list("is_open", "quote", "message__text").get() == (False, "", left)


def test_staff_who_may_only_look_settle_nothing(stranger, report):
    stranger.is_staff = True
    stranger.save()
    stranger.user_permissions.add(
        Permission.objects.get(content_type__app_label="eavesdrop", codename="view_report")
    )

    act(client_of(stranger), "delete_messages", report)

    assert Report.objects.get().is_open


def test_a_change_by_staff_is_news_to_the_room(staff_client, room):
    before, address = Room.objects.get().seq, reverse("admin:eavesdrop_room_change", args=[room.pk])
    assert "けん" in staff_client.get(address).text
    inline = {"members-TOTAL_FORMS": 0, "members-INITIAL_FORMS": 0}

    staff_client.post(address, {"name": "改名", "retention_days": 30, **inline})

    assert Room.objects.values_list("name", "seq").get() == ("改名", before + 1)


def test_staff_delete_a_room_with_its_listener_and_reports(staff_client, room, report):
    assert "週末の相談" in staff_client.get("/admin/eavesdrop/room/").text

    staff_client.post(reverse("admin:eavesdrop_room_delete", args=[room.pk]), {"post": "yes"})

    assert [model.objects.count() for model in (Room, Listener, Message, Report)] == [0] * 4


def test_staff_can_delete_a_player_who_has_been_reported(staff_client, friend, report):
    staff_client.post(reverse("admin:players_player_delete", args=[friend.pk]), {"post": "yes"})

    assert list(Message.objects.values_list("author", flat=True)) == ["あおい"]


def test_staff_browse_decisions(staff_client, room):
    room.listener.evaluations.create(at=START, first_read=1, last_read=1, reason="cooldown", judge="embedded")

    assert "cooldown" in staff_client.get("/admin/eavesdrop/evaluation/").text
