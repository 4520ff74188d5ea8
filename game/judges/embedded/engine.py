"""From an exchange to a verdict."""

import hashlib
from functools import cache

from convdash.japanese.vectors import WORDS
from game.judges.embedded.assessment import assess
from game.judges.embedded.coaching import advise, suggest
from game.judges.embedded.fit import read_trace
from game.judges.embedded.marks import mark_reply
from game.judges.embedded.phrasing import Tip
from game.judges.embedded.reading import read_exchange
from game.judges.embedded.resources import WEIGHTS, shipped_network
from game.judges.verdict import Engine, Exchange, Flaw, Verdict
from game.scoring import Aspects

RULES_VERSION = 1
"""Raise it with any change to the rules or word lists that changes a score. It starts a new season."""


def judge(exchange: Exchange) -> Verdict:
    if not exchange.reply.strip():
        advice = Tip(Flaw.EMPTY).phrase(exchange.language)
        return Verdict(Aspects(0, 0, 0, 0), advice, Engine.EMBEDDED, version(), flaw=Flaw.EMPTY)
    reading = read_exchange(shipped_network(), exchange)
    assessment = assess(shipped_network(), reading)
    for utterance in (reading.line, reading.reply):
        read_trace(shipped_network(), utterance.text)  # The next turn will ask, and now it is at hand.
    return Verdict(
        aspects=assessment.aspects,
        advice=advise(reading, assessment).phrase(exchange.language),
        engine=Engine.EMBEDDED,
        version=version(),
        marks=mark_reply(exchange, assessment),
        flaw=assessment.flaw,
    )


def hint(exchange: Exchange) -> str:
    reading = read_exchange(shipped_network(), exchange)
    return suggest(reading, assess(shipped_network(), reading)).phrase(exchange.language)


@cache
def version() -> str:
    digest = hashlib.sha256(WORDS.read_bytes() + WEIGHTS.read_bytes())
    return f"{RULES_VERSION}-{digest.hexdigest()[:8]}"
