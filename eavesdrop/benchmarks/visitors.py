"""Guests who come into a room by its own forms, as a browser would."""

import re
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from websockets.asyncio.client import connect

PATIENCE_SECONDS = 30


class Visitor:
    def __init__(self, door: str, **form: str) -> None:
        self.jar = CookieJar()
        opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))
        opener.open(door, timeout=PATIENCE_SECONDS).close()
        body = urlencode({**form, "csrfmiddlewaretoken": self.cookie("csrftoken")}).encode()
        with opener.open(door, body, timeout=PATIENCE_SECONDS) as response:
            self.room_url: str = response.url
            self.page: str = response.read().decode()

    def cookie(self, name: str) -> str:
        return next(cookie.value or "" for cookie in self.jar if cookie.name == name)

    def socket(self) -> connect:
        address = self.room_url.replace("http://", "ws://").replace("/rooms/", "/ws/rooms/")
        headers = {"Cookie": f"sessionid={self.cookie('sessionid')}"}
        return connect(address, additional_headers=headers, proxy=None, open_timeout=PATIENCE_SECONDS)


def fill_room(site_url: str, members: int) -> list[Visitor]:
    owner = Visitor(f"{site_url}/rooms/new/", name="雑談", member_name="参加者1")
    invitation = re.findall(r'data-copy="([^"]+)"', owner.page)[0]
    return [owner, *(Visitor(invitation, member_name=f"参加者{n}") for n in range(2, members + 1))]
