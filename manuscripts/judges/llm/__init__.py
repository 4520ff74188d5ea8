"""The LLM engine. Each function gives a verified answer, or raises ``LlmUnavailableError``."""

from manuscripts.judges.llm.consistency import check_consistency
from manuscripts.judges.llm.leaks import find_leaks
from manuscripts.judges.llm.model import Model
from manuscripts.judges.llm.reader import read_as_reader
from manuscripts.judges.llm.writing import draft_episode, rewrite_passage

__all__ = ["Model", "check_consistency", "draft_episode", "find_leaks", "read_as_reader", "rewrite_passage"]
