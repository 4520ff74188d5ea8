"""Speech to text, at the same endpoint as every other call."""

from dataclasses import dataclass, field

from django.conf import settings

from convdash.llm.endpoint import Endpoint, configured_endpoint

TOKENS_A_SECOND = 17
"""What a second of audio counts against the daily caps where the endpoint reports no tokens."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Recording:
    role: str
    wav: bytes = field(repr=False)
    seconds: float
    language: str
    style: str
    """Text in the manner wanted. Recognisers follow its punctuation, and keep fillers if it has some."""


def transcription_endpoint() -> Endpoint | None:
    model = settings.LLM_TRANSCRIPTION_MODEL
    return None if model.lower() == "off" else configured_endpoint(model)
