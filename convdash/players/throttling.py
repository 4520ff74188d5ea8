"""How many players one address may make."""

import logging
from http import HTTPStatus
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from convdash.refusals import TryLaterError

logger = logging.getLogger(__name__)

_HOUR = 3600


def admit_new_player(request: HttpRequest) -> None:
    """Count a new guest or a sign-up, and raise ``TryLaterError`` past the hour's allowance."""
    hour, second = divmod(int(timezone.now().timestamp()), _HOUR)
    key = f"new-players:{_network_of(request.META.get('REMOTE_ADDR', ''))}:{hour}"
    try:
        cache.add(key, 0, _HOUR)
        made = cache.incr(key)
    except Exception:
        logger.exception("New players cannot be counted, and are let in")
        return
    if made > settings.NEW_PLAYERS_AN_HOUR:
        message = _("Many new players have come from your network this hour. Log in, or try again later.")
        raise TryLaterError(message, status=HTTPStatus.TOO_MANY_REQUESTS, seconds=_HOUR - second)


def _network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return str(parsed)
