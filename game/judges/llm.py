"""The LLM judge: one call gives the four aspects, the tip and the character's comment."""

from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, Field

from convdash.japanese.cleaning import clean_line, shorten
from convdash.llm.calls import Ledger, Prompt
from convdash.llm.gateway import Gateway
from game.judges.verdict import ADVICE_LENGTH, Engine, Exchange, Language, Mark, Verdict
from game.persona import Persona
from game.prompts import instructions
from game.scoring import Aspects, round_half_up

LINES_SEEN = 3
COMMENT_LENGTH = 100
_LANGUAGES = {"ja": "Japanese", "en": "English"}
_REASONS = {
    "ja": {True: "点につながった言葉", False: "点を下げた言葉"},
    "en": {True: "Earned points", False: "Cost points"},
}


def _not_a_flag(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("a number is needed")
    return value


def _only_texts(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def _said(text: str) -> str:
    if cleaned := clean_line(text):
        return cleaned
    raise ValueError("some text is needed")


Points = Annotated[float, BeforeValidator(_not_a_flag), Field(ge=0, le=100)]
Sentence = Annotated[str, AfterValidator(_said)]
Quotations = Annotated[list[str], BeforeValidator(_only_texts)]


class Answer(BaseModel):
    naturalness: Points
    empathy: Points
    topic_expansion: Points = Field(validation_alias=AliasChoices("topic_expansion", "topicExpansion"))
    emotion: Points
    advice: Sentence
    comment: Sentence
    earned: Quotations = []
    lost: Quotations = []


async def judge(
    gateway: Gateway,
    exchange: Exchange,
    *,
    persona: Persona | None,
    speed: float,
    deadline: float,
    ledger: Ledger | None,
) -> Verdict:
    prompt = Prompt(
        role="game.judge",
        instructions=instructions("judge"),
        data={
            "character": asdict(persona) if persona else "a friendly acquaintance",
            "earlier": by_speaker(exchange.history)[-LINES_SEEN:],
            "line": exchange.line,
            "reply": exchange.reply,
            "speed": round(speed),
            "coach_in": _LANGUAGES[exchange.language],
        },
        max_tokens=350,
        temperature=0.2,
    )
    answer = await gateway.ask(prompt, Answer, deadline=deadline, ledger=ledger)
    points = (answer.naturalness, answer.empathy, answer.topic_expansion, answer.emotion)
    return Verdict(
        aspects=Aspects(*(round_half_up(Fraction(value)) for value in points)),
        advice=shorten(answer.advice, ADVICE_LENGTH),
        engine=Engine.LLM,
        version=gateway.model,
        marks=tuple(_marks(answer, exchange.reply, exchange.language)),
        comment=shorten(answer.comment, COMMENT_LENGTH),
    )


def by_speaker(lines: tuple[str, ...]) -> list[dict[str, str]]:
    """Name the speakers of alternating lines, of which the last is the player's."""
    return [{"player" if (len(lines) - n) % 2 else "partner": line} for n, line in enumerate(lines)]


def _marks(answer: Answer, reply: str, language: Language) -> Iterator[Mark]:
    """Only quotations that are really in the reply, and only the first of two that overlap."""
    quoted = [(quote, True) for quote in answer.earned] + [(quote, False) for quote in answer.lost]
    end = 0
    for start, quote, earned in sorted((reply.find(q), q, earned) for q, earned in quoted if q):
        if start >= end:
            end = start + len(quote)
            yield Mark(start, end, earned, _REASONS[language][earned])
