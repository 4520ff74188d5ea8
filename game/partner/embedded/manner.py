"""How the flows differ."""

from dataclasses import dataclass

from game.partner.phrasebook import Transition
from game.partner.script import Flow


@dataclass(frozen=True, slots=True)
class Manner:
    length: int = 88
    """The characters an utterance should stay within. Only what must be said may push it past them."""
    reaction_length: int = 40
    first_transition: Transition = Transition.FIRST_TOPIC
    transition: Transition = Transition.NEW_TOPIC
    recalls: bool = True
    attentive: bool = True
    """Whether it acknowledges every reply, and marks every change of topic."""


MANNERS = {
    Flow.INTRODUCTION: Manner(),
    Flow.CHAT: Manner(),
    # A friendly recall line would let the player off the hook.
    Flow.PINCH: Manner(
        first_transition=Transition.AWKWARD_TOPIC, transition=Transition.AWKWARD_TOPIC, recalls=False
    ),
    # Reading takes up the same twelve seconds as typing.
    Flow.SCATTER: Manner(
        length=56,
        reaction_length=9,
        first_transition=Transition.ABRUPT,
        transition=Transition.ABRUPT,
        recalls=False,
        attentive=False,
    ),
}
