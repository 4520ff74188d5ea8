from dataclasses import asdict
from urllib.parse import unquote
from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from convdash.clock import Clock
from game.labels import FAULTS
from game.live.hearing import Upload, hear_reply
from game.services.runs import runs_of
from game.voice.clips import MAX_BYTES, UnusableClipError


@require_POST
def upload(request: HttpRequest, run_id: UUID, number: int) -> JsonResponse:
    """Take a spoken reply. Its score goes out over the run's socket, as a typed one's does."""
    clock = Clock()
    arrived_at = clock.now()
    run = runs_of(request.user.pk).filter(pk=run_id).first()
    if run is None:
        return _refusal(404, "not_found", _("This run is not yours, or you have been logged out."))
    if not run.is_voice:
        return _refusal(409, "not_voice", _("This run takes typed replies only."))
    transcript = request.headers.get("X-Transcript")
    # What is cut off here is more than the longest clip, so it is refused all the same.
    sent = Upload(request.read(MAX_BYTES), arrived_at, transcript and unquote(transcript))
    try:
        delivery = hear_reply(run.pk, number, sent, clock)
    except UnusableClipError as error:
        return _refusal(422, error.fault, str(FAULTS[error.fault]))
    if delivery is None:
        return _refusal(409, "not_open", _("That turn is not waiting for a reply."))
    return JsonResponse({"delivery": asdict(delivery)})


def _refusal(status: int, code: str, message: str) -> JsonResponse:
    return JsonResponse({"code": code, "message": message}, status=status)
