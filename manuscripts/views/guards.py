"""What every view of a work does first: find it, for its owner alone, and turn a refusal into a message."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest, ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.cache import cache_control

from manuscripts.models import Episode, Work
from manuscripts.services.access import RefusedError, episodes_of, works_of

View = Callable[..., HttpResponse]


def for_work(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, work_id: UUID, **kwargs: Any) -> HttpResponse:
        return _run(view, request, get_object_or_404(works_of(request.user.pk), pk=work_id), kwargs)

    return _private(guarded)


def for_episode(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, work_id: UUID, number: int, **kwargs: Any) -> HttpResponse:
        episode = get_object_or_404(episodes_of(request.user.pk), work=work_id, number=number)
        return _run(view, request, episode, kwargs)

    return _private(guarded)


def _private(view: View) -> View:
    return cache_control(private=True, no_cache=True)(login_required(view))


def _run(view: View, request: HttpRequest, subject: Work | Episode, kwargs: dict[str, Any]) -> HttpResponse:
    try:
        return view(request, subject, **kwargs)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect(subject)
    except ObjectDoesNotExist:
        raise Http404 from None  # It was deleted in another tab, while this request waited for the lock.


def posted(request: HttpRequest) -> Any:
    """A form's data, or None to show it unbound."""
    return request.POST if request.method == "POST" else None


def posted_number(request: HttpRequest, name: str = "base") -> int:
    value = request.POST.get(name, "")
    if not (value.isdecimal() and len(value) < 19):
        raise BadRequest(f"{name} should be a number")
    return int(value)


def download(content: str | bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})
