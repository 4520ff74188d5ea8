"""Blocking and reporting an opponent."""

from datetime import datetime

from django.db.models import Q, QuerySet

from game.models import Duel, DuelBlock, DuelReport


def blocks_by(player_id: int | None) -> QuerySet[DuelBlock]:
    return DuelBlock.objects.filter(player=player_id).select_related("blocked").order_by("pk")


def shunned_ids(player_id: int | None) -> set[int]:
    """Those whom the player has blocked, and those who have blocked the player."""
    pairs = DuelBlock.objects.filter(Q(player=player_id) | Q(blocked=player_id))
    return {each for pair in pairs.values_list("player", "blocked") for each in pair if each != player_id}


def block(player_id: int, blocked_id: int) -> None:
    DuelBlock.objects.get_or_create(player_id=player_id, blocked_id=blocked_id)


def report(duel: Duel, reporter_id: int, reported_id: int, reason: str, *, now: datetime) -> None:
    """A second report of one duel replaces the first."""
    fields = {"reported_id": reported_id, "reason": reason, "made_at": now, "is_open": True}
    DuelReport.objects.update_or_create(duel=duel, reporter_id=reporter_id, defaults=fields)
