import gettext
import re
from collections import defaultdict
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).parent.parent
FOLDERS = sorted(ROOT.glob("*/locale/ja/LC_MESSAGES"))


def messages(folder):
    with (folder / "django.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parents[2].name)
def test_every_message_is_translated_and_compiled(folder):
    with (folder / "django.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for message in messages(folder):
        if message.pluralizable:
            assert compiled.ngettext(*message.id, 2) == message.string[0] != ""
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string != ""
        else:
            assert compiled.gettext(message.id) == message.string != ""


def test_no_two_catalogues_translate_a_message_differently():
    """Django merges them, so one app's wording would show on another's page."""
    translations = defaultdict(set)
    for folder in FOLDERS:
        for message in messages(folder):
            translations[message.context, message.id].add(message.string)
    assert {key: found for key, found in translations.items() if len(found) > 1} == {}


def test_every_marked_string_is_in_the_catalogue():
    every = [message for folder in FOLDERS for message in messages(folder)]
    known = {message.id[0] if message.pluralizable else message.id for message in every}
    marked = set()
    for package in ("convdash", "eavesdrop", "game", "manuscripts"):
        for path in (ROOT / package).rglob("*"):
            if path.suffix in (".html", ".txt", ".py"):
                source = path.read_text(encoding="utf-8")
                code = source if path.suffix == ".py" else templatize(source)
                marked |= {
                    found[2] for found in re.finditer(r"\b(?:_|gettext)\(\s*u?(['\"])(.*?)\1\s*\)", code)
                }
    assert len(marked) > 200
    assert marked - known == set()
