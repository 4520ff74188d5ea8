from typing import Any

from django.urls import path

from convdash.clock import Clock
from eavesdrop.live.consumer import RoomConsumer
from eavesdrop.live.relay import Relay
from eavesdrop.services.listening import Attendant


def room_routes(clock: Clock) -> list[Any]:
    consumer: Any = RoomConsumer.as_asgi(clock=clock, relay=Relay(clock), attendant=Attendant(clock))
    return [path("ws/rooms/<uuid:room_id>/", consumer)]
