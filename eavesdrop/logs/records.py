"""JSON for the readers, with the line of every record and every fault."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError

from eavesdrop.logs.remarks import Place, UnreadableLogError
from eavesdrop.logs.source import JAPAN

_DECODER = json.JSONDecoder(strict=False)
_GAP = re.compile(r"\s*")
_LOOSE_TIME = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)[ T](\d\d?):")
_TIME_EXAMPLES = {
    "at": "2026-01-04T09:05:00+09:00",
    "timestamp": "2026-01-04T09:05:00+09:00",
    "ts": "1767485100.000200",
    "thread_ts": "1767485100.000200",
}


def _padded(value: object) -> object:
    if not isinstance(value, str):
        return value
    return _LOOSE_TIME.sub(lambda it: "{}-{:0>2}-{:0>2}T{:0>2}:".format(*it.groups()), value.strip())


def _zoned(moment: datetime) -> datetime:
    # A date written as one number, 20260104, would pass for a second of 1970.
    if not 1971 <= moment.year <= 9000:
        raise ValueError
    return moment if moment.tzinfo else moment.replace(tzinfo=JAPAN)


Moment = Annotated[datetime, BeforeValidator(_padded), AfterValidator(_zoned)]


class Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)


RecordT = TypeVar("RecordT", bound=Record)


def read_record(line: str, shape: type[RecordT], place: Place) -> RecordT:
    with _naming_bad_json(place):
        value = _DECODER.decode(line)
    return _checked(value, shape, place)


def read_array(
    text: str, shape: type[RecordT], *, start: int = 0, member: str = ""
) -> Iterator[tuple[Place, RecordT]]:
    """The array at ``start``, an item at a time: loading it whole would lose the lines."""
    line, counted, position = 1, 0, _past_gap(text, start)
    if not text.startswith("[", position):
        raise UnreadableLogError("not-array", Place(text.count("\n", 0, position) + 1, member))
    position = _past_gap(text, position + 1)
    while not text.startswith("]", position):
        line, counted = line + text.count("\n", counted, position), position
        with _naming_bad_json(Place(1, member)):
            value, position = _DECODER.raw_decode(text, position)
            position = _past_gap(text, position)
            if text.startswith(",", position):
                position = _past_gap(text, position + 1)
            elif not text.startswith("]", position):
                raise json.JSONDecodeError("Expecting , or ]", text, position)
        yield Place(line, member), _checked(value, shape, Place(line, member))


def _past_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


@contextmanager
def _naming_bad_json(start: Place) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        place = start._replace(line=start.line + error.lineno - 1)
        raise UnreadableLogError("json", place, column=error.colno) from None
    except (RecursionError, ValueError):
        raise UnreadableLogError("json-size", start) from None


def _checked(value: object, shape: type[RecordT], place: Place) -> RecordT:
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
    field = ".".join(map(str, fault["loc"]))
    if not field:
        raise UnreadableLogError("not-object", place)
    if fault["type"] == "missing":
        raise UnreadableLogError("missing", place, field=field)
    if example := _TIME_EXAMPLES.get(field):
        raise UnreadableLogError("bad-time", place, field=field, example=example)
    raise UnreadableLogError("bad-field", place, field=field)
