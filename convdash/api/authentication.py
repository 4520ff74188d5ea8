from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from convdash.players.models import ApiToken, Player
from convdash.players.tokens import use_token


class TokenAuthentication(BaseAuthentication):
    """Tokens only. With no cookie ever accepted, there is nothing for another site to forge."""

    def authenticate(self, request: Request) -> tuple[Player, ApiToken] | None:
        if not (header := request.headers.get("Authorization")):
            return None
        scheme, *secret = header.split() or [""]
        if scheme.lower() not in ("bearer", "token") or len(secret) != 1:
            raise AuthenticationFailed(_("Send the header as “Authorization: Bearer TOKEN”."))
        if token := use_token(secret[0]):
            return token.player, token
        raise AuthenticationFailed(_("This token is unknown or has been revoked."))

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
