"""What the answers have in common. One malformed item is dropped, and costs the others nothing."""

from contextlib import suppress
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from convdash.japanese.cleaning import clean_line, shorten
from manuscripts.judges.findings import Text

MOST_ITEMS = 12
_LONGEST_REMARK = 400

T = TypeVar("T")


def _remark(text: str) -> str:
    if cleaned := clean_line(text):
        return shorten(cleaned, _LONGEST_REMARK)
    raise ValueError("some text is needed")


def _sound_items(items: object, validate: ValidatorFunctionWrapHandler) -> list[object]:
    if not isinstance(items, list):
        raise ValueError("a list is needed")
    sound = []
    for item in items[:MOST_ITEMS]:
        with suppress(ValidationError):
            sound += validate([item])
    return sound


def _some_sound_items(items: object, validate: ValidatorFunctionWrapHandler) -> list[object]:
    if (sound := _sound_items(items, validate)) or not items:
        return sound
    raise ValueError("no item can be read")


Remark = Annotated[str, AfterValidator(_remark)]
Items = Annotated[list[T], WrapValidator(_sound_items)]
Verdicts = Annotated[list[T], WrapValidator(_some_sound_items)]
"""For a check, where a list of which nothing can be read must not count as a pass."""


class Bilingual(BaseModel):
    ja: Remark
    en: Remark

    @property
    def text(self) -> Text:
        return Text(self.ja, self.en)
