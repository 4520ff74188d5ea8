"""Keeping an uploaded clip off the disk."""

from tempfile import SpooledTemporaryFile
from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings


def keep_bodies_in_memory() -> None:
    """Have Daphne spool a request's body only when Django would.

    Twisted writes any body from 100 kB, which is 3 s of speech, to a temporary file, and has no setting.
    """
    WebRequest.gotLength = _open_body


def _open_body(request: Any, length: int | None) -> None:
    request.content = SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE)  # noqa: SIM115
