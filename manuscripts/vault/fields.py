"""The kinds of value that vault files hold, read as leniently as is unambiguous."""

import re
import unicodedata
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from convdash.validation import describe
from manuscripts.bible.entries import Episodes
from manuscripts.judges.episode import StoryDate
from manuscripts.vault.errors import UnreadableError

BLANKS: tuple[object, ...] = (None, "", [], {})
"""Each says as much as leaving its key out."""
_EPISODE = r"(?:(?:ep|episode)[-_. ]?|第)?(\d{1,6})話?"
_LINK = re.compile(r"\[\[([^\[\]|#]+)[^\[\]]*\]\]")


class Shape(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        return {key: value for key, value in values.items() if value not in BLANKS}


ShapeT = TypeVar("ShapeT", bound=Shape)


def validate(path: str, shape: type[ShapeT], values: object) -> ShapeT:
    try:
        return shape.model_validate(values)
    except ValidationError as error:
        raise UnreadableError(path, "value", reason=describe(error)) from None


def _folded(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def read_episode(value: object) -> int:
    if not (found := re.fullmatch(_EPISODE, _folded(value))):
        raise ValueError("should name an episode, such as 10 or EP-010")
    return int(found[1])


def read_range(value: object) -> Episodes:
    found = re.fullmatch(rf"{_EPISODE}(?: *([-~〜–]) *(?:{_EPISODE})?)?", _folded(value))
    if not found:
        raise ValueError('should be a range of episodes, such as "1-10", "11-" or "4"')
    first, last = int(found[1]), found[3] if found[2] else found[1]
    if last and int(last) < first:
        raise ValueError("should not end before it begins")
    return Episodes(first, int(last) if last else None)


def read_date(value: object) -> StoryDate:
    found = re.fullmatch(r"(\d{1,6})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[t ].*)?", _folded(value))
    if not found or not (int(found[2]) and int(found[3])):
        raise ValueError("should be a date, such as 2031-04-10")
    return StoryDate(*map(int, found.groups()))


def read_words(value: object) -> tuple[str, ...]:
    """One word or a list of them. Unquoted, an Obsidian link reaches us as a list within a list."""
    if isinstance(value, list):
        return tuple(word for item in value for word in read_words(item))
    if isinstance(value, dict):
        raise ValueError("should be a word or a list of words")
    word = "" if value is None else _LINK.sub(r"\1", str(value)).strip()
    return (word,) if word else ()


def read_pairs(value: object) -> dict[str, str]:
    if not isinstance(value, dict):
        raise ValueError("should be pairs, such as {瞳: 青}")
    pairs = {
        "".join(read_words(key)): "、".join(read_words(it))
        for key, it in value.items()
        if not isinstance(it, dict)
    }
    return {key: said for key, said in pairs.items() if key and said}


EpisodeNumber = Annotated[int, BeforeValidator(read_episode)]
Range = Annotated[Episodes, BeforeValidator(read_range)]
Date = Annotated[StoryDate, BeforeValidator(read_date)]
Words = Annotated[tuple[str, ...], BeforeValidator(read_words)]
Line = Annotated[str, BeforeValidator(lambda value: "、".join(read_words(value)))]
Pairs = Annotated[dict[str, str], BeforeValidator(read_pairs)]
Level = Annotated[int, Field(ge=0, le=3)]
