"""Finding the answer in what a model wrote."""

import json
import re
import string
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from convdash.llm.calls import LlmUnavailableError, Outcome

AnswerT = TypeVar("AnswerT", bound=BaseModel)

# Some chat templates open the block themselves, so that only its end is seen.
_THOUGHTS = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)


def without_thoughts(text: str) -> str:
    """A full-width space that opens the text stays, since it indents a paragraph."""
    return _THOUGHTS.sub("", text).lstrip(string.whitespace).rstrip()


def parse_answer(text: str, schema: type[AnswerT]) -> AnswerT:
    """Validate the JSON object in ``text``, whatever fences or chatter surround it."""
    text = without_thoughts(text)
    try:
        found, _ = json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))
        return schema.model_validate(found)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise LlmUnavailableError(Outcome.INVALID, f"bad field {field}") from None
    except (ValueError, RecursionError):
        raise LlmUnavailableError(Outcome.INVALID, "no JSON object") from None
