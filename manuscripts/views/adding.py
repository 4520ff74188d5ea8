"""Bringing episodes into a work from files, or from an outline."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from manuscripts.forms.episodes import DraftForm
from manuscripts.forms.uploads import UploadForm
from manuscripts.models import Episode, Revision, Work
from manuscripts.services.access import RefusedError
from manuscripts.services.episodes import add_episodes, split_episode
from manuscripts.services.reviews import request_review, review_outstanding
from manuscripts.services.suggestions import request_draft
from manuscripts.text.prose import Notation
from manuscripts.text.splitting import Part, split_at_headings
from manuscripts.views.guards import for_episode, for_work, posted, posted_number


@for_work
def upload(request: HttpRequest, work: Work) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            return after_upload(add_episodes(work, form.manuscripts, Revision.Cause.IMPORTED))
        except RefusedError as refusal:
            form.add_error("uploads", str(refusal))
    return render(request, "manuscripts/upload.html", {"work": work, "form": form})


def after_upload(episodes: list[Episode]) -> HttpResponse:
    """A single file with headings may be a whole novel, so its writer is asked before it is reviewed."""
    first = episodes[0]
    if len(episodes) > 1:
        for episode in episodes:
            request_review(episode)
        return redirect(first.work)
    if len(_parts(first)) > 1:
        return redirect("manuscripts:split", first.work_id, first.number)
    request_review(first)
    return redirect(first)


@for_episode
def split(request: HttpRequest, episode: Episode) -> HttpResponse:
    if request.method == "POST":
        split_episode(episode, base=posted_number(request))
        review_outstanding(episode.work)
        return redirect(episode.work)
    context = {
        "work": episode.work,
        "episode": episode,
        "parts": list(enumerate(_parts(episode), episode.number)),
        "moves_others": episode.work.episodes.filter(number__gt=episode.number).exists(),
    }
    return render(request, "manuscripts/split.html", context)


def _parts(episode: Episode) -> list[Part]:
    return split_at_headings(episode.current.source, Notation(episode.current.notation))


@for_work
def draft(request: HttpRequest, work: Work) -> HttpResponse:
    form = DraftForm(posted(request))
    if form.is_valid():
        try:
            return redirect(request_draft(work, **form.cleaned_data).revision.episode)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    return render(request, "manuscripts/draft.html", {"work": work, "form": form})
