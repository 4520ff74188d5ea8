"""The steps of a turn: open, said, scored."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction

from game.duels.dead_ends import Trouble, duel_points
from game.duels.referee import Call, readings
from game.duels.terms import SILENCES_TO_FORFEIT
from game.judges.verdict import Exchange, Language, as_language
from game.models import Duel, DuelLine
from game.scoring import Score, score_turn
from game.services.duels.ending import finish
from game.services.duels.matches import Match, lock_match, save_match
from game.services.turn_rows import LEASE_MARGIN
from game.services.turns import Reply
from game.timing import TurnClock


@dataclass(frozen=True, slots=True)
class Docket:
    """A stored line that whoever holds this must have judged, before its lease runs out."""

    duel_id: UUID
    number: int
    player_id: int
    exchanges: list[Exchange]
    speed: float
    deadline: float


def open_turn(duel: Duel, *, now: datetime) -> None:
    duel.opened_at, duel.expires_at = now, TurnClock(now, duel.time_limit).closes_at


@transaction.atomic
def accept_line(
    duel_id: UUID, player_id: int, number: int, reply: Reply, language: Language
) -> Docket | None:
    """Stop the clock and store the line, if this turn is open, is this player's and is within its grace."""
    match = lock_match(duel_id)
    clock, is_theirs = match.duel.clock, (match.turn, match.speaker) == (number, match.seat_of(player_id))
    if clock is None or not is_theirs or reply.arrived_at > clock.closes_at:
        return None
    return stop_clock(match, reply, language)


def stop_clock(match: Match, reply: Reply, language: Language) -> Docket:
    duel = match.duel
    assert duel.clock is not None
    assert match.speaker is not None
    seconds = duel.clock.seconds_taken(reply.arrived_at, lag=reply.lag)
    timed_out = reply.at_deadline or seconds > duel.time_limit
    line = duel.lines.create(
        seat=match.speaker,
        number=match.turn,
        text=reply.text,
        language=language,
        seconds=duel.time_limit if timed_out else seconds,
        timed_out=timed_out,
        was_pasted=reply.pasted,
    )
    match.lines.append(line)
    duel.opened_at = None
    return lease(match, now=reply.arrived_at)


def lease(match: Match, *, now: datetime) -> Docket:
    duel, (*earlier, line) = match.duel, match.lines
    duel.expires_at = now + timedelta(seconds=duel.judge_deadline) + LEASE_MARGIN
    save_match(match)
    exchanges = readings(
        [duel.topic.opening, *(each.text for each in earlier)],
        line.text,
        lifeline=earlier[-1].lifeline if earlier else "",
        language=as_language(line.language),
    )
    assert line.seat.player_id is not None
    return Docket(
        duel.pk, line.number, line.seat.player_id, exchanges, float(line.speed), duel.judge_deadline
    )


@transaction.atomic
def record_call(duel_id: UUID, number: int, call: Call, *, now: datetime) -> None:
    """Score a line; then start the opponent's clock, or end the duel."""
    match = lock_match(duel_id)
    duel, line, seat = match.duel, match.unjudged, match.speaker
    if duel.status != Duel.Status.PLAYING or line is None or seat is None or line.number != number:
        return
    earlier, dead_end = match.lines[:-1], call.trouble is Trouble.DEAD_END
    score = score_turn(call.ruling.verdict.aspects, line.speed, duel.rules, replied=not dead_end)
    handed = earlier[-1].points if earlier and earlier[-1].is_dead_end else None
    line.points = duel_points(score.total, dead_end=dead_end, handed=handed)
    line.result = _result(line, score, call)
    if call.trouble:
        _throw_lifeline(match, call.trouble)
    line.save()
    seat.points += line.points

    latest = match.lines_of(seat)[-SILENCES_TO_FORFEIT:]
    if len(latest) == SILENCES_TO_FORFEIT and not any(each.text for each in latest):
        finish(match, Duel.Ending.SILENT, forfeiter=seat, now=now)
    elif number == duel.turn_count:
        finish(match, Duel.Ending.PLAYED, now=now)
    else:
        open_turn(duel, now=now)
        save_match(match)


@transaction.atomic
def call_lifeline(duel_id: UUID, player_id: int) -> bool:
    """The way out of an unanswerable line that the judge let pass. The clock runs on."""
    match = lock_match(duel_id)
    if not match.may_call_lifeline(match.seat_of(player_id)):
        return False
    _throw_lifeline(match, Trouble.CALLED)
    match.lines[-1].save()
    save_match(match)
    return True


def _throw_lifeline(match: Match, trouble: Trouble) -> None:
    line, thrown = match.lines[-1], sum(bool(each.lifeline) for each in match.lines)
    line.trouble, line.lifeline = trouble, match.duel.topic.lifeline(thrown)


def _result(line: DuelLine, score: Score, call: Call) -> dict[str, Any]:
    verdict = call.ruling.verdict
    return asdict(score) | {
        "breakdown": verdict.aspects.as_dict(),
        "advice": verdict.advice,
        "marks": [asdict(mark) for mark in verdict.marks],
        "seconds": line.seconds,
        "timed_out": line.timed_out,
        "judge": str(verdict.engine),
        "judge_version": verdict.version,
        "fallback": str(call.ruling.fallback or ""),
    }
