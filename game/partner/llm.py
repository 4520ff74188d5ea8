"""The LLM partner, and its example replies to the lines that it wrote."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cache

import regex
from pydantic import BaseModel

from convdash.japanese.cleaning import clean_line
from convdash.llm.calls import Ledger, LlmUnavailableError, Outcome, Prompt
from convdash.llm.gateway import Gateway
from game.judges.llm import LINES_SEEN, Sentence, by_speaker
from game.judges.verdict import Exchange
from game.partner.parsing import parse_answers
from game.partner.script import Flow
from game.persona import Persona
from game.prompts import FOLDER, instructions

MAX_LINE_LENGTH = 200
# Small local models trim a long prompt silently, from the end that holds the instructions.
LINES_REMEMBERED = 20
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_QUOTED = regex.compile(r'^(?:[^\s「」:：]{1,10}[:：]\s*)?[「"]([^「」"]*)[」"]$')


class Example(BaseModel):
    reply: Sentence
    why_ja: Sentence
    why_en: Sentence


async def write_line(
    gateway: Gateway,
    exchange: Exchange,
    *,
    persona: Persona,
    facts: Sequence[str],
    flow: Flow,
    idea: str,
    is_last: bool,
    on_text: Callable[[str], None],
    deadline: float,
    ledger: Ledger | None,
) -> str:
    prompt = Prompt(
        role="game.partner",
        instructions=instructions("partner"),
        data={
            "character": asdict(persona),
            "facts": facts,
            "situation": _situations()[flow],
            "conversation": by_speaker((*exchange.history, exchange.line, exchange.reply))[
                -LINES_REMEMBERED:
            ],
            "idea": idea,
            "is_last_line": is_last,
        },
        max_tokens=200,
        temperature=0.9,
    )
    return await gateway.stream(
        prompt,
        _spoken_line,
        on_text=lambda text: on_text(clean_line(text[:MAX_LINE_LENGTH])),
        deadline=deadline,
        ledger=ledger,
    )


async def write_example(
    gateway: Gateway, exchange: Exchange, *, deadline: float, ledger: Ledger | None
) -> Example:
    prompt = Prompt(
        role="game.example",
        instructions=instructions("example"),
        data={"earlier": by_speaker(exchange.history)[-LINES_SEEN:], "line": exchange.line},
        max_tokens=300,
        temperature=0.5,
    )
    return await gateway.ask(prompt, Example, deadline=deadline, ledger=ledger)


def _spoken_line(text: str) -> str:
    line = _QUOTED.sub(r"\1", clean_line(text))
    is_speech = len(_KANA.findall(line)) * 5 >= len(line) > 0 and not regex.search(r"[{}`]", line)
    if not is_speech or len(line) > MAX_LINE_LENGTH:
        raise LlmUnavailableError(Outcome.INVALID, "not a line of Japanese")
    return line


@cache
def _situations() -> dict[str, str]:
    return parse_answers((FOLDER / "situations.yaml").read_text(encoding="utf-8"))
