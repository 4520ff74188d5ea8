from typing import Any

from django import template
from django.utils.translation import get_language

from manuscripts.forms.bible import STATES, STATUSES
from manuscripts.judges.findings import Text
from manuscripts.reports import words
from manuscripts.vault.fields import read_episode

register = template.Library()


@register.filter
def said(text: Text) -> str:
    return text.said_in(get_language())


@register.filter
def called(name: str) -> str:
    """The name of a score, a check, a status or a severity."""
    return said(words.label(name))


@register.filter
def state_name(state: str) -> Any:
    """Of a phase or a thread. A word of the writer's own is shown as it is."""
    return {**STATES, **STATUSES}.get(state, state)


@register.filter
def episode_name(written: object) -> str:
    """From any of the ways in which a vault refers to an episode."""
    return said(words.say("place", "episode", number=read_episode(written)))
