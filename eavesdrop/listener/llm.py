"""The LLM engine: each judgement is one call, with a prompt file of its own."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from django.conf import settings
from pydantic import AfterValidator, BaseModel, BeforeValidator

from convdash.japanese.cleaning import clean_line, shorten
from convdash.llm.answers import AnswerT
from convdash.llm.calls import Ledger, LlmUnavailableError, Outcome, Prompt, Usage
from convdash.llm.gateway import Gateway, site_gateway
from eavesdrop.listener.decisions import State, Verdicts
from eavesdrop.listener.engines import Reading, Reply
from eavesdrop.listener.talk import SAVED, Intervention, Message, Situation

DEADLINE = 10.0
REPLY_LENGTH = 200
MESSAGE_LENGTH = 400
"""Of one message in a prompt, so that a window of the longest messages still fits a small model."""

_Folded = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
_Sentence = Annotated[str, AfterValidator(lambda text: shorten(clean_line(text), REPLY_LENGTH))]


class _StateAnswer(BaseModel):
    state: Annotated[State, _Folded]
    open_request: bool = False
    why: _Sentence = ""


class _SameAnswer(BaseModel):
    verdict: Annotated[Literal["same", "different"], _Folded]


class _ChangedAnswer(BaseModel):
    verdict: Annotated[Literal["changed", "unchanged"], _Folded]


class _HelpAnswer(BaseModel):
    speak: bool


class _Writing(BaseModel):
    message: _Sentence


@dataclass(frozen=True, slots=True)
class LlmJudge:
    gateway: Gateway
    ledger: Ledger | None = None
    deadline: float = DEADLINE
    """Seconds for one call. A decision makes three when it speaks, and up to six more after speaking."""

    def sit(self, situation: Situation, verdicts: Verdicts) -> "Sitting":
        return Sitting(self, situation, verdicts)


def site_judge(ledger: Ledger | None = None) -> LlmJudge | None:
    """None where no endpoint is configured."""
    gateway = site_gateway(settings.LLM_LISTENER_MODEL)
    return LlmJudge(gateway, ledger) if gateway else None


class Sitting:
    """The LLM at work on one situation. It stands between the gateway and the ledger to count the cost."""

    def __init__(self, judge: LlmJudge, situation: Situation, verdicts: Verdicts) -> None:
        self.judge, self.situation, self.verdicts = judge, situation, verdicts
        self.version = judge.gateway.model
        self.calls = self.tokens = 0

    async def read(self) -> Reading:
        answer = await self._judge("state", _StateAnswer, messages=_script(self.situation.window))
        return Reading(answer.state, answer.open_request, detail={"why": answer.why} if answer.why else {})

    async def is_same_conversation(self, past: Intervention) -> bool:
        return (await self._judge("same", _SameAnswer, **self._then_and_now(past))).verdict == "same"

    async def has_changed(self, past: Intervention, reading: Reading) -> bool:
        answer = await self._judge("changed", _ChangedAnswer, **self._then_and_now(past), you_said=past.text)
        return answer.verdict == "changed"

    async def would_help(self, reading: Reading) -> bool:
        script = _script(self.situation.window)
        return (await self._judge("help", _HelpAnswer, messages=script, trouble=reading.trouble)).speak

    async def compose(self, reading: Reading) -> Reply:
        return Reply(await self._write("compose", trouble=reading.trouble))

    async def answer(self, call: Message) -> Reply:
        if reply := await self._write("answer", call=_script([call])[0]):
            return Reply(reply, tuple(message.id for message in self.situation.talk))
        raise LlmUnavailableError(Outcome.INVALID, "no answer to a call")

    async def has_tokens(self) -> bool:
        return self.judge.ledger is None or await self.judge.ledger.has_tokens()

    async def record(self, usage: Usage) -> None:
        self.calls += 1
        self.tokens += usage.prompt_tokens + usage.completion_tokens
        if self.judge.ledger is not None:
            await self.judge.ledger.record(usage)

    def _then_and_now(self, past: Intervention) -> dict[str, object]:
        return {"then": _script(past.context), "now": _script(self.situation.talk[-SAVED:])}

    async def _judge(self, name: str, schema: type[AnswerT], **data: object) -> AnswerT:
        prompt = _prompt(name, data, temperature=0)
        key = hashlib.sha256(json.dumps([self.version, prompt.messages]).encode()).hexdigest()
        if kept := await self.verdicts.get(key, self.situation.now):
            return schema.model_validate_json(kept)
        answer = await self._ask(prompt, schema)
        await self.verdicts.put(key, answer.model_dump_json(), self.situation.now)
        return answer

    async def _write(self, name: str, **data: object) -> str:
        situation = self.situation
        shared = {"name": situation.name, "messages": _script(situation.window)}
        prompt = _prompt(name, shared | data | {"already_said": situation.already_said}, temperature=0.6)
        return (await self._ask(prompt, _Writing)).message

    async def _ask(self, prompt: Prompt, schema: type[AnswerT]) -> AnswerT:
        return await self.judge.gateway.ask(prompt, schema, deadline=self.judge.deadline, ledger=self)


def _script(messages: Iterable[Message]) -> list[dict[str, str]]:
    """Other bots are left out, and the listener is marked by a key that no member's name can imitate."""
    heard = [message for message in messages if message.is_listener or not message.is_bot]
    authors = {message.id: message.author for message in heard}
    return [
        {
            "at": f"{message.at:%m-%d %H:%M}",
            "listener" if message.is_listener else "author": message.author,
            "text": shorten(clean_line(message.text), MESSAGE_LENGTH),
            **({"replying_to": authors[message.reply_to]} if message.reply_to in authors else {}),
        }
        for message in heard
    ]


def _prompt(name: str, data: dict[str, object], *, temperature: float) -> Prompt:
    return Prompt(
        role=f"eavesdrop.{name}",
        instructions=_instructions(name),
        data=data,
        max_tokens=250,
        temperature=temperature,
    )


@cache
def _instructions(name: str) -> str:
    return (Path(__file__).parent / "prompts" / f"{name}.md").read_text(encoding="utf-8")
