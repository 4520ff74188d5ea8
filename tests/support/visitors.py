"""Players of a real server, over real sockets."""

import json
import re
from contextlib import ExitStack
from copy import copy
from functools import cached_property
from urllib.error import HTTPError
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from convdash.benchmarking.browser import Browser
from tests.support.playing import REPLY
from tests.support.services import PATIENCE
from tests.support.writing import zipped


class Line:
    """A page's socket. It keeps every frame, the first of which is a snapshot."""

    def __init__(self, socket):
        self.socket, self.frames = socket, []
        self.first = self.until(lambda frame: frame["type"] == "snapshot")

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, wanted):
        while True:
            self.frames.append(frame := json.loads(self.socket.recv(PATIENCE)))
            if wanted(frame):
                return frame

    def error(self):
        return self.until(lambda frame: frame["type"] == "error")["code"]

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda frame: False)
        return closed.value.rcvd and closed.value.rcvd.code

    def turn(self, number, status):
        def found(frame):
            return [t for t in frame.get("turns", ()) if (t["number"], t["status"]) == (number, status)]

        return found(self.until(found))[0]

    def open(self, number):
        self.send("next", turn=number)
        return self.turn(number, "open")

    def answer(self, number, text=REPLY):
        self.send("reply", turn=number, text=text)
        return self.turn(number, "scored")["result"]

    def duel(self, **state):
        return self.until(lambda frame: state.items() <= frame.get("duel", {}).items())

    def say(self, text, key):
        self.send("say", text=text, key=key)

    def hear(self, text):
        return self.until(lambda frame: frame["type"] == "message" and frame["message"]["text"] == text)

    @property
    def messages(self):
        return [frame["message"] for frame in self.frames if frame["type"] == "message"]


class Visitor(Browser):
    def __init__(self, site, sockets):
        super().__init__(site.url)
        self.sockets = sockets

    @cached_property
    def token(self):
        return self.bearer()

    def at(self, site):
        """The same player, sent to another process."""
        moved = copy(self)
        moved.site_url = site.url
        return moved

    def connect(self, page):
        address = f"{self.site_url.replace('http', 'ws')}/ws{urlsplit(page).path}"
        cookie = {"Cookie": f"sessionid={self.cookies['sessionid']}"}
        socket = connect(
            address,
            origin=self.site_url,
            additional_headers=cookie,
            proxy=None,
            open_timeout=PATIENCE,
            max_queue=None,
        )
        return Line(self.sockets.enter_context(socket))

    def attempt(self, path, form=None, **options):
        """The status and the page, even of a refusal."""
        try:
            return 200, self.read(path, form, **options)
        except HTTPError as refusal:
            with refusal:
                return refusal.code, refusal.read().decode()

    def start_run(self, seconds=60):
        return self.visit("/runs/", {"time_limit": seconds, "turn_count": 5})

    def xp(self):
        return self.call("/me/statistics/", self.token)["xp"]

    def import_vault(self, files):
        upload = SimpleUploadedFile("vault.zip", zipped(files))
        return self.visit("/works/", {"action": "import", "notation": "auto", "uploads": upload})

    def _open(self, path, form, headers):
        return super()._open(path, form, {"Origin": self.site_url, **headers})

    def open_room(self, *guests):
        room = self.visit("/rooms/new/", {"name": "打ち上げの相談", "member_name": "幹事"})
        door = re.search(r"/rooms/join/[\w-]+/", self.read(urlsplit(room).path))[0]
        for number, guest in enumerate(guests):
            guest.visit(door, {"member_name": f"参加者{number}"})
        return room

    def start_duel(self, guest):
        """The duel's page and both sockets, once the first turn is open. Its speaker comes first."""
        duel = self.visit("/duels/invitations/", {})
        guest.visit(re.search(r"/duels/invitations/[\w-]+/", self.read(urlsplit(duel).path))[0], {})
        seats = [(player, player.connect(duel)) for player in (self, guest)]
        for _, line in seats:
            line.send("ready")
        return duel, sorted(seats, key=lambda seat: not seat[1].duel(status="playing")["duel"]["is_yours"])


class Visitors(ExitStack):
    def guest(self, site):
        return Visitor(site, self)

    def member(self, site):
        return self.guest(site).sign_up(f"p{uuid4().hex[:12]}")
