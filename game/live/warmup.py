from contextvars import Context

from django.conf import settings
from django.template.loader import get_template
from django.urls import get_resolver
from django.utils import translation

from convdash.llm.gateway import site_gateway, site_transcriber
from game.responding import warm_up_engines


def warm_up() -> None:
    """Load what a turn needs now, since loading it in a turn would stall every socket."""
    site_gateway()
    site_transcriber()
    for name in ("feedback", "marked", "bars", "judge", "delivery"):
        get_template(f"game/_{name}.html")
    # Each resolver leaves a variable in the context, and asgiref copies them all at every change of thread.
    Context().run(_load_urls)
    warm_up_engines()


def _load_urls() -> None:
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            get_resolver().reverse_dict  # noqa: B018  Imports every view.
