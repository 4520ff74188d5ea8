import json

import pytest

from tests.eavesdrop.logs.reading import fault, log_of, messages, remarks, said, times, zipped

USERS = [
    {"id": "U1", "name": "aoi", "profile": {"display_name": "あおい", "real_name": "山田 あおい"}},
    {"id": "U2", "name": "ken", "real_name": "けん", "profile": {"display_name": ""}},
    {"id": "U3", "name": "deploy", "is_bot": True},
]


def post(second, text="やあ", **fields):
    return {"type": "message", "ts": f"{1767485100 + second}.000200", "text": text, **fields}


def export(*posts, **more):
    lists = {"users.json": USERS, "channels.json": [{"id": "C1", "name": "general"}]}
    return zipped({**lists, "general/2026-01-04.json": list(posts), **more})


def test_authors_are_named_from_the_list_of_users():
    log = export(post(0, user="U1"), post(60, user="U2"), post(61, user="U9"))
    assert [author for author, _ in said(log)] == ["あおい", "けん", "U9"]
    assert times(log)[:2] == ["2026-01-04 09:05", "2026-01-04 09:06"]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("<@U1> さん", "@あおい さん"),
        ("<@U9|mio> さん", "@mio さん"),
        ("<!channel> <!subteam^S1|@開発>", "@channel @開発"),
        ("1 < 2 > 0", "1 < 2 > 0"),
        ("<#C1> へ", "#general へ"),
        ("<https://example.com/|資料>", "資料"),
        ("<https://example.com/?a=1&amp;copy=2>", "https://example.com/?a=1&copy=2"),
        ("Q&amp;A &lt;@U1&gt; &amp;lt;", "Q&A <@U1> &lt;"),
    ],
)
def test_markup_becomes_what_people_saw(written, read):
    assert said(export(post(0, written, user="U1"))) == [("あおい", read)]


@pytest.mark.parametrize(
    "fields",
    [{}, {"subtype": "bot_message", "username": "天気"}, {"user": "U1", "bot_id": "B1"}, {"user": "U3"}],
)
def test_what_no_person_wrote_is_a_bot_s(fields):
    assert [it.is_bot for it in messages(export(post(0, user="U1"), post(1, **fields)))] == [False, True]


def test_notices_are_passed_over():
    log = export(
        post(0, user="U1", subtype="channel_join"), post(1, "写真です", user="U1", subtype="file_share")
    )
    assert said(log) == [("あおい", "写真です")]
    assert remarks(log)[0].startswith("general/2026-01-04.json: line 2: a notice")


def test_a_reply_in_a_thread_answers_its_parent_and_takes_its_place_in_time():
    parent = post(0, "親", user="U1", thread_ts=post(0)["ts"])
    log = export(parent, post(9, "返信", user="U2", thread_ts=parent["ts"]), post(5, "別件", user="U2"))
    assert [(it.text, it.reply_to) for it in messages(log)] == [("親", None), ("別件", None), ("返信", 0)]


def test_each_channel_is_a_conversation_of_its_own_with_its_days_in_order():
    more = {"雑談/2026-01-05.json": [post(86400, "二")], "雑談/2026-01-03.json": [post(-86400, "一")]}
    log = export(post(0), **more)
    found = {channel: [(it.id, it.text) for it in talk] for channel, talk in log_of(log).conversations()}
    assert found == {"general": [(0, "やあ")], "雑談": [(1, "一"), (2, "二")]}
    assert remarks(log) == []
    assert [text for _, text in said(log, channel="#雑談")] == ["一", "二"]
    assert fault(log, channel="企画") == "there is no channel 企画, only general, 雑談"


def test_a_japanese_name_is_decoded_again_only_where_the_flag_is_clear():
    unflagged = zipped({"XXXXXX/2026-01-04.json": [post(0)]}).replace(b"XXXXXX", "雑談".encode())
    flagged = zipped({"├⌐/2026-01-04.json": [post(0)]})
    assert [next(log_of(log).conversations())[0] for log in (unflagged, flagged)] == ["雑談", "├⌐"]


def test_an_export_may_be_zipped_inside_a_folder():
    log = zipped({"export/users.json": USERS, "export/general/2026-01-04.json": [post(0, user="U1")]})
    assert said(log) == [("あおい", "やあ")]


def test_one_day_s_file_is_read_alone():
    assert said(json.dumps([post(0, user="U1", user_profile={"real_name": "あおい"})])) == [
        ("あおい", "やあ")
    ]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ('[\n{"type": "message", "text": "やあ"}]', "line 2: ts is missing"),
        ('[\n\n{"type": "mess', "line 3: not valid JSON at column 10"),
        ("{}", "line 1: not a JSON array"),
    ],
)
def test_a_broken_day_is_named_by_file_and_line(content, error):
    assert fault(zipped({"general/2026-01-04.json": content})) == f"general/2026-01-04.json: {error}"


def test_another_zip_or_a_damaged_one_is_refused():
    assert fault(zipped({"notes.txt": "やあ"})).startswith("not a Slack export")
    assert fault(export(post(0))[:-30]) == "the zip is damaged"


def test_only_a_zip_has_channels_to_choose_from():
    assert fault("あおい: やあ", channel="general") == "only a Slack zip has channels to choose from"
