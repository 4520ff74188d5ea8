"""From an exchange to a verdict."""

import hashlib
from functools import cache
from pathlib import Path

from game.judges.embedded.assessment import assess
from game.judges.embedded.coaching import advise, suggest
from game.judges.embedded.marks import mark_reply
from game.judges.embedded.phrasing import Tip
from game.judges.embedded.reading import read_exchange
from game.judges.embedded.resources import shipped_network
from game.judges.verdict import Engine, Exchange, Flaw, Verdict
from game.scoring import Aspects


def judge(exchange: Exchange) -> Verdict:
    if not exchange.reply.strip():
        advice = Tip(Flaw.EMPTY).phrase(exchange.language)
        return Verdict(Aspects(0, 0, 0, 0), advice, Engine.EMBEDDED, version(), flaw=Flaw.EMPTY)
    reading = read_exchange(shipped_network(), exchange)
    assessment = assess(reading)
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
    return suggest(reading, assess(reading)).phrase(exchange.language)


@cache
def version() -> str:
    # A digest, since a number would depend on someone remembering to raise it.
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("*")):
        if path.suffix in (".py", ".yaml", ".npz"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
