from importlib import import_module
from unittest.mock import MagicMock

from daphne.http_protocol import WebRequest
from django.core.signals import request_finished

from convdash.hosting.database import close_connections

FORM = b'--b\r\nContent-Disposition: form-data; name="log"\r\n\r\ntext\r\n--b--\r\n'


def test_an_upload_is_passed_on_without_being_parsed_on_the_event_loop(db):
    import_module("convdash.asgi")
    request_finished.disconnect(close_connections)  # It would close later tests' connections under them.
    request = WebRequest(MagicMock())
    request.process = MagicMock()
    request.requestHeaders.addRawHeader("Content-Type", "multipart/form-data; boundary=b")
    request.gotLength(len(FORM))
    request.handleContentChunk(FORM)
    request.requestReceived(b"POST", b"/rooms/replay/", b"HTTP/1.1")
    request.process.assert_called_once()
    assert (request.args, request.content.read()) == ({}, FORM)
