"""A first engine, on cue words alone."""

import re

from convdash.japanese.tokens import tokenize
from eavesdrop.listener.decisions import State
from eavesdrop.listener.engines import Reading
from eavesdrop.listener.talk import Intervention, Message, Situation

_CUES = {
    State.ENDING: "おやすみ|またね|お疲れ|おつかれ|また明日|失礼します",
    State.MISUNDERSTANDING: "あれ[、？]|え[、？っ]|じゃなかった|と思って|どっち|違",
    State.CONFLICT: "は？|いい加減|ふざけ|うざ|くせに|何回|そっちこそ|のせい",
}


def version() -> str:
    return "0"


def warm_up() -> None:
    tokenize("準備")


class Ear:
    def __init__(self, situation: Situation) -> None:
        self.talk = situation.talk

    async def read(self) -> Reading:
        for state, cues in _CUES.items():
            if sum(bool(re.search(cues, message.text)) for message in self.talk[-3:]) >= 2:
                return Reading(state, uneasy=state is not State.ENDING)
        return Reading(State.ACTIVE)

    async def is_same_conversation(self, past: Intervention) -> bool:
        return self.talk[-1].author in {message.author for message in past.context}

    async def has_changed(self, past: Intervention, reading: Reading) -> bool:
        return reading.state != past.state

    async def would_help(self, reading: Reading) -> bool:
        return True

    async def compose(self, reading: Reading) -> str:
        return f"「{self.talk[-2].text[:20]}」のあたりから、いちど整理してみませんか？"

    async def answer(self, call: Message) -> str:
        return "はい、聞いていますよ。"
