from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone, translation
from django.utils.deprecation import MiddlewareMixin

from convdash.players.models import Player


class PreferencesMiddleware(MiddlewareMixin):
    """Show pages in the player's own language and time zone, on whichever device they log in."""

    def process_request(self, request: HttpRequest) -> None:
        timezone.deactivate()
        # Looking for a user would add "Vary: Cookie" to answers that do not depend on one.
        if settings.SESSION_COOKIE_NAME in request.COOKIES and isinstance(request.user, Player):
            timezone.activate(request.user.zone)
            if request.user.language:
                translation.activate(request.user.language)
