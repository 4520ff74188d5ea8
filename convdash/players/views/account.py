"""A player's own settings, tokens and data."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views import i18n
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from convdash.players.forms import DeleteAccountForm, SettingsForm, TokenForm
from convdash.players.models import Player
from convdash.players.personal_data import delete_player, export_player
from convdash.players.services import current_player
from convdash.players.tokens import make_token


@login_required
def edit_settings(request: HttpRequest) -> HttpResponse:
    player = Player.objects.get(pk=current_player(request).pk)
    form = SettingsForm(request.POST if request.method == "POST" else None, instance=player)
    if not form.is_valid():
        return render(request, "players/account.html", {"form": form})
    form.save()
    request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
    with translation.override(player.language or translation.get_language_from_request(request)):
        messages.success(request, _("Saved."))
    response = redirect("players:account")
    # The switch in the footer sets this, and it would outrank a choice to follow the browser.
    response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response


@require_POST
@login_required
def set_play_options(request: HttpRequest) -> HttpResponse:
    """The two switches that can be flipped in the middle of a run."""
    player = current_player(request)
    player.wants_hints, player.wants_sound = "hints" in request.POST, "sound" in request.POST
    player.save(update_fields=["wants_hints", "wants_sound"])
    return HttpResponse(status=204)


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, Player) and request.POST.get("language") in dict(settings.LANGUAGES):
        request.user.language = request.POST["language"]
        request.user.save(update_fields=["language"])
    return i18n.set_language(request)


@never_cache
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    player, secret = current_player(request), None
    if player.is_guest:
        return redirect("players:sign_up")
    form = TokenForm(request.POST if request.method == "POST" else None, player=player)
    if form.is_valid():
        secret, form = make_token(player, form.cleaned_data["name"]), TokenForm(None, player=player)
    return render(
        request, "players/tokens.html", {"form": form, "secret": secret, "tokens": player.tokens.all()}
    )


@require_POST
@login_required
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    get_object_or_404(current_player(request).tokens, pk=token_id).delete()
    messages.success(request, _("The token has been revoked."))
    return redirect("players:tokens")


@require_safe
@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        export_player(current_player(request)),
        json_dumps_params={"ensure_ascii": False, "indent": 1},
        headers={"Content-Disposition": 'attachment; filename="convdash.json"'},
    )


@sensitive_post_parameters("password")
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = DeleteAccountForm(request.POST if request.method == "POST" else None, player=player)
    if not form.is_valid():
        return render(request, "players/delete.html", {"form": form})
    logout(request)
    delete_player(player)
    messages.success(request, _("Your account and everything in it have been deleted."))
    return redirect("/")
