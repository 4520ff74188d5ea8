from xml.etree import ElementTree

from django import forms
from django.core.exceptions import ValidationError
from django.core.files import File
from django.utils.translation import gettext as _

from game.partner.parsing import parse_answers, parse_phrasebook

MAX_PORTRAIT_BYTES = 1024 * 1024


def validate_answers(text: str) -> None:
    try:
        parse_answers(text)
    except ValueError as error:
        message = _("Write one “cues: answer” a line, with a half-width colon and a space (%(cause)s).")
        raise ValidationError(message, params={"cause": error}) from None


def validate_phrasebook(text: str) -> None:
    try:
        parse_phrasebook(text)
    except ValueError as error:
        raise ValidationError(str(error)) from None


def validate_portrait(file: "File[bytes]") -> None:
    if getattr(file, "_committed", False):  # Stored already, and perhaps lost since: nothing new to check.
        return
    if file.size > MAX_PORTRAIT_BYTES:
        raise ValidationError(_("A portrait may be 1 MB at most."))
    if not str(file.name).lower().endswith(".svg"):
        forms.ImageField().to_python(file)
        return
    try:
        root = ElementTree.fromstring(b"".join(file.chunks())).tag
    except (ElementTree.ParseError, LookupError, ValueError):
        root = ""
    if root != "{http://www.w3.org/2000/svg}svg":
        raise ValidationError(_("This file is not an SVG image."))
