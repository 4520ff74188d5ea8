import logging
from typing import TYPE_CHECKING

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView

logger = logging.getLogger(__name__)

_MINUTE = 60


class _Throttle(UserRateThrottle):
    began: float
    """The minute runs from the first request in it."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        """Counts with one atomic step. The library's list of times loses requests that come together."""
        key, now = self.get_cache_key(request, view), self.timer()
        try:
            self.began = self.cache.get_or_set(f"{key}:began", now, _MINUTE) or now
            self.cache.add(counter := f"{key}:{self.began}", 0, 2 * _MINUTE)
            return self.cache.incr(counter) <= (self.num_requests or 0)
        except Exception:
            logger.exception("Requests cannot be counted, and are let through")
            return True

    def wait(self) -> float:
        return max(1.0, self.began + _MINUTE - self.timer())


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
