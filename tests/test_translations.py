import gettext
import re
from pathlib import Path

from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation.template import templatize

FOLDER = settings.LOCALE_PATHS[0] / "ja" / "LC_MESSAGES"
ROOT = Path(__file__).parent.parent


def messages():
    with (FOLDER / "django.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def test_every_message_is_translated_and_compiled():
    with (FOLDER / "django.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for message in messages():
        if message.pluralizable:
            assert compiled.ngettext(*message.id, 2) == message.string[0] != ""
        else:
            assert compiled.gettext(message.id) == message.string != ""


def test_every_marked_string_is_in_the_catalogue():
    known = {message.id[0] if message.pluralizable else message.id for message in messages()}
    marked = set()
    for package in ("convdash", "game"):
        for path in (ROOT / package).rglob("*"):
            if path.suffix in (".html", ".txt", ".py"):
                source = path.read_text(encoding="utf-8")
                code = source if path.suffix == ".py" else templatize(source)
                marked |= {
                    found[2] for found in re.finditer(r"\b(?:_|gettext)\(\s*u?(['\"])(.*?)\1\s*\)", code)
                }
    assert len(marked) > 200
    assert marked - known == set()
