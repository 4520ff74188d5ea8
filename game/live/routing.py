from typing import Any

from django.urls import path

from convdash.clock import Clock
from game.live.consumer import RunConsumer


def socket_routes(clock: Clock) -> list[Any]:
    consumer: Any = RunConsumer.as_asgi(clock=clock)
    return [path("ws/runs/<uuid:run_id>/", consumer)]
