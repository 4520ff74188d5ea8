"""The embedded engine at work on one situation."""

import hashlib
from collections.abc import Sequence
from functools import cache, cached_property

from convdash.japanese.vectors import WORDS
from eavesdrop.listener.calls import is_call
from eavesdrop.listener.embedded import answers, comparing, replies
from eavesdrop.listener.embedded.network import shipped_models
from eavesdrop.listener.embedded.points import REACH
from eavesdrop.listener.embedded.reading import is_mending, read_chances
from eavesdrop.listener.embedded.resources import DATA, WEIGHTS
from eavesdrop.listener.embedded.turns import Turn, hear, hear_text, since_break
from eavesdrop.listener.embedded.window import SPAN, window_figures
from eavesdrop.listener.embedded.wording import phrasebook
from eavesdrop.listener.engines import Reading, Reply
from eavesdrop.listener.talk import FEWEST_MESSAGES, SAVED, Intervention, Message, Situation

RULES_VERSION = 2
"""Raise it with any change to the code that changes a decision."""


@cache
def version() -> str:
    files = (WORDS, WEIGHTS, DATA / "cues.yaml")
    return f"{RULES_VERSION}-{hashlib.sha256(b''.join(path.read_bytes() for path in files)).hexdigest()[:8]}"


def warm_up() -> None:
    hear_text("準備")
    phrasebook()
    version()


class Ear:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation

    @cached_property
    def turns(self) -> list[Turn]:
        return hear(since_break(self.situation.talk)[-SPAN:])

    @cached_property
    def _reading(self) -> Reading:
        return read_chances(self.turns, shipped_models().scenes(window_figures(self.turns)))

    async def read(self) -> Reading:
        return self._reading

    async def is_same_conversation(self, past: Intervention) -> bool:
        return comparing.is_same_conversation(hear(past.context), self._since(past))

    async def has_changed(self, past: Intervention, reading: Reading) -> bool:
        now = self._since(past)
        earlier = [message for message in self.situation.talk if message.at < now[0].message.at]
        return comparing.has_changed(hear([*past.context, *earlier]), now, was=past.state, is_=reading.state)

    async def would_help(self, reading: Reading) -> bool:
        """Not before anyone else has spoken, nor on top of an apology, an answer or a goodbye."""
        has_company = len({message.author for message in self.situation.talk}) > 1
        return has_company and len(self.turns) >= FEWEST_MESSAGES and not is_mending(self.turns[-1])

    async def compose(self, reading: Reading) -> Reply:
        turns = hear(since_break(self.situation.talk)[-REACH:])
        return replies.compose(reading.trouble, turns, self.situation.already_said)

    async def answer(self, call: Message) -> Reply:
        situation = self.situation
        earlier = [
            message for message in since_break(situation.talk) if not is_call(message.text, situation.name)
        ]
        return answers.answer(
            hear([call])[0], hear(earlier), name=situation.name, said=situation.already_said
        )

    def _since(self, past: Intervention) -> Sequence[Turn]:
        """Up to eight messages, since the last five of a quarrel seldom say what it is about."""
        return [turn for turn in self.turns if turn.message.at > past.at] or self.turns[-SAVED:]
