"""A learned second opinion on what kind of reply this is.

Rules know a flaw by its usual words. This knows it by example, and so also sarcasm, talk around a question,
or feeling that is put in fresh words. It sees what the rules found, and has the last word where they doubt.
"""

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from convdash.japanese.kana import fold
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.network import Network, Vector
from game.judges.embedded.reading import Reading
from game.judges.verdict import Flaw

GOOD, ORDINARY, FLAT = "good", "ordinary", "flat"
KINDS = (
    *(GOOD, ORDINARY, FLAT),
    *(
        Flaw.ORDERS,
        Flaw.RUDE,
        Flaw.PARROT,
        Flaw.WRONG_FEELING,
        Flaw.HIJACK,
        Flaw.DODGE,
        Flaw.STOCK,
        Flaw.OFF_TOPIC,
    ),
)
BUCKETS = 8192
_OF_LINES = (Cue.GOOD_NEWS, Cue.BAD_NEWS, Cue.BLAME)


class Evidence(NamedTuple):
    figures: Vector
    summary: Vector
    fragments: NDArray[np.int64]
    """The reply's pairs and triples of letters, hashed. They keep the tone that the summary drops."""


def gather_evidence(network: Network, reading: Reading, severities: Sequence[float]) -> Evidence:
    reply, situation = reading.reply, reading.situation
    figures = [
        *severities,
        *reading.fit.figures,
        *(reading.fit.belonging, reading.fit.breadth, reading.aptness, reading.kinship, reading.listens),
        *(situation.good_news, situation.bad_news, situation.asks, bool(reading.courtesies)),
        *network.news(reading.line.gist.summary),
        *network.news(reply.gist.summary),
        *(bool(reading.answers), bool(reading.own_story), bool(reading.line.cues[Cue.QUESTION_WORD])),
        *(bool(reply.cues[cue]) for cue in Cue if cue not in _OF_LINES),
    ]
    text = f"^{fold(reply.text)}$".encode("utf-32-le", errors="replace")
    fragments = {
        zlib.crc32(text[n : n + size]) % BUCKETS for size in (8, 12) for n in range(0, len(text) - 4, 4)
    }
    return Evidence(np.array(figures, np.float32), reply.gist.summary, np.array(sorted(fragments)))


def form_impression(network: Network, evidence: Evidence) -> Mapping[str, float]:
    """The chance of each of ``KINDS``."""
    fragments = network.weights["impression.fragments"][evidence.fragments]
    hidden = network.layer("impression.hidden", np.concatenate([evidence.figures, evidence.summary]))
    hidden = np.maximum(hidden + fragments.sum(axis=0) / len(fragments) ** 0.5, 0)
    scores = network.layer("impression.out", hidden)
    odds = np.exp(scores - scores.max())
    return dict(zip(KINDS, (odds / odds.sum()).tolist(), strict=True))
