from eavesdrop.admin import discord, listeners

__all__ = ["discord", "listeners"]
