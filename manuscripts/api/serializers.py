from typing import Any

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from manuscripts.gate import Step
from manuscripts.models import Episode, Review, Work
from manuscripts.pages.contents import latest_revisions
from manuscripts.reports.document import describe
from manuscripts.services.episodes import HIGHEST_NUMBER
from manuscripts.services.reading import verdict_of
from manuscripts.text.prose import Notation
from manuscripts.vault.files import MOST_CHARACTERS

_NOTATIONS = [notation.value for notation in Notation]
_STEPS = [step.value for step in Step]


class WorkSerializer(serializers.ModelSerializer[Work]):
    uses_llm = serializers.BooleanField(read_only=True, help_text="Only the work's settings page changes it.")

    class Meta:
        model = Work
        fields: tuple[str, ...] = ("id", "title", "uses_llm", "created_at")
        read_only_fields = ["created_at"]


class ContentsSerializer(serializers.Serializer[Any]):
    episode = serializers.IntegerField(source="episode.number")
    revision = serializers.IntegerField(source="number")
    title = serializers.CharField()
    length = serializers.IntegerField()
    step = serializers.ChoiceField(_STEPS)
    review = serializers.UUIDField(source="review_id", allow_null=True, help_text="The last finished one.")
    scores = serializers.DictField(child=serializers.FloatField(), allow_null=True)
    is_stale = serializers.BooleanField(allow_null=True)


class WorkContentsSerializer(WorkSerializer):
    episodes = serializers.SerializerMethodField()

    class Meta(WorkSerializer.Meta):
        fields = (*WorkSerializer.Meta.fields, "episodes")

    @extend_schema_field(ContentsSerializer(many=True))
    def get_episodes(self, work: Work) -> object:
        return ContentsSerializer(latest_revisions(work), many=True).data


class EpisodeSerializer(serializers.Serializer[Episode]):
    episode = serializers.IntegerField(source="number")
    revision = serializers.IntegerField(source="current.number")
    title = serializers.CharField(source="current.title")
    text = serializers.CharField(source="current.source", help_text="With its markup.")
    prose = serializers.CharField(source="current.prose.text", help_text="What findings' offsets count in.")
    notation = serializers.ChoiceField(_NOTATIONS, source="current.notation")
    step = serializers.ChoiceField(_STEPS, source="current.step")


class SubmissionSerializer(serializers.Serializer[None]):
    episode = serializers.IntegerField(
        min_value=0, max_value=HIGHEST_NUMBER, required=False, help_text="Default: a new one at the end."
    )
    text = serializers.CharField(
        max_length=MOST_CHARACTERS,
        trim_whitespace=False,
        required=False,
        help_text="It may open with front matter. Without it, the episode is reviewed as it stands.",
    )
    title = serializers.CharField(max_length=200, required=False)
    notation = serializers.ChoiceField(_NOTATIONS, required=False)
    revision = serializers.IntegerField(
        required=False, help_text="The revision that the text replaces. Needed for an episode that exists."
    )


class ReviewSerializer(serializers.ModelSerializer[Review]):
    url = serializers.HyperlinkedIdentityField("api_review")
    work = serializers.UUIDField(source="revision.episode.work_id")
    episode = serializers.IntegerField(source="revision.episode.number")
    revision = serializers.IntegerField(source="revision.number")
    report = serializers.SerializerMethodField(help_text="Once it is done: an episode of `convdash review`.")

    class Meta:
        model = Review
        fields = (
            *("id", "url", "work", "episode", "revision", "status", "progress"),
            *("is_stale", "created_at", "finished_at", "report"),
        )

    def get_report(self, review: Review) -> dict[str, Any] | None:
        return describe(verdict_of(review), get_language()) if review.is_done else None
