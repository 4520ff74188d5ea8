from contextvars import Context
from datetime import timedelta

from django.conf import settings
from django.template.loader import get_template
from django.urls import get_resolver
from django.utils import translation

from convdash.clock import Clock
from convdash.llm.gateway import site_gateway, site_transcriber
from convdash.sidecar import SIDECAR
from game.cards import load_macros
from game.responding import warm_up_engines

RESTART_AFTER = timedelta(seconds=2)


async def keep_engines(clock: Clock) -> None:
    await clock.every(RESTART_AFTER, lambda: SIDECAR.attend(warm_up_engines))


def warm_up() -> None:
    """Load what a turn needs now, since loading it in a turn would stall every socket."""
    site_gateway()
    site_transcriber()
    load_macros()
    get_template("game/_delivery.html")
    # Each resolver leaves a variable in the context, and asgiref copies them all at every change of thread.
    Context().run(_load_urls)
    warm_up_engines()


def _load_urls() -> None:
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            get_resolver().reverse_dict  # noqa: B018  Imports every view.
