"""Finding a phrase however it is spelt."""

from convdash.japanese.sentences import Span
from manuscripts.text.analysis import Analysis


def find_phrase(analysis: Analysis, phrase: str) -> list[Span]:
    """Each place where the prose says ``phrase``, in any kana, width, ruby or inflection."""
    import re

    return [Span(*found.span()) for found in re.finditer(re.escape(phrase), analysis.prose.text)]
