"""The feedback card and its parts.

They are Jinja macros: a card goes out with every reply, and Django's templates took as long over it as
storing the turn does.
"""

from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from jinja2 import Environment, PackageLoader, StrictUndefined

from game.cards.parts import bars_of, label_of, reasons_of, signed, split_at_marks


def render_card(macro: str, *arguments: object) -> SafeString:
    """One of the macros in ``card.html``, in the active language."""
    return SafeString(getattr(load_macros(), macro)(*arguments))


@cache
def load_macros() -> object:
    environment = Environment(
        loader=PackageLoader("game", "cards"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    helpers = (bars_of, label_of, reasons_of, signed, split_at_marks)
    environment.globals |= {helper.__name__: helper for helper in helpers}
    environment.globals |= {"_": gettext, "url": reverse, "tenths": _tenths, "delivery": _delivery}
    return environment.get_template("card.html").module


def _tenths(seconds: float) -> Decimal:
    return Decimal(str(seconds)).quantize(Decimal("0.1"), ROUND_HALF_UP)


def _delivery(delivery: Mapping[str, Any]) -> str:
    return render_to_string("game/_delivery.html", {"delivery": delivery})
