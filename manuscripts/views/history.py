"""An episode's revisions: listed, compared and restored."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from manuscripts.models import Episode, Revision
from manuscripts.pages.contents import lines_by_revision, revisions_of
from manuscripts.pages.typesetting import typeset
from manuscripts.services.episodes import restore
from manuscripts.services.reviews import request_review
from manuscripts.text.comparing import compare
from manuscripts.views.guards import for_episode, posted_number


@require_safe
@for_episode
def show(request: HttpRequest, episode: Episode) -> HttpResponse:
    revisions = revisions_of(episode)
    context = {"revisions": revisions, "lines": lines_by_revision(episode, revisions)}
    return render(request, "manuscripts/history.html", {"work": episode.work, "episode": episode, **context})


@require_safe
@for_episode
def show_difference(request: HttpRequest, episode: Episode) -> HttpResponse:
    new = _asked(request, episode, "new", episode.current.number)
    old = _asked(request, episode, "old", max(1, new.number - 1))
    context = {
        "old": old,
        "new": new,
        "numbers": range(1, episode.current.number + 1),
        "pieces": compare(old.source, new.source),
        "text": typeset(new.prose),
    }
    return render(request, "manuscripts/compare.html", {"work": episode.work, "episode": episode, **context})


def _asked(request: HttpRequest, episode: Episode, name: str, default: int) -> Revision:
    number = request.GET.get(name, str(default))
    if not number.isdecimal() or len(number) > 9:
        raise Http404
    return get_object_or_404(episode.revisions, number=int(number))


@require_POST
@for_episode
def bring_back(request: HttpRequest, episode: Episode) -> HttpResponse:
    old = get_object_or_404(episode.revisions, number=posted_number(request, "revision"))
    if restore(old, base=posted_number(request)).length:
        request_review(episode)
    messages.success(request, _("Restored the text of revision %(number)s.") % {"number": old.number})
    return redirect(episode)
