"""How many players one address may make."""

from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from convdash.refusals import TryLaterError
from convdash.throttling import network_of, seconds_to_wait


def admit_new_player(request: HttpRequest) -> None:
    """Count a new guest or a sign-up, and raise ``TryLaterError`` past the hour's allowance."""
    key = f"new-players:{network_of(request)}"
    if seconds := seconds_to_wait(key, most=settings.NEW_PLAYERS_AN_HOUR, within=timedelta(hours=1)):
        message = _("Many new players have come from your network this hour. Log in, or try again later.")
        raise TryLaterError(message, status=HTTPStatus.TOO_MANY_REQUESTS, seconds=seconds)
