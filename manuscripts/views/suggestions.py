from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from manuscripts.forms.episodes import RewriteForm
from manuscripts.models import Episode, Suggestion
from manuscripts.pages.report import describe_suggestion
from manuscripts.services import suggestions
from manuscripts.services.access import RefusedError
from manuscripts.views.guards import for_episode, posted_number

_ANSWERS = {"accept": suggestions.accept, "decline": suggestions.decline, "again": suggestions.ask_again}


@require_POST
@for_episode
def rewrite(request: HttpRequest, episode: Episode) -> HttpResponse:
    form = RewriteForm(request.POST)
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        raise RefusedError(f"{form[name].label}: {errors[0]}")
    suggestions.request_rewrite(episode, **form.cleaned_data, base=posted_number(request))
    return redirect(episode)


@for_episode
def show(request: HttpRequest, episode: Episode, suggestion_id: int) -> HttpResponse:
    """Its card, which asks for itself again until the text has arrived, or the writer's answer to it."""
    suggestion = get_object_or_404(Suggestion, revision__episode=episode, pk=suggestion_id)
    if request.method != "POST":
        context = {"work": episode.work, "episode": episode, "suggestion": describe_suggestion(suggestion)}
        return render(request, "manuscripts/_suggestion.html", context)
    if (answer := _ANSWERS.get(request.POST.get("action", ""))) is None:
        raise BadRequest("unknown action")
    answer(suggestion)
    return redirect(episode)
