from rest_framework import serializers
from rest_framework.generics import ListAPIView

from convdash.api.fields import LISTED_FIELDS
from game.models import Character, Mode


class ModeSerializer(serializers.ModelSerializer[Mode]):
    class Meta:
        model = Mode
        fields = [
            *LISTED_FIELDS,
            "icon",
            "speed_weight",
            "quality_weight",
            "time_limit",
            "voice_time_limit",
            "turn_count",
        ]


class CharacterSerializer(serializers.ModelSerializer[Character]):
    portrait = serializers.SerializerMethodField()

    class Meta:
        model = Character
        fields = [*LISTED_FIELDS, "portrait"]

    def get_portrait(self, character: Character) -> str:
        return str(self.context["request"].build_absolute_uri(character.portrait_url))


class ModesView(ListAPIView[Mode]):
    """The modes that can be played."""

    queryset = Mode.objects.filter(is_active=True)
    serializer_class = ModeSerializer


class CharactersView(ListAPIView[Character]):
    """The partners that can be chosen."""

    queryset = Character.objects.filter(is_active=True)
    serializer_class = CharacterSerializer
