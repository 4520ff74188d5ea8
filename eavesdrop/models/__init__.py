from eavesdrop.models.discord import DiscordChannel, DiscordMessage, DiscordOptOut
from eavesdrop.models.listeners import CachedVerdict, Evaluation, Listener
from eavesdrop.models.members import Block, Member, Presence
from eavesdrop.models.messages import Mark, Message, Report
from eavesdrop.models.rooms import Room

__all__ = [
    "Block",
    "CachedVerdict",
    "DiscordChannel",
    "DiscordMessage",
    "DiscordOptOut",
    "Evaluation",
    "Listener",
    "Mark",
    "Member",
    "Message",
    "Presence",
    "Report",
    "Room",
]
