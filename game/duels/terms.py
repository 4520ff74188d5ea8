"""How long everything in a duel takes."""

from datetime import timedelta

ROUNDS = 5
TIME_LIMIT = 30
WIN_XP = 100

INVITATION_LASTS = timedelta(minutes=30)
REMATCH_LASTS = timedelta(minutes=3)
READY_AFTER_QUEUE = timedelta(seconds=45)
READY_AFTER_INVITATION = timedelta(minutes=10)
"""The host may still be in the app that they sent the link with."""

AWAY_LIMIT = timedelta(seconds=40)
"""Longer than a turn, so that a second tab always wakes in time to say that its player is still here."""
LEFT_TOGETHER = timedelta(seconds=5)
"""Two connections that drop this close together were cut off, and neither player left."""
SILENCES_TO_FORFEIT = 2
PAUSE_LASTS = timedelta(minutes=2)

PEER_RATING_LASTS = timedelta(minutes=3)
MAX_STARS = 5
