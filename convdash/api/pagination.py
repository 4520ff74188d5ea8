from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

PAGE_SIZE, MAX_PAGE_SIZE = 50, 100


class PageQuery(serializers.Serializer[None]):
    page = serializers.IntegerField(min_value=1, default=1)
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=PAGE_SIZE)


class Pagination(PageNumberPagination):
    """Refuses a bad page or size by name, where the stock class would quietly use its default."""

    invalid_page_message = _("There is no page {page_number}.")  # type: ignore[assignment]

    def get_page_size(self, request: Request) -> int:
        return int(self._asked(request)["page_size"])

    def get_page_number(self, request: Request, paginator: Any) -> int:
        return int(self._asked(request)["page"])

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        number = {"type": "integer", "minimum": 1}
        return [
            {"name": "page", "in": "query", "schema": number | {"default": 1}},
            {
                "name": "page_size",
                "in": "query",
                "schema": number | {"maximum": MAX_PAGE_SIZE, "default": PAGE_SIZE},
            },
        ]

    def _asked(self, request: Request) -> dict[str, Any]:
        return validated_query(PageQuery, request)


def validated_query(kind: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    # A plain dict, because DRF takes an empty value in a QueryDict for an absent one.
    query = kind(data=request.query_params.dict())
    query.is_valid(raise_exception=True)
    return dict(query.validated_data)
