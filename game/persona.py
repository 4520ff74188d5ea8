from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Persona:
    """A character, as described to an LLM."""

    name: str
    description: str
    speaking_style: str
