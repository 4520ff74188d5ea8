from dataclasses import asdict, dataclass
from datetime import datetime, time, timedelta
from typing import Any

from channels.db import database_sync_to_async
from django.conf import settings
from django.db.models import Count, F, QuerySet, Sum
from django.utils import timezone

from convdash.clock import site_day
from convdash.llm.calls import Usage
from convdash.llm.models import Call
from convdash.players.models import Player
from convdash.prepared import insert, prepared

TOKENS = F("prompt_tokens") + F("completion_tokens")
MANY_CALLS = 100
FAR_FROM_CAP = 0.9
TRUST = timedelta(seconds=2)


@dataclass(frozen=True, slots=True)
class PlayerLedger:
    """Records calls made for a player, and holds them to the player's and the site's daily caps."""

    player_id: int

    async def has_tokens(self) -> bool:
        return bool(await database_sync_to_async(self._has_tokens)())

    async def record(self, usage: Usage) -> None:
        await database_sync_to_async(insert)(Call(player_id=self.player_id, **asdict(usage)))

    def _has_tokens(self) -> bool:
        now = timezone.now()
        midnight = datetime.combine(site_day(now), time(), timezone.get_default_timezone())
        spent = sum(tokens for _, tokens in _spent_by(self.player_id, midnight))
        return spent < settings.LLM_PLAYER_DAILY_TOKENS and SITE_BUDGET.has_tokens(midnight, now)


class SiteBudget:
    """Adding up a busy day's calls takes milliseconds. Far from the cap, once in a while will do."""

    trusted_until: datetime | None = None

    def has_tokens(self, midnight: datetime, now: datetime) -> bool:
        if self.trusted_until and self.trusted_until - TRUST <= now < self.trusted_until:
            return True
        today = Call.objects.filter(made_at__gte=midnight).aggregate(
            calls=Count("pk"), spent=Sum(TOKENS, default=0)
        )
        spent, cap = today["spent"], settings.LLM_SITE_DAILY_TOKENS
        if today["calls"] >= MANY_CALLS and spent < FAR_FROM_CAP * cap:
            self.trusted_until = now + TRUST
        return bool(spent < cap)


SITE_BUDGET = SiteBudget()


@prepared
def _spent_by(player_id: int, since: datetime) -> QuerySet[Call, Any]:
    calls = Call.objects.filter(player=player_id, made_at__gte=since)
    return calls.values_list("player").annotate(tokens=Sum(TOKENS))


def export_calls(player: Player) -> object:
    calls = Call.objects.filter(player=player).order_by("pk")
    return list(calls.values("made_at", "role", "model", "outcome", "prompt_tokens", "completion_tokens"))
