"""A player's duels in their export, and what is left of them once the account is deleted."""

from typing import Any

from django.utils import timezone

from convdash.players.models import Player
from game.models import DuelLine, DuelReport, Race, Seat
from game.services.duels.ending import walk_out
from game.services.duels.matches import Match, current_duel, duels_of, lock_match
from game.services.duels.peers import stars_received
from game.services.duels.ratings import rating_of
from game.services.duels.safety import blocks_by

SEAT_FIELDS = ("points", "result", "xp", "rating", "rating_change", "unrated", "stars_given")
LINE_FIELDS = ("number", "text", "was_pasted", "points", "is_dead_end", "result")


def export_duels(player: Player) -> object:
    duels = duels_of(player.pk).order_by("created_at").prefetch_related("seats__player", "lines")
    matches = [Match(duel, list(duel.seats.all()), list(duel.lines.all())) for duel in duels]
    return {
        "rating": rating_of(player.pk),
        "played": [_export(match, match.seat_of(player.pk)) for match in matches],
        "races": list(Race.objects.filter(run__player=player).values("run", "totals")),
        "blocked": [each.blocked.get_full_name() for each in blocks_by(player.pk)],
        "reports": list(DuelReport.objects.filter(reporter=player).values("duel", "reason", "made_at")),
    }


def forget_player(instance: Player, **kwargs: Any) -> None:
    """Hears a player about to be deleted. Their words go; the scores stay, for their opponents."""
    seat_ids = list(Seat.objects.filter(player=instance).values_list("pk", flat=True))
    if duel := current_duel(instance.pk):
        match = lock_match(duel.pk)
        seat = match.seat_of(instance.pk)
        seat.player = None  # First, so that ending the duel writes no new row for them.
        walk_out(match, seat, now=timezone.now())
    lines = list(DuelLine.objects.filter(seat__in=seat_ids))
    for line in lines:
        # A tip can quote its line.
        line.text, line.result = "", line.result and line.result | {"advice": "", "marks": []}
    DuelLine.objects.bulk_update(lines, ["text", "result"], batch_size=200)


def _export(match: Match, seat: Seat) -> dict[str, Any]:
    """The opponent's words are the opponent's data."""
    duel, other = match.duel, match.facing(seat)
    return {
        **{name: getattr(duel, name) for name in ("id", "status", "ending", "created_at", "ended_at")},
        "topic": duel.topic.title,
        **{name: getattr(seat, name) for name in SEAT_FIELDS},
        "stars_received": stars_received(match, seat),
        "opponent": other and {"name": str(other), "points": other.points},
        "lines": [{name: getattr(line, name) for name in LINE_FIELDS} for line in match.lines_of(seat)],
    }
