from datetime import date
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from convdash.api.pagination import PageQuery, Pagination, validated_query
from convdash.clock import site_day
from game.models import Season
from game.ranking import Kind, Period
from game.services.boards import Board, Entry, NoSuchSeasonError, all_boards, open_table


class BoardSerializer(serializers.Serializer[Board]):
    slug = serializers.CharField()
    title = serializers.CharField()
    kind = serializers.ChoiceField(list(map(str, Kind)))
    period = serializers.ChoiceField(list(map(str, Period)))
    mode = serializers.CharField(source="mode.slug", allow_null=True)
    url = serializers.SerializerMethodField()

    def get_url(self, board: Board) -> str:
        return str(self.context["request"].build_absolute_uri(reverse("api_board", args=[board.slug])))


class SeasonSerializer(serializers.ModelSerializer[Season]):
    setup = serializers.DictField(help_text="The judge and the terms that its scores were made under.")

    class Meta:
        model = Season
        fields = ["number", "setup", "started_at"]


class EntrySerializer(serializers.Serializer[Entry]):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    value = serializers.IntegerField()
    achieved_at = serializers.DateTimeField()


class OwnEntrySerializer(EntrySerializer):
    is_listed = serializers.BooleanField(help_text="False if you are hidden: the rank is what it would be.")


class TableSerializer(serializers.Serializer[dict[str, Any]]):
    board = BoardSerializer()
    starts_on = serializers.DateField(allow_null=True)
    season = SeasonSerializer(allow_null=True)
    seasons = SeasonSerializer(many=True)
    me = OwnEntrySerializer(allow_null=True, help_text="Your own line, if you sent a token and have one.")
    count = serializers.IntegerField()
    next = serializers.CharField(allow_null=True)
    previous = serializers.CharField(allow_null=True)
    results = EntrySerializer(many=True)


class TableQuery(PageQuery):
    season = serializers.IntegerField(min_value=1, required=False, help_text="Default: the current one.")
    date = serializers.DateField(required=False, help_text="Any day of the period wanted. Default: today.")


class BoardsView(ListAPIView[Any]):
    """Every leaderboard, each with its address."""

    serializer_class = BoardSerializer

    def get_queryset(self) -> Any:
        return all_boards()


class BoardView(APIView):
    """One leaderboard, best first. Ties share a rank."""

    @extend_schema(parameters=[TableQuery], responses=TableSerializer)
    def get(self, request: Request, slug: str) -> Response:
        board = next((board for board in all_boards() if board.slug == slug), None)
        if board is None:
            raise NotFound(_("There is no such leaderboard. /api/v1/leaderboards/ lists them."))
        query = validated_query(TableQuery, request)
        day: date = query.get("date") or site_day(timezone.now())
        try:
            table: Any = open_table(
                board, day=day, season_number=query.get("season"), viewer_id=request.user.pk
            )
        except NoSuchSeasonError:
            raise NotFound(
                _("This leaderboard has no season %(number)d.") % {"number": query["season"]}
            ) from None
        pages = Pagination()
        page = pages.get_paginated_response(pages.paginate_queryset(table, request)).data
        about = {name: getattr(table, name) for name in ("board", "starts_on", "season", "seasons")}
        found = {**about, "me": table.own, **page}
        return Response(TableSerializer(found, context={"request": request}).data)
