"""Turning a request away for now, with a page that says why and when to come back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin


class TryLaterError(Exception):
    def __init__(self, message: str, *, status: int, seconds: int) -> None:
        super().__init__(message)
        self.status, self.seconds = status, seconds


class TryLaterMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TryLaterError):
            return None
        response = render(request, "try_later.html", {"reason": str(error)}, status=error.status)
        response["Retry-After"] = error.seconds
        response._has_been_logged = True  # type: ignore[attr-defined]  # Django logs any 503 as our failure.
        return response
