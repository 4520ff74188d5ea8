"""One reader for each form of log. Each module is a ``Form``."""

from eavesdrop.logs.forms import jsonl, plain
from eavesdrop.logs.source import Form

FORMS: tuple[Form, ...] = (jsonl, plain)
"""The first that recognises a log reads it."""
