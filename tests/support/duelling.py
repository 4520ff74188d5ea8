"""Playing duels through the services, with verdicts that the test chooses."""

from datetime import timedelta

from django.test import Client

from game.duels.referee import Call
from game.duels.topics import all_topics
from game.models import Seat
from game.services.duels import invitations
from game.services.duels.lines import accept_line, record_call
from game.services.duels.matches import snapshot
from game.services.duels.presence import check_in
from game.services.turns import Reply
from tests.support.clock import START
from tests.support.playing import REPLY, ruling
from tests.support.sockets import PATIENCE

TOPIC = next(topic for topic in all_topics() if topic.slug == "best-meal")


def seat(first, second, *, now=START):
    """A duel that waits for its players to be ready. Whatever the lots said, ``first`` opens, on food."""
    duel = invitations.invite(first.pk, now=now)
    duel.subject = TOPIC.model_dump(mode="json")
    duel.save()
    duel.seats.update(position=0)
    return invitations.accept(duel, second.pk, now=now)


def begin(first, second, *, now=START):
    duel = seat(first, second, now=now)
    for player in (first, second):
        check_in(duel.pk, player.pk, now=now, watching_since=START, ready=True)
    duel.refresh_from_db()
    return duel


def speak(duel, text=REPLY, *, seconds=4, **reply):
    """Store the next line, and return what a judge would be handed."""
    match = snapshot(duel.pk)
    said = Reply(text=text, arrived_at=match.duel.opened_at + timedelta(seconds=seconds), **reply)
    return accept_line(duel.pk, match.speaker.player_id, match.turn, said, "ja"), said.arrived_at


def say(duel, quality=80, *, text=REPLY, verdict=None, **reply):
    docket, now = speak(duel, text, **reply)
    record_call(duel.pk, docket.number, Call(verdict or ruling(quality)), now=now)
    duel.refresh_from_db()
    return duel.lines.get(number=docket.number)


def play(first, second, qualities=(80, 60), *, now=START):
    duel = begin(first, second, now=now)
    for number in range(duel.turn_count):
        say(duel, qualities[number % 2])
    return duel


def seats(duel, *fields):
    rows = Seat.objects.filter(duel=duel).order_by("position")
    return list(rows.values_list(*fields, flat=len(fields) == 1))


def client_of(player):
    client = Client()
    client.force_login(player, "django.contrib.auth.backends.ModelBackend")
    return client


async def state(tab, *, opponent=None, **duel):
    """The next snapshot in which the duel, and the opponent, have these fields."""

    def fits(frame):
        if frame["type"] != "snapshot":
            return False
        return duel.items() <= frame["duel"].items() and (opponent or {}).items() <= frame["opponent"].items()

    return await tab.until(fits)


async def hang_up(tabs, tab):
    tabs.opened.remove(tab)
    await tab.disconnect(timeout=PATIENCE)
