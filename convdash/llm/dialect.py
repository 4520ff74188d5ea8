"""Which request parameters a model accepts, learnt from its refusals."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

from convdash.llm.calls import Prompt

THINKING_TOKENS = 2000
_OPTIONAL = ("max_tokens", "temperature", "response_format", "stream_options")


@dataclass(frozen=True, slots=True)
class Dialect:
    refused: frozenset[str] = frozenset()
    thinks: bool = False
    """A reasoning model spends tokens before it writes, so a cap sized for the answer starves it."""

    def parameters(self, prompt: Prompt, *, streamed: bool) -> dict[str, Any]:
        # The older name comes first because it is the only one that Ollama knows.
        renamed = "max_tokens" in self.refused
        cap = prompt.max_tokens + (THINKING_TOKENS if self.thinks or renamed else 0)
        wanted: dict[str, Any] = {
            "max_completion_tokens" if renamed else "max_tokens": cap,
            "temperature": prompt.temperature,
        }
        if streamed:
            wanted |= {"stream": True, "stream_options": {"include_usage": True}}
        else:
            wanted["response_format"] = {"type": "json_object"}
        return {name: value for name, value in wanted.items() if name not in self.refused}

    def after_refusal(self, complaint: str) -> Self:
        named = {name for name in _OPTIONAL if re.search(rf"\b{name}\b", complaint)}
        return replace(self, refused=self.refused | named)
