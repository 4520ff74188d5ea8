"""Scoring replies outside a run: the records that ``convdash score`` reads and writes."""

import json
import re
from dataclasses import asdict
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, field_validator, model_validator

from convdash.japanese.cleaning import clean_line
from convdash.validation import describe
from game.content.files import DEFAULT_MODE, catalog
from game.judges.panel import Panel
from game.judges.verdict import Exchange, Language
from game.scoring import Rules, score_speed, score_turn

MAX_LENGTH = 2000


def _encodable(value: object) -> object:
    """JSON can spell half a surrogate pair, which is no reason to refuse a reply."""
    return re.sub("[\ud800-\udfff]", "\ufffd", value) if isinstance(value, str) else value


Speech = Annotated[str, Field(max_length=MAX_LENGTH), BeforeValidator(_encodable)]
Seconds = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Request(BaseModel):
    line: Speech
    reply: Speech
    history: tuple[Speech, ...] = ()
    seconds: Seconds | None = None
    limit: Annotated[Seconds, Field(gt=0)] | None = None
    mode: str = DEFAULT_MODE
    language: Language = "ja"

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: object) -> object:
        if not isinstance(data, dict):
            raise ValueError('each line must be a JSON object with "line" and "reply"')
        return {name: value for name, value in data.items() if value is not None}

    @field_validator("mode")
    @classmethod
    def _known_mode(cls, mode: str) -> str:
        if mode not in catalog()["modes"]:
            raise ValueError(f"must be one of {', '.join(catalog()['modes'])}")
        return mode


def parse_requests(text: str) -> list[Request]:
    """Raises a ValueError that names the first bad line."""
    requests = []
    # Not splitlines(), which would also split at a U+2028 inside a reply.
    for number, line in enumerate(re.split(r"\r\n|[\r\n]", text), start=1):
        if not (record := line.strip().removeprefix("\ufeff")):
            continue
        try:
            requests.append(Request.model_validate(json.loads(record, strict=False)))
        except json.JSONDecodeError as error:
            raise ValueError(f"line {number}, column {error.colno}: not valid JSON ({error.msg})") from None
        except ValidationError as error:
            raise ValueError(f"line {number}: {describe(error)}") from None
        except (RecursionError, ValueError):
            raise ValueError(f"line {number}: JSON that is too deep, or holds too long a number") from None
    return requests


async def score_request(request: Request, panel: Panel) -> dict[str, Any]:
    mode = catalog()["modes"][request.mode]
    limit = request.limit or float(mode["time_limit"])
    speed = Fraction(100) if request.seconds is None else score_speed(request.seconds, limit)
    reply = clean_line(request.reply)
    exchange = Exchange(
        clean_line(request.line), reply, tuple(map(clean_line, request.history)), request.language
    )
    ruling = await panel.rule(exchange, speed=float(speed))
    verdict = ruling.verdict
    score = score_turn(verdict.aspects, speed, Rules(Decimal(mode["speed_weight"])), replied=bool(reply))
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
