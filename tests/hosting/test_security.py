import json
import logging

import pytest
from django.test import Client

from convdash.hosting.logs import JsonFormatter
from convdash.hosting.proxy import RealAddress
from tests.support.commands import convdash

PRIVATE = "ひみつの本文"


def test_the_deployment_check_is_clean_behind_a_proxy(tmp_path):
    arguments = ("check", "--deploy", "--fail-level", "WARNING")
    code, output, errors = convdash(*arguments, data_dir=tmp_path, CONVDASH_BEHIND_PROXY="1")
    assert (code, output, errors) == (0, "System check identified no issues (0 silenced).\n", "")


@pytest.mark.parametrize(("behind", "address"), [(True, "203.0.113.7"), (False, "127.0.0.1")])
async def test_a_forwarded_address_is_believed_only_behind_a_proxy(settings, behind, address):
    settings.BEHIND_PROXY, seen = behind, []

    async def application(scope, receive, send):
        seen.append(scope["client"][0])

    await RealAddress(application)(
        {"client": ("127.0.0.1", 1), "headers": [(b"x-real-ip", b"203.0.113.7")]}, None, None
    )
    assert seen == [address]


def test_a_failed_request_is_logged_as_json_without_its_text_or_its_address(db, monkeypatch, caplog):
    def fail(*args, **kwargs):
        try:
            raise OSError(28, "No space left on device")
        except OSError as error:
            raise KeyError(PRIVATE) from error

    monkeypatch.setattr("game.views.boards.render", fail)
    assert Client(raise_request_exception=False).get("/leaderboards/xp-week/").status_code == 500
    [line] = map(JsonFormatter().format, caplog.records)
    entry = json.loads(line)

    assert (entry["route"], entry["status"]) == ("leaderboards/<slug:slug>/", 500)
    assert [it.get("message") for it in entry["errors"]] == [None, "[Errno 28] No space left on device"]
    assert entry["errors"][0]["frames"][-1].endswith("in fail")
    assert PRIVATE not in line
    assert "xp-week" not in line


def test_a_librarys_log_arguments_are_left_out():
    record = logging.LogRecord(
        "daphne.server", logging.ERROR, "", 0, "Exception inside: %s", (PRIVATE,), None
    )
    assert PRIVATE not in JsonFormatter().format(record)
