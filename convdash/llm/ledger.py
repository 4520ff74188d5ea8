from dataclasses import asdict, dataclass
from datetime import datetime, time

from channels.db import database_sync_to_async
from django.conf import settings
from django.db.models import F, Q, Sum
from django.utils import timezone

from convdash.clock import site_day
from convdash.llm.calls import Usage
from convdash.llm.models import Call
from convdash.players.models import Player


@dataclass(frozen=True, slots=True)
class PlayerLedger:
    """Records calls made for a player, and holds them to the player's and the site's daily caps."""

    player_id: int

    async def has_tokens(self) -> bool:
        site, player = await database_sync_to_async(self._spent_today)()
        return site < settings.LLM_SITE_DAILY_TOKENS and player < settings.LLM_PLAYER_DAILY_TOKENS

    async def record(self, usage: Usage) -> None:
        await database_sync_to_async(Call.objects.create)(player_id=self.player_id, **asdict(usage))

    def _spent_today(self) -> tuple[int, int]:
        midnight = datetime.combine(site_day(timezone.now()), time(), timezone.get_default_timezone())
        tokens = F("prompt_tokens") + F("completion_tokens")
        spent = Call.objects.filter(made_at__gte=midnight).aggregate(
            by_site=Sum(tokens, default=0), by_player=Sum(tokens, filter=Q(player=self.player_id), default=0)
        )
        return spent["by_site"], spent["by_player"]


def export_calls(player: Player) -> object:
    calls = Call.objects.filter(player=player).order_by("pk")
    return list(calls.values("made_at", "role", "model", "outcome", "prompt_tokens", "completion_tokens"))
