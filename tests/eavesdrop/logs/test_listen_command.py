import json
import re
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from eavesdrop.logs import samples
from tests.eavesdrop.logs.reading import json_lines, zipped
from tests.support.commands import convdash
from tests.support.endpoint import says

MIX_UP = Path(samples.__file__).with_name("mix-up.txt")
CALL = {"author": "あおい", "text": "ききみみ、いる？"}


@pytest.fixture
def listen(tmp_path, capsys):
    def listen(content, *arguments):
        log = tmp_path / "chat.log"
        log.write_bytes(content.encode() if isinstance(content, str) else content)
        call_command("listen", str(log), *arguments)
        return capsys.readouterr()

    return listen


def decisions(output):
    return [json.loads(line) for line in output.splitlines()]


def test_each_message_gets_a_line_of_json_and_nothing_is_left_behind(tmp_path):
    code, output, errors = convdash(
        "listen", MIX_UP, "--format", "json", data_dir=tmp_path / "site", LC_ALL="C"
    )
    lines = decisions(output)
    assert (code, errors, list(tmp_path.iterdir())) == (0, "", [])
    assert [line["index"] for line in lines] == list(range(13))
    quiet = {
        "author": "ひなた",
        "state": None,
        "speak": False,
        "reason": "too_few",
        "reply": None,
        "judge": "embedded",
    }
    assert lines[0].items() >= quiet.items()
    (spoken,) = [line for line in lines if line["speak"]]
    assert spoken["state"] == spoken["reason"] == "misunderstanding"
    assert "日曜" in spoken["reply"]


def test_a_bad_log_exits_two_with_one_line_before_any_result(tmp_path):
    outcome = convdash("listen", "-", stdin=(json_lines(CALL) + "{").encode(), data_dir=tmp_path)
    assert outcome == (2, "", "BadInput: standard input: line 2: not valid JSON at column 2\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere.txt"], "nowhere.txt: No such file or directory"),
        ([MIX_UP.parent], "samples: Is a directory"),
        ([MIX_UP, "--judge", "llm"], "--judge llm needs OPENAI_API_KEY"),
        ([MIX_UP, "--interval", "-1"], "--interval should be from 0"),
    ],
)
def test_bad_arguments_are_explained(arguments, cause):
    with pytest.raises(CommandError, match=cause) as raised:
        call_command("listen", *map(str, arguments))
    assert raised.value.returncode == 2


def test_text_shows_the_talk_the_reply_and_the_reason(listen):
    log = json_lines(
        {"at": "2026-01-04 09:05", "author": "けん", "text": "上\n下"}, CALL | {"text": "みみ、いる？"}
    )
    lines = listen(log, "--language", "en", "--name", "みみ").out.splitlines()
    assert lines[:4] == [
        "== 2026-01-04 ==",
        "     0 09:05 けん: 上",
        "       | 下",
        "     1 09:05 あおい: みみ、いる？",
    ]
    assert lines[4].startswith("       >> みみ: ")
    assert "called by name" in lines[5]
    assert lines[-1] == "JSON Lines. Messages: 2. Times it spoke: 1."


@pytest.mark.parametrize("form", ["text", "json"])
def test_nothing_in_a_log_can_steer_a_terminal(listen, form):
    hostile = "あ\x1b]0;title\x07\x9b2J\r\u202e\u2028い"
    day = [{"type": "message", "ts": "1767485100", "username": hostile, "text": hostile}]
    output = listen(zipped({"\x9b2J/2026-01-04.json": day}), "--format", form).out
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u202e]", output)
    assert "title" in output


def test_remarks_go_to_standard_error_with_the_file_and_line(listen):
    output, errors = listen("あおい: " + "あ" * 2001, "--format", "json")
    assert len(decisions(output)) == 1
    assert "chat.log: line 1: only the first 2,000 characters" in errors


def test_one_channel_s_talk_is_not_heard_in_the_next(listen):
    day = [{"type": "message", "ts": f"176748510{n}", "user": f"U{n}", "text": "やあ"} for n in range(2)]
    lines = decisions(listen(zipped({f"{it}/2026-01-04.json": day for it in "ab"}), "--format", "json").out)
    assert [(line["channel"], line["reason"]) for line in lines] == [(it, "too_few") for it in "aabb"]


def test_text_is_sent_out_only_with_the_llm_judge(tmp_path, endpoint):
    endpoint.on_ask = says({"message": "はい、ここにいます。"})
    site = {
        "stdin": json_lines(CALL).encode(),
        "data_dir": tmp_path / "site",
        "OPENAI_BASE_URL": endpoint.url,
    }
    assert convdash("listen", "-", **site)[0] == 0
    assert endpoint.requests == []
    (line,) = decisions(convdash("listen", "-", "--format", "json", "--judge", "llm", **site)[1])
    assert (line["judge"], line["reply"], line["calls"]) == ("llm", "はい、ここにいます。", 1)
    assert list(tmp_path.iterdir()) == []
