from datetime import timedelta
from typing import TYPE_CHECKING

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from convdash.throttling import network_of, seconds_to_wait

if TYPE_CHECKING:
    from rest_framework.views import APIView


class RequestThrottle(BaseThrottle):
    """By player where there is a token, and otherwise by address."""

    scope = "requests"
    seconds = 0

    def allowance(self) -> int:
        return settings.API_REQUESTS_A_MINUTE

    def allow_request(self, request: Request, view: "APIView") -> bool:
        key = f"{self.scope}:{request.user.pk or network_of(request)}"
        self.seconds = seconds_to_wait(key, most=self.allowance(), within=timedelta(minutes=1))
        return not self.seconds

    def wait(self) -> int:
        return self.seconds


class CostlyThrottle(RequestThrottle):
    """For requests that set a judge to work."""

    scope = "costly"

    def allowance(self) -> int:
        return max(1, super().allowance() // 4)
