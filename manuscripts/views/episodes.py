"""An episode's report, and its exports."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from manuscripts.forms.episodes import RewriteForm
from manuscripts.models import Episode, Review
from manuscripts.models.episodes import NOTATIONS
from manuscripts.pages.report import episode_page
from manuscripts.reports.formats import FORMATS
from manuscripts.services.episodes import delete_episode
from manuscripts.services.reading import finished_review, verdict_of
from manuscripts.services.reviews import request_review
from manuscripts.services.works import file_name
from manuscripts.text.prose import Notation
from manuscripts.text.writing import write_prose
from manuscripts.views.guards import download, for_episode, posted_number

_EXPORTED = {name: label for name, label in NOTATIONS.items() if name != Notation.AUTO}


@require_safe
@for_episode
def show(request: HttpRequest, episode: Episode) -> HttpResponse:
    context = {
        "work": episode.work,
        "episode": episode,
        "notations": _EXPORTED,
        "rewrite_form": RewriteForm(),
    }
    return render(request, "manuscripts/episode.html", context | episode_page(episode))


@require_POST
@for_episode
def review(request: HttpRequest, episode: Episode) -> HttpResponse:
    request_review(episode)
    return redirect(episode)


@require_safe
@for_episode
def progress(request: HttpRequest, episode: Episode) -> HttpResponse:
    pending = Review.objects.filter(revision=episode.latest_id, status__in=Review.PENDING).last()
    if pending is None:
        return HttpResponse(headers={"HX-Refresh": "true"})
    context = {"work": episode.work, "episode": episode, "last_request": pending}
    return render(request, "manuscripts/_progress.html", context)


@require_safe
@for_episode
def export_report(request: HttpRequest, episode: Episode, form: str) -> HttpResponse:
    finished = finished_review(episode.current)
    if form not in FORMATS or finished is None:
        raise Http404
    write, suffix, content_type = FORMATS[form]
    return download(
        write([verdict_of(finished)], get_language()), f"{_name(episode)}-report.{suffix}", content_type
    )


@require_safe
@for_episode
def export_text(request: HttpRequest, episode: Episode, notation: str) -> HttpResponse:
    if notation not in _EXPORTED:
        raise Http404
    text = write_prose(episode.current.prose, Notation(notation))
    return download(text, f"{_name(episode)}-{notation}.txt", "text/plain; charset=utf-8")


def _name(episode: Episode) -> str:
    return f"{file_name(episode.work.title)}-{episode.number}"


@require_POST
@for_episode
def delete(request: HttpRequest, episode: Episode) -> HttpResponse:
    delete_episode(episode, base=posted_number(request))
    messages.success(request, _("Deleted “%(title)s”.") % {"title": episode})
    return redirect(episode.work)
