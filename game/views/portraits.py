import mimetypes

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.models import Character

# An SVG may hold scripts. Opened on its own, this one gets no origin and runs none.
SANDBOX = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


@require_safe
@cache_control(max_age=3600)
def uploaded(request: HttpRequest, name: str) -> HttpResponse:
    portrait = get_object_or_404(Character.objects.filter(portrait=f"portraits/{name}")[:1]).portrait
    try:
        with portrait.open("rb") as file:
            content = file.read()
    except FileNotFoundError:
        raise Http404 from None
    kind = mimetypes.guess_type(name)[0] or "image/webp"
    return HttpResponse(content, content_type=kind, headers={"Content-Security-Policy": SANDBOX})
