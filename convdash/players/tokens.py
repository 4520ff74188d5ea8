import hashlib
import secrets

from django.utils import timezone

from convdash.players.models import ApiToken, Player

MAX_TOKENS = 10


def make_token(player: Player, name: str) -> str:
    """Returns the secret, which can never be read again."""
    secret = f"cd_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(player=player, name=name, digest=_digest(secret))
    return secret


def use_token(secret: str) -> ApiToken | None:
    tokens = ApiToken.objects.filter(digest=_digest(secret), player__is_active=True)
    token = tokens.select_related("player").first()
    if token and token.used_on != (today := timezone.localdate()):
        ApiToken.objects.filter(pk=token.pk).update(used_on=today)
    return token


def _digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so the slow hash that a password needs would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
