"""Counting what a visitor does, in one atomic step, so that the count holds across threads and processes."""

import logging
import math
from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone

logger = logging.getLogger(__name__)


def seconds_to_wait(key: str, *, most: int, within: timedelta) -> int:
    """Count one more. It is 0 up to the allowance, whose period runs from the first that was counted."""
    now, period = timezone.now().timestamp(), within.total_seconds()
    try:
        began = cache.get_or_set(f"{key}:began", now, period) or now
        began += max(0, (now - began) // period) * period  # In case the cache's clock is behind ours.
        cache.add(counter := f"{key}:{began}", 0, 2 * period)
        counted = cache.incr(counter)
    except Exception:
        logger.exception("Requests cannot be counted, and are let through")
        return 0
    return 0 if counted <= most else max(1, math.ceil(min(period, began + period - now)))


def network_of(request: HttpRequest) -> str:
    """One IPv6 subscriber has a whole /64 of addresses."""
    try:
        parsed = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return str(parsed)
