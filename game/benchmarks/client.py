"""A player's side of a run's socket."""

import json
from collections.abc import Callable
from typing import Any

from websockets.asyncio.client import ClientConnection


class RefusedError(Exception):
    pass


async def exchange(
    socket: ClientConnection, frame: dict[str, Any], *, until: Callable[[dict[str, Any]], bool]
) -> dict[str, Any]:
    await socket.send(json.dumps(frame, ensure_ascii=False))
    while not until(answer := json.loads(await socket.recv())):
        if answer["type"] == "error":
            raise RefusedError(answer["code"])
    return dict(answer)


def reaches(number: int, status: str) -> Callable[[dict[str, Any]], bool]:
    return lambda frame: any(
        (turn["number"], turn["status"]) == (number, status) for turn in frame.get("turns", ())
    )
