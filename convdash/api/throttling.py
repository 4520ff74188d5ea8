from django.conf import settings
from rest_framework.throttling import UserRateThrottle


class RequestThrottle(UserRateThrottle):
    """By player where there is a token, and otherwise by address."""

    scope = "requests"

    def get_rate(self) -> str:
        return f"{settings.API_REQUESTS_A_MINUTE}/minute"


class CostlyThrottle(UserRateThrottle):
    """For requests that set a judge to work."""

    scope = "costly"

    def get_rate(self) -> str:
        return f"{max(1, settings.API_REQUESTS_A_MINUTE // 4)}/minute"
