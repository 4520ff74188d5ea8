"""Guests who come into a room by its own forms, as a browser would."""

import re

from websockets.asyncio.client import connect

from convdash.benchmarking.browser import Browser


class Visitor:
    def __init__(self, site_url: str, door: str, **form: str) -> None:
        self.browser = Browser(site_url)
        self.room_url = self.browser.visit(door.removeprefix(site_url), form)

    def socket(self) -> connect:
        return self.browser.socket(self.room_url)


def fill_room(site_url: str, members: int) -> list[Visitor]:
    owner = Visitor(site_url, "/rooms/new/", name="雑談", member_name="参加者1")
    page = owner.browser.read(owner.room_url.removeprefix(site_url))
    invitation = re.findall(r'data-copy="([^"]+)"', page)[0]
    return [owner, *(Visitor(site_url, invitation, member_name=f"参加者{n}") for n in range(2, members + 1))]
