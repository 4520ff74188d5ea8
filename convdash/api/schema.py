"""The OpenAPI document, and a page to browse it that loads nothing from elsewhere."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.request import Request
from rest_framework.response import Response

from convdash.middleware import POLICY

ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message", "fields"],
            "properties": {
                "code": {"type": "string"},
                "message": {"type": "string"},
                "fields": {
                    "type": "object",
                    "additionalProperties": {"type": "array", "items": {"type": "string"}},
                },
            },
        }
    },
}
ERRORS = {
    "400": "A parameter or the body is wrong.",
    "401": "The token is missing, unknown or revoked.",
    "404": "There is no such thing, or no such page of it.",
    "429": "Too many requests. Retry-After gives the seconds to wait.",
}


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "convdash.api.authentication.TokenAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "Make one under Settings, API tokens."}


def add_shared_responses(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    result["components"]["schemas"]["Error"] = ERROR
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for path in result["paths"].values():
        for method, operation in path.items():
            responses = operation["responses"]
            responses |= {code: {"description": text, "content": content} for code, text in ERRORS.items()}
            if method == "get":
                responses["304"] = {"description": "Unchanged since the ETag sent in If-None-Match."}
            else:
                responses["415"] = {"description": "The body is not application/json.", "content": content}
    return result


class DocsView(SpectacularSwaggerSplitView):
    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        # Swagger UI styles its elements inline, and keeps its icons in its style sheet.
        relaxed = f"{POLICY}; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
        response["Content-Security-Policy"] = relaxed
        return super().finalize_response(request, response, *args, **kwargs)
