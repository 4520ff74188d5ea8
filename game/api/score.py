from typing import Any

from asgiref.sync import async_to_sync
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from pydantic import ValidationError
from rest_framework import exceptions, serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from convdash.api.throttling import CostlyThrottle, RequestThrottle
from convdash.llm.gateway import site_gateway
from convdash.llm.ledger import PlayerLedger
from convdash.players.services import current_player
from convdash.validation import faults
from game import batch
from game.api.runs import AspectsSerializer, MarkSerializer
from game.judges.panel import Panel
from game.models import Mode, Rulebook
from game.scoring import DEFAULT_SPEED_WEIGHT


class ScoreSerializer(serializers.Serializer[Any]):
    total = serializers.IntegerField()
    grade = serializers.CharField()
    xp = serializers.IntegerField(help_text="What it would earn in a run. Nothing is awarded.")
    speed = serializers.FloatField()
    quality = serializers.IntegerField()
    breakdown = AspectsSerializer()
    advice = serializers.CharField()
    marks = MarkSerializer(many=True)
    judge = serializers.CharField()
    judge_version = serializers.CharField(allow_blank=True)
    fallback = serializers.CharField(allow_blank=True)


class ScoreView(APIView):
    """Score one reply with this site's judge and rules. Nothing is stored."""

    permission_classes = [IsAuthenticated]
    throttle_classes = [RequestThrottle, CostlyThrottle]

    @extend_schema(request=batch.Reply, responses=ScoreSerializer)
    def post(self, request: Request) -> Response:
        try:
            asked = batch.Reply.model_validate(request.data, strict=True)
        except ValidationError as error:
            raise exceptions.ValidationError(
                {place or "body": cause for place, cause in faults(error).items()}
            ) from None
        rulebook, mode = (
            Rulebook.current(),
            Mode.objects.filter(slug=asked.mode).first() if asked.mode else None,
        )
        if asked.mode and mode is None:
            raise exceptions.NotFound(_("There is no such mode. /api/v1/modes/ lists them."))
        ledger = PlayerLedger(current_player(request).pk)
        result = async_to_sync(batch.score_reply)(
            asked,
            Panel(gateway=site_gateway(), deadline=rulebook.judge_deadline, ledger=ledger),
            rules=rulebook.rules_for(mode.speed_weight if mode else DEFAULT_SPEED_WEIGHT),
            usual_limit=mode.time_limit if mode else batch.DEFAULT_LIMIT,
        )
        return Response(ScoreSerializer(result).data)
