"""One shape for every error: {"error": {"code": …, "message": …, "fields": {…}}}."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions, views
from rest_framework.response import Response

logger = logging.getLogger(__name__)


def error_body(code: str, message: str, fields: dict[str, list[str]] | None = None) -> dict[str, Any]:
    return {"error": {"code": code, "message": message, "fields": fields or {}}}


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    known = _as_api_exception(error)
    response = views.exception_handler(known, context)
    assert response is not None
    if isinstance(known, exceptions.ValidationError):
        fields: dict[str, list[str]] = {}
        for place, cause in _faults(known.detail, ()):
            fields.setdefault(place, []).append(cause)
        place, causes = next(iter(fields.items()))
        response.data = error_body("invalid", f"{place}: {causes[0]}", fields)
    else:
        response.data = error_body(str(known.get_codes()), str(known.detail))
    return response


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    message = _("There is no such address in the API. Addresses end with a slash; see /api/v1/docs/.")
    return JsonResponse(error_body("not_found", message), status=404)


def _as_api_exception(error: Exception) -> exceptions.APIException:
    match error:
        case exceptions.APIException():
            return error
        case Http404():
            return exceptions.NotFound()
        case RequestDataTooBig() | RecursionError():
            return exceptions.ParseError(_("The body is too large or too deeply nested."))
        case SuspiciousOperation():
            return exceptions.ParseError()
    logger.error("An API request failed", exc_info=error)
    return exceptions.APIException()


def _faults(detail: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _faults(inner, (*path, str(name)))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _faults(inner, path)
    else:
        yield ".".join(path), str(detail)
