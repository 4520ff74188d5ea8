from datetime import datetime

from django.db.models import Sum

from convdash.progress.models import Award


def award_xp(player_id: int, xp: int, *, cause: str, now: datetime) -> None:
    """Add to the ledger. A cause that has already paid this player is ignored."""
    if xp:
        award = Award(player_id=player_id, cause=cause, xp=xp, awarded_at=now)
        Award.objects.bulk_create([award], ignore_conflicts=True)


def total_xp(player_id: int) -> int:
    total: int = Award.objects.filter(player_id=player_id).aggregate(total=Sum("xp", default=0))["total"]
    return total
