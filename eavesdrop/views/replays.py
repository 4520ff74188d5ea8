"""Watching the listener at work outside a room: on a log of one's own, or on a sample."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from convdash.refusals import TryLaterError
from convdash.throttling import network_of, seconds_to_wait
from eavesdrop.forms import NAME_LENGTH, LineField
from eavesdrop.listener.decisions import Decision, explain
from eavesdrop.listener.talk import DEFAULT_NAME
from eavesdrop.logs.apart import BusyError, digest_apart
from eavesdrop.logs.digest import MOST_JUDGED, Digest, Order
from eavesdrop.logs.remarks import Remark, wording
from eavesdrop.logs.replaying import Step
from eavesdrop.logs.samples import judged_sample
from eavesdrop.logs.source import MEGABYTES, MOST_BYTES
from eavesdrop.models.listeners import LONGEST_INTERVAL_MINUTES, STATES, default_interval

SAMPLES = {
    "mix-up": _("A mix-up"),
    "quarrel": _("A quarrel"),
    "question": _("A plea for help"),
    "banter": _("Just banter"),
}
HUES = 6
REPLAYS_AN_HOUR = 30


def _admit_replay(request: HttpRequest) -> None:
    """By address, since the page needs no account and anyone can become a new guest."""
    key = f"replays:{network_of(request)}"
    if seconds := seconds_to_wait(key, most=REPLAYS_AN_HOUR, within=timedelta(hours=1)):
        message = _(
            "Up to %(most)d logs an hour can be replayed from your network. Try again in %(minutes)d min."
        )
        figures = {"most": REPLAYS_AN_HOUR, "minutes": math.ceil(seconds / 60)}
        raise TryLaterError(message % figures, status=HTTPStatus.TOO_MANY_REQUESTS, seconds=seconds)


class ReplayForm(forms.Form):
    log = forms.FileField(label=_("Chat log"), widget=forms.FileInput({"data-most-bytes": MOST_BYTES}))
    name = LineField(label=_("listener's name"), max_length=NAME_LENGTH, initial=DEFAULT_NAME, required=False)
    interval = forms.IntegerField(
        label=_("minutes between interventions"),
        min_value=0,
        max_value=LONGEST_INTERVAL_MINUTES,
        initial=default_interval,
        required=False,
    )
    start = forms.IntegerField(
        label=_("Begin at message number"),
        min_value=1,
        required=False,
        help_text=_("For a long log. Leave it empty to judge the last part."),
    )
    channel = LineField(
        label=_("Slack channel"),
        max_length=100,
        required=False,
        help_text=_("Leave it empty to read them all."),
    )

    def replay(self) -> Digest | None:
        """None once the reason has been added to the form's errors."""
        fields = self.cleaned_data
        minutes = default_interval() if fields["interval"] is None else fields["interval"]
        outcome = digest_apart(
            Order(
                fields["log"].read(MOST_BYTES + 1),
                name=fields["name"] or DEFAULT_NAME,
                interval=timedelta(minutes=minutes),
                channel=fields["channel"],
                start=fields["start"] and fields["start"] - 1,
            )
        )
        if isinstance(outcome, Remark):
            self.add_error("log", f"{fields['log'].name}: {outcome.said_in(get_language())}")
            return None
        return outcome


@dataclass(frozen=True, slots=True)
class Row:
    step: Step
    hue: int
    explanation: str
    is_news: bool
    """Whether the listener thinks otherwise than at the message before."""

    @property
    def number(self) -> int:
        return self.step.message.id + 1

    @property
    def state(self) -> object:
        return STATES.get(self.step.decision.state or "")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def replay(request: HttpRequest) -> HttpResponse:
    form = ReplayForm(request.POST, request.FILES) if request.method == "POST" else ReplayForm()
    if form.is_valid():
        _admit_replay(request)
    try:
        digest = form.replay() if form.is_valid() else None
        status = 400 if form.errors else 200
    except BusyError:
        form.add_error(None, _("Another log is being replayed. Please try again in a minute."))
        digest, status = None, 503
    if digest is None:
        limits = {"form": form, "megabytes": MEGABYTES, "most_judged": MOST_JUDGED}
        return render(request, "eavesdrop/replays/upload.html", limits, status=status)
    context = _shown(digest, form.cleaned_data["name"]) | {"file": form.cleaned_data["log"].name}
    return render(request, "eavesdrop/replays/result.html", context)


@require_safe
def sample(request: HttpRequest, slug: str = "mix-up") -> HttpResponse:
    if slug not in SAMPLES:
        raise Http404
    context = _shown(judged_sample(slug), DEFAULT_NAME) | {"samples": SAMPLES, "slug": slug}
    return render(request, "eavesdrop/replays/sample.html", context)


def _shown(digest: Digest, name: str) -> dict[str, Any]:
    language, hues = get_language(), dict[str, int]()

    def rows(steps: Sequence[Step]) -> Iterator[Row]:
        before = None
        for step in steps:
            verdict = (step.decision.state, step.decision.reason)
            hue = hues.setdefault(step.message.author, len(hues) % HUES)
            yield Row(step, hue, explain(step.decision, language), step.decision.speak or verdict != before)
            before = verdict

    return {
        "digest": digest,
        "name": name or DEFAULT_NAME,
        "form_name": wording(language)["forms"][digest.form],
        "remarks": [remark.said_in(language) for remark in digest.remarks],
        "reasons": [
            (explain(Decision(None, False, it), language), n) for it, n in digest.reasons.most_common()
        ],
        "excerpts": [list(rows(excerpt)) for excerpt in digest.excerpts],
    }
