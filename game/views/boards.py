from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from convdash.clock import site_day
from game.ranking import BOARD_QUALITY, Kind, Period
from game.services.boards import NoSuchSeasonError, all_boards, open_table

PAGE_SIZE = 50
FIRST_DAY = date(2000, 1, 1)


class Query(forms.Form):
    season = forms.IntegerField(required=False)
    date = forms.DateField(required=False, input_formats=["%Y-%m-%d"])


@require_safe
def show(request: HttpRequest, slug: str = "xp-week") -> HttpResponse:
    boards, query, today = all_boards(), Query(request.GET), site_day(timezone.now())
    board = next((board for board in boards if board.slug == slug), None)
    if board is None or not query.is_valid():
        raise Http404
    day = min(max(query.cleaned_data["date"] or today, FIRST_DAY), today)
    try:
        table: Any = open_table(
            board, day=day, season_number=query.cleaned_data["season"], viewer_id=request.user.pk
        )
    except NoSuchSeasonError:
        raise Http404 from None

    siblings = [each for each in boards if (each.kind, each.mode) == (board.kind, board.mode)]
    subjects = {
        (each.kind, each.mode): each
        for each in boards
        if each.period is not Period.ALL or each.slug == each.kind
        if each.mode is None or each.mode.is_active or each in siblings
    }
    context = {
        "board": board,
        "table": table,
        "page": Paginator(table, PAGE_SIZE).get_page(request.GET.get("page")),
        "me": table.own,
        "subjects": subjects.values(),
        "siblings": siblings,
        "board_quality": BOARD_QUALITY,
        # Another day's challenge may be of another mode, whose seasons are numbered apart.
        "kept_season": None if board.kind is Kind.DAILY else query.cleaned_data["season"],
    }
    if table.starts_on:
        step = timedelta(days=7 if board.period is Period.WEEK else 1)
        later = table.starts_on + step
        context |= {"earlier": table.starts_on - step, "later": later if later <= today else None}
    return render(request, "game/board.html", context)
