"""The engine that needs no key and no network. docs/listener.md tells how it judges.

It is imported on first use, since numpy, the dictionary and the weights take a moment to load.
"""

from eavesdrop.listener.engines import Engine
from eavesdrop.listener.talk import Situation


def sit(situation: Situation) -> Engine:
    from eavesdrop.listener.embedded import ear

    return ear.Ear(situation)


def version() -> str:
    """A name that changes whenever the rules or the weights do."""
    from eavesdrop.listener.embedded import ear

    return ear.version()


def warm_up() -> None:
    """Load everything now, so that the first message does not wait."""
    from eavesdrop.listener.embedded import ear

    ear.warm_up()
