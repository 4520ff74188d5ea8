import subprocess
import sys

from convdash.hosting.scratch import scratch_environment

# In a process of its own, since loading the application changes Daphne and Django's signals for good.
UPLOAD = r"""
from unittest.mock import MagicMock
from daphne.http_protocol import WebRequest
import convdash.asgi

form = b'--b\r\nContent-Disposition: form-data; name="log"\r\n\r\ntext\r\n--b--\r\n'
request = WebRequest(MagicMock())
request.process = lambda: print(request.args, request.content.read() == form)
request.requestHeaders.addRawHeader("Content-Type", "multipart/form-data; boundary=b")
request.gotLength(len(form))
request.handleContentChunk(form)
request.requestReceived(b"POST", b"/rooms/replay/", b"HTTP/1.1")
"""


def test_an_upload_is_passed_on_whole_without_being_parsed_on_the_event_loop(tmp_path):
    output = subprocess.check_output([sys.executable, "-c", UPLOAD], env=scratch_environment(tmp_path))
    assert output == b"{} True\n"
