from rest_framework import serializers
from rest_framework.generics import RetrieveAPIView
from rest_framework.permissions import IsAuthenticated

from convdash.players.models import Player
from convdash.players.services import current_player


class ProfileSerializer(serializers.ModelSerializer[Player]):
    display_name = serializers.CharField(source="get_full_name")
    language = serializers.CharField(allow_blank=True, help_text="ja, en, or empty to follow the browser.")
    time_zone = serializers.CharField()

    class Meta:
        model = Player
        fields = ["id", "username", "display_name", "language", "time_zone", "is_hidden", "date_joined"]


class ProfileView(RetrieveAPIView[Player]):
    """Your own profile."""

    permission_classes = [IsAuthenticated]
    serializer_class = ProfileSerializer

    def get_object(self) -> Player:
        return current_player(self.request)
