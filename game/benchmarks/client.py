"""A player as the server sees one: the same forms, cookies and socket that a browser uses."""

import json
from collections.abc import Callable
from http.cookiejar import CookieJar
from typing import Any
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from websockets.asyncio.client import ClientConnection, connect

PATIENCE_SECONDS = 30


class RefusedError(Exception):
    pass


class Browser:
    def __init__(self, site_url: str) -> None:
        self.site_url = site_url
        self.jar = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    @property
    def cookies(self) -> dict[str, str]:
        return {cookie.name: cookie.value or "" for cookie in self.jar}

    def visit(self, path: str, form: dict[str, str]) -> str:
        """Post a form, and return the address at which the visit ends."""
        with self._open(path, form, {}) as response:
            response.read()
            return str(response.url)

    def read(
        self, path: str, form: dict[str, str] | None = None, *, headers: dict[str, str] | None = None
    ) -> str:
        with self._open(path, form, headers or {}) as response:
            return str(response.read().decode())

    def _open(self, path: str, form: dict[str, str] | None, headers: dict[str, str]) -> Any:
        if form and "csrftoken" not in self.cookies:
            self.read("/")
        body = (
            urlencode({**form, "csrfmiddlewaretoken": self.cookies["csrftoken"]}).encode() if form else None
        )
        return self.opener.open(Request(self.site_url + path, body, headers), timeout=PATIENCE_SECONDS)

    def socket(self, run_url: str) -> connect:
        address = run_url.replace("http://", "ws://").replace("/runs/", "/ws/runs/")
        cookie = f"sessionid={self.cookies['sessionid']}"
        return connect(
            address, additional_headers={"Cookie": cookie}, proxy=None, open_timeout=PATIENCE_SECONDS
        )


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


def moves_past(number: int) -> Callable[[dict[str, Any]], bool]:
    return lambda frame: (
        reaches(number + 1, "held")(frame) or frame.get("run", {}).get("status") == "finished"
    )
