"""Which judge's word stands: the LLM's if it is asked and answers, else the embedded one's."""

import logging
from dataclasses import dataclass, replace

from convdash.llm.calls import Ledger, LlmUnavailableError, Outcome
from convdash.llm.gateway import Gateway
from game.judges import embedded, llm
from game.judges.verdict import DEFAULT_DEADLINE, Engine, Exchange, Flaw, Verdict
from game.persona import Persona
from game.scoring import Aspects

logger = logging.getLogger(__name__)

_UNJUDGED = {"ja": "採点できませんでした", "en": "This could not be judged"}


@dataclass(frozen=True, slots=True)
class Ruling:
    verdict: Verdict
    fallback: Outcome | None = None
    """Why the LLM that was asked did not give the verdict."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Panel:
    gateway: Gateway | None = None
    deadline: float = DEFAULT_DEADLINE
    ledger: Ledger | None = None
    persona: Persona | None = None

    async def rule(self, exchange: Exchange, *, speed: float = 100, standby: Verdict | None = None) -> Ruling:
        """Never fails. ``standby`` saves judging twice where the caller has the embedded verdict."""
        standby = standby or standby_verdict(exchange)
        if self.gateway is None or not exchange.reply:
            return Ruling(standby)
        try:
            verdict = await llm.judge(
                self.gateway,
                exchange,
                persona=self.persona,
                speed=speed,
                deadline=self.deadline,
                ledger=self.ledger,
            )
        except LlmUnavailableError as error:
            return Ruling(standby, error.outcome)
        if standby.flaw is Flaw.NOT_JAPANESE:
            verdict = replace(verdict, advice=standby.advice, flaw=standby.flaw)
        return Ruling(verdict)


def standby_verdict(exchange: Exchange) -> Verdict:
    """The embedded verdict or, should even that fail, a flat 50 that is marked as no judge's."""
    try:
        return embedded.judge(exchange)
    except Exception:
        logger.exception("The embedded judge failed")
        flat = 50 if exchange.reply else 0
        return Verdict(Aspects(flat, flat, flat, flat), _UNJUDGED[exchange.language], Engine.NONE, "")


def live_hint(exchange: Exchange) -> str:
    """Nothing, where the embedded judge fails: a hint is not worth a player's connection."""
    try:
        return embedded.hint(exchange)
    except Exception:
        logger.exception("The embedded judge gave no hint")
        return ""
