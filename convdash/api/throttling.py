import logging
from typing import TYPE_CHECKING

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView

logger = logging.getLogger(__name__)


class _Throttle(UserRateThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        try:
            return super().allow_request(request, view)
        except Exception:
            logger.exception("Requests cannot be counted, and are let through")
            return True


class RequestThrottle(_Throttle):
    """By player where there is a token, and otherwise by address."""

    scope = "requests"

    def get_rate(self) -> str:
        return f"{settings.API_REQUESTS_A_MINUTE}/minute"


class CostlyThrottle(_Throttle):
    """For requests that set a judge to work."""

    scope = "costly"

    def get_rate(self) -> str:
        return f"{max(1, settings.API_REQUESTS_A_MINUTE // 4)}/minute"
