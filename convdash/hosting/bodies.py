"""How Daphne takes in a request's body. Twisted has no setting for either of these."""

from functools import partialmethod
from tempfile import SpooledTemporaryFile
from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings


def leave_bodies_to_django() -> None:
    # Twisted would parse each upload for nobody, on the event loop: seconds of silence on every socket.
    WebRequest.__init__ = partialmethod(WebRequest.__init__, parsePOSTFormSubmission=False)
    # It would also write any body from 100 kB, which is 3 s of speech, to a temporary file.
    WebRequest.gotLength = _open_body


def _open_body(request: Any, length: int | None) -> None:
    request.content = SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE)  # noqa: SIM115
