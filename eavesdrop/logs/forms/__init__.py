"""One reader for each form of log. Each is a module with the shape of ``Form``."""

from eavesdrop.logs.forms import discord, jsonl, plain, slack
from eavesdrop.logs.forms.line import desktop, phone
from eavesdrop.logs.source import Form

FORMS: tuple[Form, ...] = (slack, discord, jsonl, phone, desktop, plain)
"""The first that recognises a log reads it."""
