from hypothesis import given, settings
from hypothesis import strategies as st

from eavesdrop.bridge.text import heard, split


def test_spoilers_and_emoji_codes_are_not_heard():
    assert heard("犯人は||執事\nだ||よ <a:wow:1234>\x00\n\n次") == "犯人は…よ :wow:\n次"


def test_two_thousand_characters_are_one_message():
    assert [list(map(len, split("あ" * length))) for length in (2000, 2001)] == [[2000], [2000, 1]]


def test_a_part_ends_at_a_line_before_a_sentence():
    first, second = "あ" * 1200, "い" * 500 + "。" + "う" * 500
    assert list(split(f"{first}\n{second}")) == [first, second]


def test_no_emoji_or_escape_is_cut_in_two():
    assert list(split("あ" * 1995 + "👨‍👩‍👧"))[1] == "👨‍👩‍👧"
    assert list(split("あ" * 1999 + "\\*"))[1] == "\\*"


@settings(deadline=None, max_examples=30)
@given(st.lists(st.tuples(st.sampled_from("あ😀。\n \u0301\\"), st.integers(1, 2500)), max_size=4))
def test_every_part_fits_and_nothing_is_lost(runs):
    text = "".join(character * times for character, times in runs)
    parts = list(split(text))
    assert all(0 < len(part.encode("utf-16-le")) <= 4000 for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())
