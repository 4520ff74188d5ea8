"""A duel as one of its players may see it, over the socket and on the result page alike."""

from datetime import datetime
from typing import Any

from django.template.loader import render_to_string

from game.duels.terms import AWAY_LIMIT
from game.models import Duel, DuelLine, Seat
from game.services.duels.matches import Match

Described = dict[str, Any]

OPEN_TO_OPPONENT = ("total", "grade", "speed", "quality", "breakdown", "timed_out", "judge", "fallback")
"""The tip and the marks are coaching, and are for the line's own author."""


def describe_match(match: Match, viewer: Seat, *, now: datetime) -> Described:
    """Times are seconds from now, since the client's clock may be anything."""
    duel, opponent = match.duel, match.facing(viewer)
    return {
        "seq": duel.seq,
        "duel": {
            "status": str(duel.status),
            "ending": str(duel.ending),
            "topic": duel.title,
            "opening": duel.topic.opening if duel.watched_from else None,
            "turn": match.turn,
            "turn_count": duel.turn_count,
            "is_yours": match.speaker == viewer,
            "may_call_lifeline": match.may_call_lifeline(viewer),
            "limit": duel.time_limit,
            "remaining": _seconds(duel.clock.deadline if duel.clock else None, now),
            "expires_in": _seconds(duel.expires_at, now),
        },
        "you": _describe_seat(viewer, duel, now),
        "opponent": opponent and _describe_seat(opponent, duel, now),
        "lines": describe_lines(match, viewer),
    }


def describe_lines(match: Match, viewer: Seat) -> list[Described]:
    handed = [False, *(line.is_dead_end for line in match.lines)]
    return [_describe_line(line, viewer, handed[index]) for index, line in enumerate(match.lines)]


def _describe_line(line: DuelLine, viewer: Seat, after_dead_end: bool) -> Described:
    is_yours = line.seat_id == viewer.pk
    result = {name: value for name, value in line.result.items() if is_yours or name in OPEN_TO_OPPONENT}
    described = {
        "number": line.number,
        "is_yours": is_yours,
        "text": line.text,
        "points": line.points,
        "is_dead_end": line.is_dead_end,
        "lifeline": line.lifeline,
        "result": result or None,
    }
    context = {"line": described, "after_dead_end": after_dead_end, "was_pasted": line.was_pasted}
    return described | {"html": render_to_string("game/duels/_line.html", context)}


def _describe_seat(seat: Seat, duel: Duel, now: datetime) -> Described:
    forfeits_at = seat.away_since + AWAY_LIMIT if seat.away_since else None
    return {
        "name": str(seat),
        "rating": seat.rating,
        "points": seat.points,
        "is_ready": seat.is_ready,
        "is_away": seat.away_since is not None,
        "forfeits_in": _seconds(forfeits_at, now) if duel.status == Duel.Status.PLAYING else None,
        "result": str(seat.result) or None,
        "rating_change": seat.rating_change,
    }


def _seconds(moment: datetime | None, now: datetime) -> float | None:
    return round(max(0, (moment - now).total_seconds()), 3) if moment else None
