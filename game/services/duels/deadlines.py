"""What happens when a duel's time runs out, at whatever step."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from game.duels.terms import AWAY_LIMIT, LEFT_TOGETHER
from game.judges.verdict import as_language
from game.models import Duel
from game.services.duels.ending import call_off, finish
from game.services.duels.lines import Docket, lease, stop_clock
from game.services.duels.matches import Match, lock_match, save_match
from game.services.duels.presence import pause_after_outage
from game.services.turns import Reply


def overdue_duel_ids(before: datetime) -> list[UUID]:
    return list(Duel.objects.filter(due_at__lte=before).values_list("pk", flat=True))


@transaction.atomic
def take_over(duel_id: UUID, *, now: datetime, watching_since: datetime) -> Docket | None:
    """Step in on an overdue duel. If a line is left to judge, the caller holds the lease."""
    match = lock_match(duel_id)
    duel = match.duel
    if duel.due_at is None or duel.due_at > now:
        return None
    if pause_after_outage(match, now=now, watching_since=watching_since):
        save_match(match)
    elif duel.status == Duel.Status.PLAYING:
        return _keep_playing(match, now=now)
    elif duel.takes_peer_ratings:
        duel.expires_at = None
        save_match(match)
    else:
        call_off(
            match, Duel.Ending.OUTAGE if duel.status == Duel.Status.PAUSED else Duel.Ending.EXPIRED, now=now
        )
    return None


def _keep_playing(match: Match, *, now: datetime) -> Docket | None:
    absences = {seat: seat.away_since for seat in match.seats if seat.away_since}
    first = min(absences, key=absences.__getitem__, default=None)
    if first and absences[first] + AWAY_LIMIT <= now:
        if len(absences) > 1 and max(absences.values()) - absences[first] <= LEFT_TOGETHER:
            call_off(match, Duel.Ending.OUTAGE, now=now)
        else:
            finish(match, Duel.Ending.AWAY, forfeiter=first, now=now)
        return None
    if match.unjudged:
        return lease(match, now=now)
    player = match.speaker and match.speaker.player
    silence = Reply(text="", arrived_at=now, at_deadline=True)
    return stop_clock(match, silence, as_language(player.language if player else None))
