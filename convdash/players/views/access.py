"""Getting in: signing up, and changing or resetting a password."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters

from convdash.players.forms import SignUpForm
from convdash.players.models import Player
from convdash.players.services import log_in
from convdash.players.throttling import admit_new_player


@sensitive_post_parameters("password1", "password2")
def sign_up(request: HttpRequest) -> HttpResponse:
    # A form writes to its instance even when it is invalid, so it must not get request.user itself.
    guest = Player.objects.get(pk=request.user.pk) if request.user.pk else None
    if guest and not guest.is_guest:
        return redirect("/")
    form = SignUpForm(request.POST if request.method == "POST" else None, instance=guest)
    if form.is_valid():
        admit_new_player(request)
        try:
            with transaction.atomic():
                player = form.save()
        except IntegrityError:  # Someone took the name since the form checked it.
            form.add_error("username", form.instance.unique_error_message(Player, ["username"]))
        else:
            log_in(request, player)
            messages.success(request, gettext("Welcome, %(name)s!") % {"name": player.display_name})
            target = request.GET.get("next", "")
            is_local = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
            return redirect(target if is_local else "/")
    return render(request, "players/sign_up.html", {"form": form})


class PasswordChangeView(SuccessMessageMixin[Any], auth_views.PasswordChangeView):
    template_name = "players/password_change.html"
    success_url = reverse_lazy("players:account")
    success_message = _("Your password has been changed.")


class PasswordResetView(SuccessMessageMixin[Any], auth_views.PasswordResetView):
    template_name = "players/password_reset.html"
    email_template_name = "players/password_reset_email.txt"
    subject_template_name = "players/password_reset_subject.txt"
    success_url = reverse_lazy("players:login")
    success_message = _("If an account has that address, a link is on its way to it.")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.MAIL_CONFIGURED:
            return render(request, "players/password_reset_unavailable.html")
        return super().dispatch(request, *args, **kwargs)


class PasswordResetConfirmView(SuccessMessageMixin[Any], auth_views.PasswordResetConfirmView):
    template_name = "players/password_reset_confirm.html"
    success_url = reverse_lazy("players:login")
    success_message = _("Your password has been changed.")
