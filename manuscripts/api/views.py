from dataclasses import replace
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import generics
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from convdash.players.services import current_player
from manuscripts.api import serializers
from manuscripts.models import Episode, Review, Revision, Work
from manuscripts.services.access import OutdatedError, RefusedError, episodes_of, reviews_of, works_of
from manuscripts.services.episodes import add_episodes, revise
from manuscripts.services.reviews import request_review
from manuscripts.services.works import start_work
from manuscripts.text.prose import Notation
from manuscripts.text.reading import tidy
from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.manuscript import parse_manuscript


class Private(APIView):
    permission_classes = [IsAuthenticated]

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, RefusedError):
            is_outdated = isinstance(exc, OutdatedError)
            exc = APIException(str(exc), code="conflict" if is_outdated else "refused")
            exc.status_code = HTTPStatus.CONFLICT if is_outdated else HTTPStatus.BAD_REQUEST
        return super().handle_exception(exc)


class WorksView(Private, generics.ListCreateAPIView[Work]):
    """Your works, newest first."""

    serializer_class = serializers.WorkSerializer

    def get_queryset(self) -> QuerySet[Work]:
        return works_of(self.request.user.pk).order_by("-created_at")

    def perform_create(self, serializer: Any) -> None:
        serializer.instance = start_work(current_player(self.request), serializer.validated_data["title"])


class WorkView(Private, generics.RetrieveAPIView[Work]):
    """One of your works, with where each episode stands."""

    serializer_class = serializers.WorkContentsSerializer

    def get_queryset(self) -> QuerySet[Work]:
        return works_of(self.request.user.pk)


class EpisodeView(Private, generics.RetrieveAPIView[Episode]):
    """An episode's latest revision."""

    serializer_class = serializers.EpisodeSerializer

    def get_object(self) -> Episode:
        return get_object_or_404(
            episodes_of(self.request.user.pk), work=self.kwargs["pk"], number=self.kwargs["number"]
        )


class ReviewView(Private, generics.RetrieveAPIView[Review]):
    """A review. Poll it until its status is done or failed."""

    serializer_class = serializers.ReviewSerializer

    def get_queryset(self) -> QuerySet[Review]:
        return reviews_of(self.request.user.pk)


class SubmitView(Private):
    @extend_schema(
        request=serializers.SubmissionSerializer,
        responses={
            202: serializers.ReviewSerializer,
            409: OpenApiResponse(description="There is a newer revision."),
        },
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Store a text as an episode's next revision, if one is given, and have the episode reviewed."""
        work = get_object_or_404(works_of(request.user.pk), pk=pk)
        submission = serializers.SubmissionSerializer(data=request.data)
        submission.is_valid(raise_exception=True)
        review = _submit(work, **submission.validated_data)
        data = serializers.ReviewSerializer(review, context={"request": request}).data
        return Response(data, status=HTTPStatus.ACCEPTED, headers={"Location": data["url"]})


def _submit(
    work: Work,
    episode: int | None = None,
    text: str = "",
    title: str = "",
    notation: str = "",
    revision: int = 0,
) -> Review:
    row = work.episodes.filter(number=episode).first() if episode is not None else None
    if not text:
        if row is None:
            raise ValidationError({"text": _("Give a text, or an episode that exists.")})
        return request_review(row)
    old = row.current.as_manuscript() if row else None
    try:
        new = parse_manuscript(
            "text", tidy(text), Notation(notation or (old.notation if old else Notation.AUTO))
        )
    except UnreadableError as error:
        raise ValidationError({"text": error.said.said_in(get_language()).removeprefix("text: ")}) from None
    if not new.prose.text:
        raise ValidationError({"text": _("This episode has no prose to review yet.")})
    if old and not new.front_matter:
        new = replace(old, source=new.source, notation=new.notation)
    new = replace(new, path="", title=title or new.title, number=new.number if episode is None else episode)
    if row is None:
        [row] = add_episodes(work, [new], Revision.Cause.WRITTEN)
    elif revision == row.current.number:
        revise(row, new, Revision.Cause.WRITTEN, base=row.current.pk)
    else:
        message = _("The latest revision is %(number)s. Give that as “revision” to replace its text.")
        raise OutdatedError(message % {"number": row.current.number})
    return request_review(row)
