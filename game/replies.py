"""What counts as a reply, whether it comes over the socket or from a form."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from convdash.japanese.cleaning import clean_line
from game.judges.verdict import MAX_REPLY_LENGTH


def clean_reply(text: str, *, at_deadline: bool = False) -> str:
    """At the deadline there is no second chance, so nothing is refused: too much is cut instead."""
    text = clean_line(text)
    if at_deadline:
        return text[:MAX_REPLY_LENGTH]
    if not text:
        raise ValidationError(_("Type a reply first."), code="empty")
    if len(text) > MAX_REPLY_LENGTH:
        message = _("A reply may have %(limit)d characters at most; this one has %(length)d.")
        raise ValidationError(message % {"limit": MAX_REPLY_LENGTH, "length": len(text)}, code="too_long")
    return text
