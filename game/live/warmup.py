import logging

from django.template.loader import get_template

from convdash.llm.gateway import site_gateway
from game.judges import embedded

logger = logging.getLogger(__name__)


def warm_up() -> None:
    """Load what a turn needs now, since loading it in a turn would stall every socket."""
    site_gateway()
    get_template("game/_feedback.html")
    try:
        embedded.warm_up()
    except Exception:
        logger.exception("The embedded judge cannot be loaded")
