"""How the flows differ."""

from dataclasses import dataclass

from game.partner.phrasebook import Transition
from game.partner.script import Flow


@dataclass(frozen=True, slots=True)
class Manner:
    length: int
    """The characters an utterance should stay within. Only an answer may push it past them."""
    reaction_length: int
    transition: Transition
    recalls: bool


MANNERS = {
    Flow.INTRODUCTION: Manner(length=88, reaction_length=40, transition=Transition.NEW_TOPIC, recalls=True),
    Flow.CHAT: Manner(length=88, reaction_length=40, transition=Transition.NEW_TOPIC, recalls=True),
    Flow.PINCH: Manner(length=88, reaction_length=30, transition=Transition.AWKWARD_TOPIC, recalls=False),
    Flow.SCATTER: Manner(length=56, reaction_length=9, transition=Transition.ABRUPT, recalls=False),
}
