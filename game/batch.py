"""Scoring replies outside a run: the records of ``convdash score`` and of the API."""

import asyncio
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from convdash.japanese.cleaning import clean_line
from convdash.validation import describe
from game.content.files import catalog
from game.judges.panel import Panel, standby_verdict
from game.judges.verdict import Exchange, Language
from game.scoring import Rules, score_speed, score_turn

MAX_LENGTH = 2000
MAX_HISTORY = 200
DEFAULT_LIMIT = 25


def _encodable(value: object) -> object:
    """JSON can spell half a surrogate pair, which is no reason to refuse a reply."""
    return re.sub("[\ud800-\udfff]", "\ufffd", value) if isinstance(value, str) else value


Speech = Annotated[str, Field(max_length=MAX_LENGTH), BeforeValidator(_encodable)]
Seconds = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Reply(BaseModel):
    """A reply to a line. `history` holds the lines before, oldest first, ending with the player's."""

    line: Speech
    reply: Speech
    history: Annotated[list[Speech], Field(max_length=MAX_HISTORY)] | None = None
    seconds: Seconds | None = None
    limit: Annotated[Seconds, Field(gt=0)] | None = None
    mode: Annotated[str, Field(pattern=r"^[-a-zA-Z0-9_]{1,50}$")] | None = None
    language: Language | None = None


def parse_requests(text: str) -> Iterator[Reply]:
    """Raises a ValueError that names the first bad line."""
    # Not splitlines(), which would also split at a U+2028 inside a reply.
    for number, line in enumerate(re.split(r"\r\n|[\r\n]", text), start=1):
        if not (record := line.strip().removeprefix("\ufeff")):
            continue
        try:
            request = Reply.model_validate(json.loads(record, strict=False))
        except json.JSONDecodeError as error:
            raise ValueError(f"line {number}, column {error.colno}: not valid JSON ({error.msg})") from None
        except ValidationError as error:
            raise ValueError(f"line {number}: {describe(error)}") from None
        except (RecursionError, ValueError):
            raise ValueError(f"line {number}: JSON that is too deep, or holds too long a number") from None
        if request.mode not in (None, *catalog()["modes"]):
            raise ValueError(f"line {number}: mode: must be one of {', '.join(catalog()['modes'])}")
        yield request


async def score_without_site(request: Reply, panel: Panel) -> dict[str, Any]:
    """By the modes and rules that ship with the game."""
    if request.mode is None:
        return await score_reply(request, panel, rules=Rules(), usual_limit=DEFAULT_LIMIT)
    mode = catalog()["modes"][request.mode]
    rules = Rules(Decimal(mode["speed_weight"]))
    return await score_reply(request, panel, rules=rules, usual_limit=int(mode["time_limit"]))


async def score_reply(request: Reply, panel: Panel, *, rules: Rules, usual_limit: int) -> dict[str, Any]:
    limit = request.limit or usual_limit
    speed = Fraction(100) if request.seconds is None else score_speed(request.seconds, limit)
    reply = clean_line(request.reply)
    history = tuple(map(clean_line, request.history or ()))
    exchange = Exchange(clean_line(request.line), reply, history, request.language or "ja")
    standby = await asyncio.to_thread(standby_verdict, exchange)  # Long texts must not stall the sockets.
    ruling = await panel.rule(exchange, speed=float(speed), standby=standby)
    verdict = ruling.verdict
    score = score_turn(verdict.aspects, speed, rules, replied=bool(reply))
    return {
        "total": score.total,
        "grade": score.grade,
        "xp": score.xp,
        "speed": score.speed,
        "quality": score.quality,
        "breakdown": verdict.aspects.as_dict(),
        "advice": verdict.advice,
        "marks": [asdict(mark) | {"quote": reply[mark.start : mark.end]} for mark in verdict.marks],
        "judge": verdict.engine,
        "judge_version": verdict.version,
        "fallback": ruling.fallback or "",
    }
