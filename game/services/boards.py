"""Reading the leaderboards."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from game import labels
from game.models import DailyChallenge, Mode, Season, Standing
from game.ranking import Kind, Period, board_key, ranks
from game.services.seasons import seasons_of


class NoSuchSeasonError(LookupError):
    pass


@dataclass(frozen=True, slots=True)
class Board:
    kind: Kind
    period: Period
    mode: Mode | None = None

    @property
    def slug(self) -> str:
        if self.kind in (Kind.COMBO, Kind.DAILY, Kind.DUEL):
            return self.kind
        return f"{self.kind}-{self.mode.slug}-{self.period}" if self.mode else f"xp-{self.period}"

    @property
    def subject(self) -> str:
        if self.kind is Kind.VOICE:
            return _("%(mode)s by voice") % {"mode": self.mode}
        return str(self.mode or labels.BOARDS[self.kind])

    @property
    def period_name(self) -> str:
        return str(labels.PERIODS[self.period])

    @property
    def title(self) -> str:
        return self.subject if self.slug == self.kind else f"{self.subject} · {self.period_name}"


def all_boards() -> list[Board]:
    """Those of retired modes too, since old seasons stay readable."""
    modes = Mode.objects.all()
    return [
        Board(Kind.XP, Period.WEEK),
        Board(Kind.XP, Period.ALL),
        Board(Kind.DAILY, Period.TODAY),
        *(Board(Kind.BEST, period, mode) for mode in modes for period in Period),
        Board(Kind.COMBO, Period.ALL),
        Board(Kind.DUEL, Period.ALL),
        *(Board(Kind.VOICE, period, mode) for mode in modes for period in Period),
    ]


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int
    player_id: int
    name: str
    value: int
    achieved_at: datetime
    is_listed: bool


@dataclass(frozen=True)
class Table:
    """A board in one period and season. It counts and slices, so a ``Paginator`` can page it."""

    board: Board
    day: date
    season: Season | None
    seasons: list[Season]
    viewer_id: int | None = None

    @property
    def starts_on(self) -> date | None:
        return self.board.period.start(self.day)

    def count(self) -> int:
        # The viewer's rank has counted those above them, so the board is scanned once between the two.
        if self.own is None:
            return self._listed.count()
        return self.own.rank - 1 + self._listed.filter(value__lte=self.own.value).count()

    def __getitem__(self, page: slice) -> list[Entry]:
        # Keys first: skipping rows in the index alone is far cheaper than joining each to its player.
        order = ("-value", "achieved_at", "id")
        keys = self._listed.order_by(*order).values("pk")[page]
        rows = list(Standing.objects.filter(pk__in=keys).select_related("player").order_by(*order))
        first_rank = self._rank_of(rows[0].value) if rows and page.start else 1
        places = ranks([row.value for row in rows], first_rank=first_rank, skipped=page.start or 0)
        return [_entry(row, rank) for row, rank in zip(rows, places, strict=True)]

    @cached_property
    def own(self) -> Entry | None:
        """The viewer's own line. One who is not listed gets the rank that they would have."""
        own = Standing.objects.filter(board=self._key, player=self.viewer_id).select_related("player").first()
        return _entry(own, self._rank_of(own.value)) if own else None

    @cached_property
    def _key(self) -> str:
        return board_key(
            self.board.kind, self.board.period, self.day, self.season.pk if self.season else None
        )

    @property
    def _listed(self) -> QuerySet[Standing]:
        return Standing.objects.filter(board=self._key, is_listed=True)

    def _rank_of(self, value: int) -> int:
        return self._listed.filter(value__gt=value).count() + 1


def open_table(
    board: Board, *, day: date, season_number: int | None = None, viewer_id: int | None = None
) -> Table:
    seasons, season = _seasons(board, day)
    if season_number is not None:
        season = next((each for each in seasons if each.number == season_number), None)
        if season is None:
            raise NoSuchSeasonError
    return Table(board, day, season, seasons, viewer_id)


def _seasons(board: Board, day: date) -> tuple[list[Season], Season | None]:
    if board.kind in (Kind.XP, Kind.DUEL):
        return [], None
    if board.kind is not Kind.DAILY:
        return seasons_of(board.mode, voice=board.kind is Kind.VOICE)
    daily = (
        DailyChallenge.objects.filter(day=day).exclude(season=None).select_related("mode", "season").first()
    )
    return (seasons_of(daily.mode)[0], daily.season) if daily else ([], None)


def _entry(row: Standing, rank: int) -> Entry:
    return Entry(rank, row.player_id, row.player.get_full_name(), row.value, row.achieved_at, row.is_listed)
