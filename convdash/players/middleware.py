from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from convdash.players.models import Player

Handler = Callable[[HttpRequest], HttpResponse]


def preferences(get_response: Handler) -> Handler:
    """Show pages in the player's own language and time zone, on whichever device they log in."""

    def middleware(request: HttpRequest) -> HttpResponse:
        timezone.deactivate()
        # Looking for a user would add "Vary: Cookie" to answers that do not depend on one.
        if settings.SESSION_COOKIE_NAME in request.COOKIES and isinstance(request.user, Player):
            timezone.activate(request.user.zone)
            if request.user.language:
                translation.activate(request.user.language)
            _keep_guest(request, request.user)
        return get_response(request)

    return middleware


def _keep_guest(request: HttpRequest, player: Player) -> None:
    """A guest cannot log in again, so their session runs from their last visit and not their first."""
    if player.is_guest and player.last_login and timezone.now() - player.last_login > timedelta(hours=12):
        Player.objects.filter(pk=player.pk).update(last_login=timezone.now())
        request.session.modified = True
