"""A secret's own words, copied into the prose."""

from collections.abc import Iterator

from manuscripts.bible.entries import Secret
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Finding, Severity
from manuscripts.judges.leaks.reporting import find_allowed, is_within, report
from manuscripts.judges.spelling.layers import Layer, index_of, squeeze

SHORTEST_QUOTATION = 20
_SEED = 14
"""Punctuation counts towards a quotation's length but is not compared, so fewer characters may match."""


def find_quoted(episode: Episode, secret: Secret) -> Iterator[Finding]:
    prose = index_of(episode.analysis).written
    source = Layer((squeeze(character), place, place + 1) for place, character in enumerate(secret.content))
    for here, there, length in _common_runs(prose.text, source.text):
        span, told = prose.span(here, here + length), source.span(there, there + length)
        long_enough = max(span.end - span.start, told.end - told.start) >= SHORTEST_QUOTATION
        if long_enough and not is_within(span, find_allowed(episode, secret)):
            yield report(
                "secret-quoted", Severity.ERROR, span, secret, told=secret.content[told.start : told.end]
            )


def _common_runs(prose: str, secret: str) -> Iterator[tuple[int, int, int]]:
    """Where each run starts in the prose and in the secret, and its length."""
    reached: set[int] = set()
    for there in range(len(secret) - _SEED + 1):
        seed = secret[there : there + _SEED]
        here = prose.find(seed)
        while here >= 0:
            if here not in reached:
                length = _SEED
                while secret[there + length : there + length + 1] == (
                    prose[here + length : here + length + 1] or None
                ):
                    length += 1
                reached.update(range(here, here + length))
                yield here, there, length
            here = prose.find(seed, here + _SEED)
