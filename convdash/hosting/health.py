import asyncio
import logging
from collections.abc import Awaitable

from channels.layers import get_channel_layer
from django.contrib.auth import get_user_model
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 3


@require_safe
@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    """200 when a table can be read and a message comes back through the channel layer, else 503."""
    parts = {
        "database": await _outcome(get_user_model().objects.aexists()),
        "layer": await _outcome(_echo_through_layer()),
    }
    return JsonResponse(parts, status=200 if set(parts.values()) == {"ok"} else 503)


async def _echo_through_layer() -> None:
    layer = get_channel_layer()
    assert layer is not None
    channel = await layer.new_channel()
    await layer.send(channel, {"type": "health.echo"})
    await layer.receive(channel)


async def _outcome(probe: Awaitable[object]) -> str:
    try:
        await asyncio.wait_for(probe, PATIENCE_SECONDS)
    except Exception:
        logger.exception("A health probe failed")
        return "failed"
    return "ok"
