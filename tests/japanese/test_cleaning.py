import pytest

from convdash.japanese.cleaning import clean_line, shorten


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("\u3000はい\r\nそうです ", "はい そうです"),
        ("か\u3099っこう", "がっこう"),
        ("👨\u200d👩\u200d👧ＡＢ①", "👨\u200d👩\u200d👧ＡＢ①"),
        ("あ\x00\u202eい\ud800", "あい\ufffd"),
        ("\u200b\u3164\ufe0f", ""),
    ],
    ids=range(5),
)
def test_a_line_keeps_what_it_says_and_loses_what_cannot_be_stored_or_seen(text, cleaned):
    assert clean_line(text) == cleaned


def test_shortening_breaks_no_emoji():
    assert shorten("家族👨\u200d👩\u200d👧です", 5) == "家族…"
    assert shorten("家族", 2) == "家族"
