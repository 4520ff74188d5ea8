from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.generics import ListAPIView, RetrieveAPIView
from rest_framework.permissions import IsAuthenticated

from convdash.api.fields import LISTED_FIELDS
from convdash.players.services import current_player
from convdash.progress.models import Achievement, Level
from convdash.progress.overview import Badge, Overview, badges_of, overview_of


class AchievementSerializer(serializers.ModelSerializer[Achievement]):
    class Meta:
        model = Achievement
        fields = [*LISTED_FIELDS, "icon", "statistic", "comparison", "threshold", "minimum_samples"]


class LevelSerializer(serializers.ModelSerializer[Level]):
    class Meta:
        model = Level
        fields = ["number", "xp", "title", "title_en"]


class StatisticsSerializer(serializers.Serializer[Overview]):
    xp = serializers.IntegerField()
    level = LevelSerializer(allow_null=True)
    next_level = LevelSerializer(allow_null=True)
    streak = serializers.IntegerField(help_text="Days in a row, in your time zone.")
    statistics = serializers.DictField(child=serializers.FloatField())


class BadgeSerializer(serializers.Serializer[Badge]):
    slug = serializers.CharField(source="achievement.slug")
    progress = serializers.FloatField(help_text="From 0 to 1.")
    unlocked_at = serializers.DateTimeField(allow_null=True)


class AchievementsView(ListAPIView[Achievement]):
    """The achievements on offer."""

    queryset = Achievement.objects.filter(is_active=True)
    serializer_class = AchievementSerializer


class StatisticsView(RetrieveAPIView[Any]):
    """Your XP, level, streak and statistics."""

    permission_classes = [IsAuthenticated]
    serializer_class = StatisticsSerializer

    def get_object(self) -> Overview:
        return overview_of(current_player(self.request), now=timezone.now())


class BadgesView(ListAPIView[Any]):
    """How far you are towards each achievement."""

    permission_classes = [IsAuthenticated]
    serializer_class = BadgeSerializer

    def get_queryset(self) -> Any:
        return badges_of(current_player(self.request))
