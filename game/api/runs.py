from typing import Any

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import ListAPIView, RetrieveAPIView
from rest_framework.permissions import IsAuthenticated

from convdash.api.pagination import validated_query
from convdash.players.models import Player
from game.models import Mode, Run, Turn
from game.services.runs import runs_of


class AspectsSerializer(serializers.Serializer[Any]):
    naturalness = serializers.IntegerField()
    empathy = serializers.IntegerField()
    topic_expansion = serializers.IntegerField()
    emotion = serializers.IntegerField()


class MarkSerializer(serializers.Serializer[Any]):
    start = serializers.IntegerField(help_text="In code points of the reply.")
    end = serializers.IntegerField()
    earned = serializers.BooleanField()
    reason = serializers.CharField()


class TurnSerializer(serializers.ModelSerializer[Turn]):
    breakdown = AspectsSerializer(source="aspects")
    marks = MarkSerializer(many=True)
    delivery = serializers.DictField(allow_null=True, help_text="How it was spoken. Null for a typed reply.")

    class Meta:
        model = Turn
        fields = (
            *("number", "line", "reply", "seconds", "timed_out", "was_pasted", "scored_at"),
            *("total", "grade", "xp", "speed", "quality", "breakdown", "combo"),
            *("advice", "marks", "comment", "judge", "judge_version", "fallback", "delivery"),
        )


class RunSerializer(serializers.ModelSerializer[Run]):
    mode = serializers.CharField(source="mode.slug")
    character = serializers.CharField(source="character.slug")
    daily = serializers.DateField(source="daily.day", allow_null=True)
    season = serializers.IntegerField(source="season.number")
    averages = serializers.DictField(child=serializers.IntegerField())
    is_ranked = serializers.BooleanField()

    class Meta:
        model = Run
        fields: tuple[str, ...] = (
            *("id", "mode", "character", "daily", "focus", "turn_count", "time_limit", "is_practice"),
            *(
                "status",
                "started_at",
                "ended_at",
                "score",
                "grade",
                "xp",
                "best_combo",
                "averages",
                "comment",
            ),
            *("judge", "judge_version", "season", "is_ranked", "unranked", "is_struck", "is_voice"),
        )


class TranscriptSerializer(RunSerializer):
    turns = TurnSerializer(many=True)

    class Meta(RunSerializer.Meta):
        fields = (*RunSerializer.Meta.fields, "turns")


class RunsQuery(serializers.Serializer[None]):
    mode = serializers.SlugField(required=False, max_length=50)
    status = serializers.ChoiceField(Run.Status.values, required=False)


def _runs(player_id: int | None) -> QuerySet[Run]:
    return runs_of(player_id).select_related("season").order_by("-started_at")


def _transcripts(player_id: int | None) -> QuerySet[Run]:
    """Scored turns only: a held line must not be readable ahead of its clock."""
    scored = Turn.objects.filter(status=Turn.Status.SCORED).order_by("number")
    return _runs(player_id).prefetch_related(Prefetch("turns", scored))


def export_runs(player: Player) -> object:
    return TranscriptSerializer(_transcripts(player.pk), many=True).data


@extend_schema(parameters=[RunsQuery])
class RunsView(ListAPIView[Run]):
    """Your runs, newest first."""

    permission_classes = [IsAuthenticated]
    serializer_class = RunSerializer

    def get_queryset(self) -> QuerySet[Run]:
        runs, query = _runs(self.request.user.pk), validated_query(RunsQuery, self.request)
        if "mode" in query:
            if not Mode.objects.filter(slug=query["mode"]).exists():
                raise NotFound(_("There is no such mode. /api/v1/modes/ lists them."))
            runs = runs.filter(mode__slug=query["mode"])
        return runs.filter(status=query["status"]) if "status" in query else runs


class RunView(RetrieveAPIView[Run]):
    """One of your runs, with its scored turns."""

    permission_classes = [IsAuthenticated]
    serializer_class = TranscriptSerializer

    def get_queryset(self) -> QuerySet[Run]:
        return _transcripts(self.request.user.pk)
