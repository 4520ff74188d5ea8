"""The listener on Discord. Only ``client`` and ``venue`` import discord.py, which is an extra."""
