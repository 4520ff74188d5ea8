"""Choosing among phrases without repeating one."""

import random
import sys
import zlib
from collections.abc import Sequence

from game.partner.embedded.hearing.names import address
from game.partner.embedded.memory import Memory, Script
from game.partner.phrasebook import fill

TURNS_BETWEEN_NAMES = 4


class Voice:
    """Speaks for one turn, and keeps track of what it used."""

    def __init__(self, script: Script, memory: Memory) -> None:
        self.phrasebook = script.phrasebook
        self.you = address(memory.name, script.phrasebook.honorific)
        self._me = script.name
        self._turn = memory.turn
        self._named_at = memory.named_at
        self._said = list(memory.said)
        self._random = random.Random(f"{memory.seed}/{memory.turn}")

    def say(self, phrases: Sequence[str], *, thing: str = "", room: int = sys.maxsize) -> str:
        """A phrase that is new to this run and fits in ``room`` characters, or else nothing."""
        fresh = [phrase for phrase in self._sayable(phrases) if not self.has_said(phrase)]
        return self._choose([phrase for phrase in fresh if len(self._fill(phrase, thing)) <= room], thing)

    def insist(self, phrases: Sequence[str], *, thing: str = "", room: int = sys.maxsize) -> str:
        """As ``say``, for when silence would be worse than running long or repeating the oldest phrase."""
        if spoken := self.say(phrases, thing=thing, room=room):
            return spoken
        return self._choose(sorted(self._sayable(phrases), key=self._staleness)[:1], thing)

    def quote(self, answer: str) -> str:
        self._use(answer)
        return fill(answer, me=self._me)

    def has_said(self, phrase: str) -> bool:
        return _checksum(phrase) in self._said

    def remembered_in(self, memory: Memory) -> Memory:
        return memory.but(said=tuple(self._said), named_at=self._named_at)

    def _sayable(self, phrases: Sequence[str]) -> list[str]:
        name_is_due = self.you and self._turn - self._named_at >= TURNS_BETWEEN_NAMES
        return [phrase for phrase in phrases if name_is_due or "{you}" not in phrase]

    def _choose(self, phrases: Sequence[str], thing: str) -> str:
        if not phrases:
            return ""
        phrase = self._random.choice([phrase for phrase in phrases if "{you}" in phrase] or phrases)
        if "{you}" in phrase or (thing and thing == self.you):
            self._named_at = self._turn
        self._use(phrase)
        return self._fill(phrase, thing)

    def _fill(self, phrase: str, thing: str) -> str:
        return fill(phrase, me=self._me, you=self.you, thing=thing)

    def _use(self, phrase: str) -> None:
        checksum = _checksum(phrase)
        self._said = [*(other for other in self._said if other != checksum), checksum]

    def _staleness(self, phrase: str) -> tuple[int, int]:
        return (self._said.index(_checksum(phrase)) if self.has_said(phrase) else -1, len(phrase))


def _checksum(phrase: str) -> int:
    # Unlike a position in a list, this survives staff editing the phrasebook in mid-run.
    return zlib.crc32(phrase.encode())
