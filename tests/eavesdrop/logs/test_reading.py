import string
from contextlib import suppress
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from convdash.archives import Fault
from eavesdrop.logs.forms import FORMS
from eavesdrop.logs.remarks import UnreadableLogError, wording
from eavesdrop.logs.source import MOST_BYTES
from tests.eavesdrop.logs.reading import fault, json_lines, log_of, messages, remarks, said, zipped

HELLO = {"author": "あおい", "text": "おはよう"}


def test_json_lines_give_the_time_the_author_and_the_text():
    (message,) = messages(json_lines({"at": "2026-01-04T09:05:00+09:00", **HELLO}))
    assert (message.id, message.author, message.text) == (0, "あおい", "おはよう")
    assert message.at.isoformat() == "2026-01-04T09:05:00+09:00"


@pytest.mark.parametrize("at", ["2026-01-04T00:05:00Z", "2026-01-04 09:05", "2026/1/4 9:05:00", 1767485100])
def test_a_time_may_be_written_loosely_and_is_japanese_unless_it_says_otherwise(at):
    assert messages(json_lines({"at": at, **HELLO}))[0].at.timestamp() == 1767485100


def test_messages_without_a_time_are_twenty_seconds_apart():
    first, second = messages(json_lines(HELLO, HELLO))
    assert second.at - first.at == timedelta(seconds=20)


def test_untimed_messages_are_spaced_from_their_timed_neighbours():
    talk = messages(json_lines(HELLO, {"at": "1999-01-04T09:05:00+09:00", **HELLO}, HELLO))
    assert [f"{message.at:%Y %X}" for message in talk] == ["1999 09:04:40", "1999 09:05:00", "1999 09:05:20"]


def test_the_clock_never_runs_backwards():
    log = json_lines({"at": "2026-01-04 09:05", **HELLO}, {"at": "2026-01-04 08:00", **HELLO})
    assert [f"{message.at:%H:%M}" for message in messages(log)] == ["09:05", "09:05"]
    assert remarks(log)[0].startswith("line 2: a message dated before")


def test_the_same_objects_may_come_as_an_array():
    assert said(f"[\n{json_lines(HELLO)},{json_lines(HELLO)}]") == [("あおい", "おはよう")] * 2


def test_another_bot_is_marked():
    assert [it.is_bot for it in messages(json_lines(HELLO, {**HELLO, "bot": True}))] == [False, True]


def test_a_line_separator_within_a_message_ends_no_line():
    assert said(json_lines({"author": "a", "text": "上\u2028下"})) == [("a", "上\u2028下")]


def test_half_a_surrogate_pair_is_replaced():
    assert said('{"author": "a\\ud83d", "text": "あ\\ud83d"}') == [("a\ufffd", "あ\ufffd")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"author": "けん", "text": ', "not valid JSON at column 26"),
        ('{"author": "けん"}', "text is missing"),
        ('{"author": " ", "text": "やあ"}', "author is missing"),
        ('{"author": "けん", "text": null}', "text has the wrong kind of value"),
        ('{"author": "けん", "text": "やあ", "at": "きのう"}', "at is not a date and time"),
        ('{"author": "けん", "text": "やあ", "at": 20260104}', "at is not a date and time"),
        ('{"author": "けん", "text": "やあ", "at": "9999-12-31T23:59:59"}', "at is not a date and time"),
        ("[1, 2]", "a message should be a JSON object"),
        pytest.param("[" * 100_000, "the JSON is nested too deeply", id="deep"),
    ],
)
def test_a_bad_json_line_is_named_with_its_cause(line, cause):
    assert fault(json_lines(HELLO) + "\n" + line).startswith(f"line 3: {cause}")


def test_plain_lines_take_either_colon():
    log = "あおい: 10:30 に駅で\n\n山田 けん：了解\nU2:はい"
    assert said(log) == [("あおい", "10:30 に駅で"), ("山田 けん", "了解"), ("U2", "はい")]


def test_an_indented_plain_line_continues_the_message():
    assert said("あおい: 持ち物\n  水筒: 1本\nけん: はーい")[0] == ("あおい", "持ち物\n水筒: 1本")


@pytest.mark.parametrize("line", ["名前のない行", "https://example.com/", "集合は10:30です"])
def test_a_plain_line_without_a_name_is_refused(line):
    assert fault(f"あおい: やあ\n{line}").startswith('line 2: not "name: text"')


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16", "euc_jp"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_japanese_encodings_and_any_newline_are_read(encoding, newline):
    log = f"あおい: おはよう{newline}けん: ねむい{newline}".encode(encoding)
    assert said(log) == [("あおい", "おはよう"), ("けん", "ねむい")]


def test_bytes_that_are_not_text_are_named_by_line_or_kind():
    assert fault("あおい: おはよう\nけん: ".encode() + b"\xff\xfe\x81").startswith("line 2: the bytes fit no")
    assert fault(b"%PDF-1.7").startswith("a PDF file")


@pytest.mark.parametrize("content", ["", "\n \n", "[]", "[LINE] 読書会のトーク履歴\n"])
def test_a_log_without_messages_is_refused(content):
    assert fault(content) == "holds no messages"


def test_only_two_thousand_characters_of_a_message_are_read():
    log = "".join(f"あおい: {'あ' * length}\n" for length in (2000, 2001, 9000))
    assert [len(text) for _, text in said(log)] == [2000] * 3
    assert remarks(log) == [
        "line 2: only the first 2,000 characters of a longer message were read (2 in all)"
    ]


def test_a_log_over_fifty_megabytes_is_refused_packed_or_not():
    assert fault(b" " * (MOST_BYTES + 1)) == "larger than the limit of 50 MB a log"
    assert "limit of 50 MB" in fault(zipped({"a/2026-01-04.json": " " * (MOST_BYTES + 1)}))


def test_both_languages_word_everything_with_the_same_fields():
    def fields(language):
        return {
            cause: {field for _, field, _, _ in string.Formatter().parse(words) if field}
            for cause, words in wording(language)["remarks"].items()
        }

    assert fields("ja") == fields("en")
    assert {it.name for it in Fault} <= fields("ja").keys()
    assert wording("ja")["forms"].keys() == wording("en")["forms"].keys() == {form.NAME for form in FORMS}


PIECES = [
    "2026/01/04(日)",
    "2026.13.05 月曜日",
    "\n",
    "\n\n",
    "09:05",
    "99:99",
    "\t",
    " ",
    '"',
    "けん",
    ":",
    "{",
    "[",
]


@settings(deadline=None)
@given(
    st.sampled_from(["", "[LINE]\n\n2026/01/04(日)\n09:05\t", "2026.01.04 日曜日\n09:05 ", '{"messages":[']),
    st.lists(st.sampled_from(PIECES), max_size=30),
)
def test_any_text_is_read_in_full_or_refused_with_a_cause(opening, pieces):
    with suppress(UnreadableLogError):
        content = opening + "".join(pieces)
        assert log_of(content).count == len(messages(content))
