import unicodedata
from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest


def attempted_username(request: HttpRequest, credentials: Mapping[str, Any] | None) -> str:
    """The account that a login aims at, so that ａｏｉ and aoi share one count of failures."""
    username = (credentials or request.POST).get("username") or ""
    return unicodedata.normalize("NFKC", str(username).strip())
