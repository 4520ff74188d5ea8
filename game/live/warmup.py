from django.template.loader import get_template
from django.urls import get_resolver

from convdash.llm.gateway import site_gateway, site_transcriber
from game.responding import warm_up_engines


def warm_up() -> None:
    """Load what a turn needs now, since loading it in a turn would stall every socket."""
    site_gateway()
    site_transcriber()
    for name in ("feedback", "marked", "bars", "judge", "delivery"):
        get_template(f"game/_{name}.html")
    get_resolver().reverse_dict  # noqa: B018  Imports every view.
    warm_up_engines()
