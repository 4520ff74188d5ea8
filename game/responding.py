"""All that the embedded engines make of one reply, as a pure function that any process can run."""

import logging
from dataclasses import dataclass
from typing import Any

from convdash.sidecar import Parcel
from game.judges import embedded
from game.judges.panel import standby_verdict
from game.judges.verdict import Exchange, Verdict
from game.partner.embedded import Memory, Script, Speech, continue_talk
from game.partner.embedded.hearing import hear

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Response:
    verdict: Verdict
    speech: Speech | None = None


def respond(exchange: Exchange, script: Parcel[Script] | None, memory: dict[str, Any]) -> Response:
    """The verdict and, given a script to speak from, the partner's next line. Never fails."""
    verdict = standby_verdict(exchange)
    if script is None:
        return Response(verdict)
    try:
        speech = continue_talk(
            script.value, Memory.model_validate(memory), reply=exchange.reply, verdict=verdict
        )
    except Exception:
        # The run ends early, rather than leave the reply unscored and the turn retried for ever.
        logger.exception("The embedded partner has no next line")
        return Response(verdict)
    return Response(verdict, speech)


def warm_up_engines() -> None:
    try:
        embedded.warm_up()
        hear("カレーが好きです。そちらは？", partner_name="相手")
    except Exception:
        logger.exception("The embedded engines cannot be loaded")
