from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from convdash.clock import site_day
from convdash.llm.calls import Outcome
from game.judges import embedded
from game.judges.verdict import Engine
from game.models import Mode, Rulebook, Run, Season, Standing
from game.services import turns
from game.services.boards import all_boards, open_table
from game.services.ending import abandon_run
from tests.support.clock import START
from tests.support.playing import finish, member, play_turn, ruling, start, total_xp

pytestmark = pytest.mark.django_db

BEST = "best-casual-sprint-all"


def table(slug, *, now=START, season=None, viewer=None):
    board = next(board for board in all_boards() if board.slug == slug)
    return open_table(board, day=site_day(now), season_number=season, viewer_id=viewer and viewer.pk)


def rows(slug, page=slice(0, 50), **options):
    return [(entry.rank, entry.name, entry.value) for entry in table(slug, **options)[page]]


def test_ties_share_a_rank_across_pages_and_a_player_finds_their_own():
    players = [member(name) for name in "abcde"]
    for player, quality in zip(players, [50, 80, 100, 80, 80], strict=True):
        finish(start(player), quality)
    assert rows(BEST) == [(1, "c", 100), (2, "b", 84), (2, "d", 84), (2, "e", 84), (5, "a", 60)]
    assert rows(BEST, slice(2, 5)) == rows(BEST)[2:]
    assert [table(BEST, viewer=player).own.rank for player in players] == [5, 2, 1, 2, 2]
    assert {table(BEST, viewer=player).count() for player in [*players, None]} == {5}


def test_each_period_keeps_its_own_best_and_xp_adds_up(owner):
    sunday_night, monday = START - timedelta(days=3, hours=-11), START - timedelta(days=2, hours=11)
    for now, quality in [(sunday_night, 100), (monday, 80), (START, 50), (START, 30)]:
        finish(start(owner, now=now), quality)

    bests = [rows(f"best-casual-sprint-{period}")[0][2] for period in ("today", "week", "all")]
    assert bests == [60, 84, 100]
    assert (rows("xp-week")[0][2], rows("xp-all")[0][2]) == (1140 + 750, 1500 + 1140 + 750)
    assert rows("xp-week", now=sunday_night)[0][2] == 1500
    assert (rows("combo")[0][2], rows("best-pinch-recovery-all")) == (10, [])


def test_a_stream_of_instant_nods_wins_no_xp_on_the_boards(owner, stranger):
    finish(start(owner), 44, text="うん", seconds=0.3)
    finish(start(stranger), 45)
    assert rows("xp-all") == [(1, "れん", 610)]


@pytest.mark.parametrize(
    ("turn", "reason"),
    [
        ({"pasted": True}, "pasted"),
        ({"text": "あ" * 80, "seconds": 0.2}, "impossible"),
        ({"text": "ありがとうございます、うれしいです", "seconds": 0.6}, ""),
        ({"text": "あ" * 80, "seconds": 7}, ""),
    ],
    ids=["pasted", "impossible", "predicted", "dictated"],
)
def test_a_run_is_ranked_only_if_a_person_could_have_typed_it(owner, turn, reason):
    run = start(owner)
    play_turn(run, **turn)
    assert (finish(run).unranked, Standing.objects.exists()) == (reason, not reason)


def test_practice_and_unfinished_runs_are_on_no_board(owner):
    finish(start(owner, time_limit=60))
    play_turn(run := start(owner))
    abandon_run(run.pk, now=START)
    assert not Standing.objects.exists()


@pytest.mark.parametrize(("fallbacks", "reason"), [(2, ""), (3, "fallbacks")])
def test_more_than_two_turns_by_the_other_engine_unrank_a_run(owner, settings, fallbacks, reason):
    settings.LLM_API_KEY = "never-used"
    run = start(owner)
    play_turn(run, 0, text="", at_deadline=True, engine=Engine.EMBEDDED)
    for _ in range(fallbacks):
        play_turn(run, engine=Engine.EMBEDDED, fallback=Outcome.LATE)
    assert finish(run).unranked == reason


@pytest.mark.parametrize("field", ["is_guest", "is_hidden"])
def test_an_unlisted_player_sees_their_own_rank_and_moves_no_one(owner, field):
    finish(start(owner), 80)
    unlisted = member("shy", **{field: True})
    finish(start(unlisted), 100)

    own = table(BEST, viewer=unlisted).own
    assert (rows(BEST), own.rank, own.is_listed) == ([(1, "あおい", 84)], 1, False)
    setattr(unlisted, field, False)
    unlisted.save()
    assert rows(BEST) == [(1, "shy", 100), (2, "あおい", 84)]


@pytest.mark.parametrize("change", ["weights", "limit", "engine", "version"])
def test_a_change_of_scale_starts_a_season_and_the_old_one_stays_readable(
    owner, stranger, settings, monkeypatch, change
):
    finish(start(owner), 100)
    begun_before = start(stranger)
    {
        "weights": lambda: Mode.objects.update(speed_weight="0.5", quality_weight="0.5"),
        "limit": lambda: Mode.objects.update(time_limit=50),
        "engine": lambda: setattr(settings, "LLM_API_KEY", "never-used"),
        "version": lambda: monkeypatch.setattr(embedded, "version", lambda: "retrained"),
    }[change]()
    finish(begun_before, 80)

    assert (table(BEST).season.number, rows(BEST), Season.objects.count()) == (2, [], 2)
    finish(start(stranger), 100)
    assert rows(BEST) == [(1, "れん", 100)]
    assert rows("combo") == [(1, "れん", 10)]
    assert rows(BEST, season=1) == [(1, "あおい", 100), (2, "れん", 84)]


def test_the_combo_threshold_starts_a_season_of_the_combo_board_alone(owner):
    finish(start(owner))
    Rulebook.objects.update(combo_threshold=50)
    assert (rows("combo"), len(rows("combo", season=1)), len(rows(BEST))) == ([], 1, 1)


def act(client, page, action, row):
    client.post(f"/admin/{page}/", {"action": action, "_selected_action": row.pk})


def test_a_struck_run_gives_way_to_the_next_best_until_it_is_restored(staff_client, owner):
    best = finish(start(owner), 100)
    finish(start(owner), 80)
    act(staff_client, "game/run", "strike", best)
    assert (rows(BEST)[0][2], rows("xp-all")[0][2]) == (84, 1140)
    act(staff_client, "game/run", "restore", best)
    assert (rows(BEST)[0][2], rows("xp-all")[0][2]) == (100, 2640)


def test_the_boards_follow_a_reset_name_and_a_ban(staff_client, owner_client, owner):
    finish(start(owner))
    act(staff_client, "players/player", "reset_names", owner)
    assert rows(BEST) == [(1, f"Player {owner.pk}", 84)]
    act(staff_client, "players/player", "ban", owner)
    assert (rows(BEST), owner_client.get("/growth/").status_code) == ([], 302)
    act(staff_client, "players/player", "unban", owner)
    assert len(rows(BEST)) == 1


def test_staff_delete_runs_only_with_their_player(staff_client, owner):
    run = finish(start(owner))
    assert staff_client.post(f"/admin/game/run/{run.pk}/delete/", {"post": "yes"}).status_code == 403
    staff_client.post(f"/admin/players/player/{owner.pk}/delete/", {"post": "yes"})
    assert (Run.objects.count(), Standing.objects.count()) == (0, 0)


def test_every_board_page_shows_its_players_as_text(owner_client, owner, today):
    finish(start(member("<b>強者")), 100)
    finish(start(owner))
    for board in all_boards():
        page = owner_client.get(f"/leaderboards/{board.slug}/")
        played = board.kind in ("xp", "combo") or board.slug.startswith("best-casual-sprint")
        assert ("&lt;b&gt;強者" in page.text, bool(page.context["me"])) == (played, played)


@pytest.mark.parametrize(
    "query", ["?date=0001-01-01", "?date=9999-12-31", "?page=x", "?page=99999999999999999999"]
)
def test_a_far_date_or_page_shows_the_nearest(client, query):
    assert "No one is on this board" in client.get(f"/leaderboards/xp-week/{query}").text


@pytest.mark.parametrize("path", [f"/leaderboards/{BEST}/", f"/api/v1/leaderboards/{BEST}/", "/growth/", "/"])
def test_more_rows_take_no_more_queries(owner_client, owner, today, path):
    def queries():
        with CaptureQueriesContext(connection) as made:
            owner_client.get(path)
        return len(made)

    finish(start(owner))
    few = queries()
    for player in (owner, owner, member("a"), member("b")):
        finish(start(player))
    assert queries() == few


def test_quitting_while_the_last_reply_is_judged_enters_the_run_once(owner):
    run = start(owner)
    for _ in range(9):
        play_turn(run)
    turns.open_turn(run.pk, 10, language="ja", now=START)
    turns.accept_reply(run.pk, 10, turns.Reply(text="またね", arrived_at=START))
    abandon_run(run.pk, now=START)
    turns.record_ruling(run.pk, 10, ruling(80), next_speech=None, rewriting=False, now=START)
    assert rows("xp-all")[0][2] == total_xp(owner.pk) == 1140
