import secrets

from django.contrib.auth import login
from django.http import HttpRequest

from convdash.players.models import Player
from convdash.players.throttling import admit_new_player


def log_in(request: HttpRequest, player: Player) -> None:
    login(request, player, backend="django.contrib.auth.backends.ModelBackend")


def player_or_new_guest(request: HttpRequest) -> Player:
    """Whoever is logged in; a visitor becomes a guest, known only by this browser's session."""
    if isinstance(request.user, Player):
        return request.user
    admit_new_player(request)
    guest = Player.objects.create_user(f"guest-{secrets.token_hex(8)}", is_guest=True)
    log_in(request, guest)
    return guest


def current_player(request: HttpRequest) -> Player:
    """The player behind a view that requires a login."""
    assert isinstance(request.user, Player)
    return request.user
