"""The floor: a bare Channels consumer that makes one six-query transaction a message."""

from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from convdash.hosting.database import bring_up_to_date
from convdash.players.models import Player
from convdash.progress.models import Award, Progress


class BareConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await database_sync_to_async(_six_queries)()
        await self.send("{}")


@transaction.atomic
def _six_queries() -> None:
    player = Player.objects.get(username="floor")
    progress = Progress.objects.get(player=player)
    Award.objects.filter(player=player, cause=str(progress.xp)).exists()
    Award.objects.create(player=player, cause=str(progress.xp), xp=1, awarded_at=timezone.now())
    Progress.objects.filter(player=player).update(xp=F("xp") + 1)
    Player.objects.filter(pk=player.pk).update(last_login=timezone.now())


def serve() -> None:
    """Prints its port once it listens."""
    from daphne.server import Server  # Importing it installs Twisted's reactor.

    bring_up_to_date()
    Progress.objects.create(player=Player.objects.create_user("floor"))
    server: Any = Server(
        BareConsumer.as_asgi(),
        endpoints=["tcp:port=0:interface=127.0.0.1:backlog=1024"],
        ready_callable=lambda: print(server.listening_addresses[0][1], flush=True),
    )
    server.run()
