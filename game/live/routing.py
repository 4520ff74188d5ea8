from typing import Any

from django.urls import path

from convdash.clock import Clock
from game.live.consumer import RunConsumer
from game.live.duels.consumer import DuelConsumer


def socket_routes(clock: Clock) -> list[Any]:
    consumer: Any = RunConsumer.as_asgi(clock=clock)
    duels: Any = DuelConsumer.as_asgi(clock=clock)
    return [path("ws/runs/<uuid:run_id>/", consumer), path("ws/duels/<uuid:duel_id>/", duels)]
