from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from convdash.clock import site_day
from convdash.llm.endpoint import configured_endpoint
from convdash.monitoring.capacity import require_capacity
from convdash.players.models import Player
from convdash.players.services import player_or_new_guest
from convdash.progress.overview import overview_of
from game.forms import StartForm, default_mode
from game.models import Character, Mode
from game.services.daily import challenge_on
from game.services.runs import runs_of
from game.services.starting import NoScenesError, start_daily, start_run

RECENT_RUNS = 3


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _lobby(request, StartForm())


def start(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("game:home")
    form = StartForm(request.POST)
    if form.is_valid():
        require_capacity()
        try:
            return redirect(start_run(player_or_new_guest(request), now=timezone.now(), **form.cleaned_data))
        except NoScenesError:
            form.add_error(None, _("This partner has no scenes for this mode yet. Try another pair."))
    return _lobby(request, form, status=400)


def daily(request: HttpRequest) -> HttpResponse:
    # A guest could look at the day's lines, and then take the ranked try under another name.
    if not isinstance(request.user, Player) or request.user.is_guest:
        messages.info(request, _("The daily challenge needs an account."))
        return redirect("players:sign_up")
    if request.method == "POST":
        require_capacity()
        try:
            return redirect(start_daily(request.user, now=timezone.now()))
        except NoScenesError:
            messages.info(request, _("There is no challenge today."))
    return redirect("game:home")


def _lobby(request: HttpRequest, form: StartForm, *, status: int = 200) -> HttpResponse:
    runs = runs_of(request.user.pk).order_by("-started_at")
    last, now = runs.first(), timezone.now()
    modes = list(Mode.objects.filter(is_active=True))
    characters = list(Character.objects.filter(is_active=True))
    chosen = getattr(form, "cleaned_data", {})
    mode = chosen.get("mode") or (last and last.mode)
    character = chosen.get("character") or (last and last.character)
    context = {
        "form": form,
        "modes": modes,
        "characters": characters,
        "chosen_mode": mode if mode in modes else default_mode(),
        "chosen_character": character if character in characters else next(iter(characters), None),
        "by_voice": chosen.get("voice", bool(last and last.is_voice)),
        "unfinished": runs.filter(ended_at=None).first(),
        "recent": runs.exclude(score=None)[:RECENT_RUNS],
        "overview": overview_of(request.user, now=now) if isinstance(request.user, Player) else None,
        "daily": challenge_on(site_day(now)),
        "daily_try": runs.filter(daily__day=site_day(now), is_practice=False).first(),
        "endpoint": configured_endpoint(),
    }
    return render(request, "game/home.html", context, status=status)
