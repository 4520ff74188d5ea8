"""Reading the YAML that staff edit, with errors of one line."""

from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from convdash.validation import describe
from game.partner.phrasebook import Phrasebook
from game.partner.script import Text

T = TypeVar("T")

# The base loader reads every value as text, so that an answer such as 10:30 or no stays as written.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ANSWERS = TypeAdapter(dict[Text, Text])
_PHRASEBOOK = TypeAdapter(Phrasebook)


def load_yaml(text: str) -> Any:
    try:
        return yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"line {line}: {error.problem}") from None
    except yaml.YAMLError as error:
        raise ValueError(str(error).splitlines()[0]) from None


def parse_answers(text: str) -> dict[str, str]:
    return _parse(text, _ANSWERS)


def format_answers(answers: dict[str, str]) -> str:
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return (
        yaml.dump(answers, Dumper=dumper, allow_unicode=True, sort_keys=False, width=1000) if answers else ""
    )


def parse_phrasebook(text: str) -> Phrasebook:
    return _parse(text, _PHRASEBOOK)


def _parse(text: str, schema: TypeAdapter[T]) -> T:
    try:
        return schema.validate_python(load_yaml(text) or {})
    except ValidationError as error:
        raise ValueError(describe(error)) from None
