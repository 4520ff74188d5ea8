"""Writing in the browser."""

import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from manuscripts.forms.episodes import EpisodeForm
from manuscripts.models import Episode, Revision, Work
from manuscripts.services.access import OutdatedError, RefusedError
from manuscripts.services.episodes import draft_revision, is_same, next_number, revise, write_episode
from manuscripts.services.reviews import request_review
from manuscripts.text.comparing import compare
from manuscripts.views.guards import for_work, posted, posted_number

logger = logging.getLogger(__name__)


@for_work
def write(request: HttpRequest, work: Work) -> HttpResponse:
    form = EpisodeForm(posted(request))
    if form.is_valid():
        try:
            episode = write_episode(work, form.manuscript, offered=form.cleaned_data["offered"])
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        except OperationalError:
            return _unsaved(request, form, work=work, number=next_number(work))
        else:
            return _saved(request, episode)
    return _editor(request, form, work=work, number=next_number(work))


@for_work
def edit(request: HttpRequest, work: Work, number: int) -> HttpResponse:
    if request.method != "POST":
        return _edit(request, get_object_or_404(work.episodes, number=number))
    # Not by its number, which a split or a deletion may have given to another since the tab was opened.
    if episode := work.episodes.filter(revisions=posted_number(request)).first():
        with suppress(Episode.DoesNotExist):
            return _edit(request, episode)
    form = EpisodeForm(request.POST)
    form.add_error(
        None, _("Not saved: this episode has been deleted. Saving again adds your text as a new episode.")
    )
    return _editor(request, form, HTTPStatus.CONFLICT, work=work, number=next_number(work))


def _edit(request: HttpRequest, episode: Episode) -> HttpResponse:
    form = EpisodeForm(posted(request), revision=episode.current)
    context: dict[str, Any] = {"work": episode.work, "episode": episode, "number": episode.number}
    if not form.is_valid():
        return _editor(request, form, **context)
    try:
        revise(episode, form.manuscript, Revision.Cause.WRITTEN, base=form.cleaned_data["base"])
    except OutdatedError:
        if is_same(draft_revision(form.manuscript, Revision.Cause.WRITTEN), episode.current):
            return _saved(request, episode)  # The button was pressed twice.
        # The writer keeps their text and sees what it would undo. Saving again is then their choice.
        data = request.POST.copy()
        data["base"] = str(episode.latest_id)
        clash = compare(episode.current.source, form.manuscript.source)
        form = EpisodeForm(data, revision=episode.current)
        return _editor(request, form, HTTPStatus.CONFLICT, clash=clash, has_clash=True, **context)
    except OperationalError:
        return _unsaved(request, form, **context)
    return _saved(request, episode)


def _editor(
    request: HttpRequest, form: EpisodeForm, status: int = HTTPStatus.OK, **context: Any
) -> HttpResponse:
    return render(request, "manuscripts/editor.html", {"form": form, **context}, status=status)


def _unsaved(request: HttpRequest, form: EpisodeForm, **context: Any) -> HttpResponse:
    logger.exception("An episode could not be saved")
    form.add_error(
        None,
        _("Not saved: the server cannot store anything just now. Your text is still below. Try again soon."),
    )
    return _editor(request, form, HTTPStatus.SERVICE_UNAVAILABLE, **context)


def _saved(request: HttpRequest, episode: Episode) -> HttpResponse:
    """The fragment tells the next page which of the browser's drafts is now safe to forget."""
    if "review" in request.POST and episode.current.length:
        try:
            request_review(episode)
        except OperationalError:
            logger.exception("A review could not be requested")
            messages.error(request, _("Your text is saved, but its review could not start. Ask again soon."))
    return redirect(
        f"{episode.get_absolute_url()}#{urlencode({'saved': request.POST.get('draft', '')[:40]})}"
    )
