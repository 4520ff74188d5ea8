"""What one socket knows of its room, and how it puts that to its own member."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from eavesdrop.services.news import Json
from eavesdrop.services.reading import Page, Snapshot

PAGE_BYTES = 16_000
"""The server's cap on a frame holds for those that it sends, and a snapshot must fit its members too."""


@dataclass
class Watch:
    oldest: int | None = None
    """The first message that the client holds, from which a snapshot must bring it up to date."""
    seq: int = -1
    member_id: int = 0
    is_muted: bool = False
    blocked: frozenset[int] = field(default_factory=frozenset)

    def snapshot(self, snapshot: Snapshot) -> Iterator[Json]:
        self.seq, self.member_id = snapshot.member.room.seq, snapshot.member.pk
        self.blocked = snapshot.blocked
        head = {"type": "snapshot", "seq": self.seq, "you": self.member_id, **self._room(snapshot.state)}
        return self.paged(head, snapshot.page)

    def paged(self, head: Json, page: Page) -> Iterator[Json]:
        """Messages that do not fit go ahead of their frame, oldest first."""
        if page.messages:
            self.oldest = page.messages[0]["id"]
        part: list[Json] = []
        size = 0
        for message in map(self._message, page.messages):
            length = len(json.dumps(message, ensure_ascii=False).encode())
            if part and size + length > PAGE_BYTES:
                yield {"type": "part", "messages": part}
                part, size = [], 0
            part.append(message)
            size += length
        yield {**head, "messages": part, "has_earlier": page.has_earlier}

    def update(self, event: Json) -> Json:
        self.seq = event["seq"]
        if event["type"] == "message":
            self.oldest = self.oldest or event["message"]["id"]
            return event | {"message": self._message(event["message"])}
        return event | self._room(event) if event["type"] == "room" else event

    def is_left_out(self, event: Json) -> bool:
        return event["type"] == "room" and all(member["id"] != self.member_id for member in event["members"])

    def _room(self, state: Json) -> Json:
        members = [self._person(member) for member in state["members"]]
        self.is_muted = any(member["is_muted"] for member in members if member["id"] == self.member_id)
        return state | {"members": members}

    def _message(self, message: Json) -> Json:
        shown = self._person(message)
        if shown["member"] != self.member_id:
            del shown["key"]
        return shown | {"reply_to": message["reply_to"] and self._person(message["reply_to"])}

    def _person(self, described: Json) -> Json:
        """Accounts stay on the server, and so do the words of someone who is blocked."""
        shown = described.copy()
        shown["is_blocked"] = shown.pop("player") in self.blocked
        if shown["is_blocked"] and "text" in shown:
            shown["text"] = ""
        return shown
