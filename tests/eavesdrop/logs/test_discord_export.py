import json

import pytest

from tests.eavesdrop.logs.reading import fault, json_lines, log_of, messages, remarks, said

AOI = {"id": "11", "name": "aoi_01", "nickname": "あおい", "isBot": False}


def post(number, content="やあ", **fields):
    stamp = f"2026-01-04T09:05:0{number}.123+09:00"
    message = {"id": f"132500000000000000{number}", "type": "Default", "timestamp": stamp}
    return {**message, "content": content, "author": AOI, **fields}


def export(*posts, indent=2):
    document = {"guild": {"id": "1"}, "channel": {"topic": '{"messages": []}'}, "messages": posts}
    return json.dumps(document, ensure_ascii=False, indent=indent)


@pytest.mark.parametrize("indent", [2, None])
def test_an_author_goes_by_nickname_or_else_by_name(indent):
    log = export(post(0), post(1, "どうも", author={"name": "ken", "nickname": None}), indent=indent)
    assert log_of(log).form.NAME == "discord"
    assert said(log) == [("あおい", "やあ"), ("ken", "どうも")]
    assert messages(log)[1].at.isoformat() == "2026-01-04T09:05:01.123000+09:00"


def test_only_plain_messages_and_replies_are_talk():
    log = export(
        post(0), post(1, "Pinned a message.", type="ChannelPinnedMessage"), post(2, "うん", type="Reply")
    )
    assert [text for _, text in said(log)] == ["やあ", "うん"]
    assert "a notice" in remarks(log)[0]


def test_a_reply_points_at_its_message_if_the_log_has_it():
    replies = [post(n, type="Reply", reference={"messageId": post(to)["id"]}) for n, to in ((2, 1), (3, 9))]
    assert [it.reply_to for it in messages(export(post(0), post(1), *replies))] == [None, None, 1, None]


def test_a_bot_is_marked():
    assert [it.is_bot for it in messages(export(post(0), post(1, author=AOI | {"isBot": True})))] == [
        False,
        True,
    ]


def test_a_faulty_message_is_named_by_the_line_where_it_begins():
    log = export(post(0), post(1, author={"id": "12"}))
    line = log.split("\n").index(f'      "id": "{post(1)["id"]}",')
    assert fault(log) == f"line {line}: author.name is missing"


@pytest.mark.parametrize(
    ("kept", "cause"), [(15, "not valid JSON"), (21, "not valid JSON"), (4, "there is no")]
)
def test_an_export_that_was_cut_short_is_named_by_its_last_line(kept, cause):
    assert fault("\n".join(export(post(0), post(1)).split("\n")[:kept])).startswith(f"line {kept}: {cause}")


def test_json_lines_that_speak_of_messages_are_not_taken_for_an_export():
    assert log_of(json_lines({"channel": "a", "author": "b", "text": '{"messages": ['})).form.NAME == "jsonl"
