from eavesdrop.admin import discord, listeners, reports, rooms

__all__ = ["discord", "listeners", "reports", "rooms"]
