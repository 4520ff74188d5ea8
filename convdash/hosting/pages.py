"""HTTP with few changes of thread. Each one costs about as much as a query, and delays every socket."""

from collections.abc import Callable, MutableMapping
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from servestatic import ServeStaticASGI


class PageHandler(ASGIHandler):
    """Runs the middleware and the view in one visit to the request's thread, where Django would make six."""

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


def with_static_files(pages: Callable[..., Any]) -> Any:
    """Serve each app's static folder where it lies, before Django sees the request."""
    server = ServeStaticASGI(
        pages,
        autorefresh=settings.DEBUG,
        max_age=0 if settings.DEBUG else 60,
        add_headers_function=_no_sniffing,
    )
    folders = [storage.location for storage in finders.AppDirectoriesFinder().storages.values()]
    for folder in reversed(folders):  # The first app to have a name wins.
        server.add_files(folder, prefix=settings.STATIC_URL)
    return server


def _no_sniffing(headers: MutableMapping[str, str], path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
