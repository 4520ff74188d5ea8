"""A stored listener at work, wherever the talk is. It needs a ``Listener`` row and a ``Venue``.

1. In the transaction that stores a person's message, call ``hear``.
2. Afterwards call ``Attendant.attend``, which runs ``evaluate`` whenever the listener is due: a moment
   later, again if more was said meanwhile, and at the next pause if the LLM has something left to read.
3. Now and then, ``attend`` those that are ``overdue``, whose process died, and call ``tidy``.

Change its settings with ``adjust``. Call ``forget`` for a deleted message, and ``expire`` for old ones.
"""

from eavesdrop.services.listening.attending import Attendant, Draft, Venue, evaluate
from eavesdrop.services.listening.forgetting import expire, forget, tidy
from eavesdrop.services.listening.hearing import adjust, hear, overdue

__all__ = [
    "Attendant",
    "Draft",
    "Venue",
    "adjust",
    "evaluate",
    "expire",
    "forget",
    "hear",
    "overdue",
    "tidy",
]
