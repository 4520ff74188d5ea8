"""Setting up a duel and putting players in it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from django.db import IntegrityError, transaction

from game.duels.terms import INVITATION_LASTS, ROUNDS, TIME_LIMIT
from game.duels.topics import choose_topic
from game.models import Duel, Rulebook, Seat, Ticket
from game.models.runs import RULES_JSON
from game.scoring import DEFAULT_SPEED_WEIGHT
from game.services.duels.matches import Match, save_match
from game.services.duels.ratings import rating_of

TOPICS_REMEMBERED = 20


class AlreadyDuellingError(Exception):
    pass


def new_match(
    player_ids: Sequence[int], *, now: datetime, lasts: timedelta = INVITATION_LASTS, **fields: Any
) -> Match:
    """An empty duel, on a topic that these players have not had lately."""
    earlier = Duel.objects.filter(seats__player__in=player_ids).order_by("-created_at")[:TOPICS_REMEMBERED]
    rulebook, duel_id = Rulebook.current(), uuid4()
    topic = choose_topic(set(earlier.values_list("subject__slug", flat=True)), seed=duel_id.int)
    duel = Duel.objects.create(
        id=duel_id,
        subject=topic.model_dump(mode="json"),
        turn_count=2 * ROUNDS,
        time_limit=TIME_LIMIT,
        scoring=RULES_JSON.dump_python(rulebook.rules_for(DEFAULT_SPEED_WEIGHT), mode="json"),
        judge_deadline=rulebook.judge_deadline,
        created_at=now,
        expires_at=now + lasts,
        due_at=now + lasts,
        **fields,
    )
    return Match(duel, [], [])


def take_seat(match: Match, player_id: int, *, position: int | None = None) -> None:
    """The first to sit draws lots for who speaks first, unless ``position`` says."""
    if position is None:
        position = 1 - match.seats[0].position if match.seats else match.duel.pk.int % 2
    # The ticket first, as in the queue: two transactions that took these in turn could deadlock.
    Ticket.objects.filter(player=player_id).delete()
    try:
        with transaction.atomic():
            seat = Seat.objects.create(duel=match.duel, player_id=player_id, position=position)
    except IntegrityError:
        raise AlreadyDuellingError from None
    # Read only now that the seat is ours, which proves that the player's last duel has been rated.
    seat.rating = rating_of(player_id)
    match.seats.append(seat)


def call_to_ready(match: Match, *, within: timedelta, now: datetime) -> None:
    match.duel.status, match.duel.expires_at = Duel.Status.SEATED, now + within
    save_match(match)
