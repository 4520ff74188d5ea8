import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from game.judges.verdict import Engine
from game.models import Character, Mode, Rulebook, Run, Scene, SpeakingStyle, Turn
from game.services import turns
from game.services.ending import abandon_run
from game.services.stage import load_stage
from game.services.starting import NoScenesError
from tests.support.clock import START, at
from tests.support.playing import REPLY, finish, play_turn, ruling, start, total_xp


def test_a_standard_run_is_ranked_with_the_mean_of_its_turns(owner):
    run = start(owner)
    for quality in [90, 90, 90, 20, 90, 90, 90, 90, 20, 90]:
        play_turn(run, quality)

    assert (run.status, run.score, run.grade, run.best_combo, run.is_ranked) == ("finished", 81, "A", 4, True)
    assert run.xp == total_xp(owner.pk) == 8 * (92 + 50) + 2 * 36
    assert run.comment


@pytest.mark.parametrize("options", [{"turn_count": 5}, {"time_limit": 60}])
def test_practice_earns_xp_and_is_not_ranked(owner, options):
    run = finish(start(owner, **options))
    assert (run.status, run.is_practice, run.is_ranked) == ("finished", True, False)
    assert total_xp(owner.pk) == run.turn_count * 114


def test_choosing_the_standard_settings_by_hand_is_not_practice(owner):
    assert not start(owner, turn_count=10, time_limit=25).is_practice


def test_one_flat_score_unranks_a_run(owner):
    run = start(owner)
    play_turn(run, 50, engine=Engine.NONE)
    assert not finish(run).is_ranked


def test_a_late_reply_scores_twenty_for_speed(owner):
    turn = play_turn(start(owner), seconds=26)
    assert (turn.speed, turn.timed_out, turn.reply, turn.total) == (20, True, REPLY, 68)


def test_a_reply_after_the_grace_is_not_taken(owner):
    run = start(owner)
    turns.open_turn(run.pk, 1, language="ja", now=START)
    assert turns.accept_reply(run.pk, 1, turns.Reply(text=REPLY, arrived_at=at(27.1))) is None


def test_edits_reach_the_next_run_and_not_this_one(owner):
    run = start(owner)
    before = play_turn(run, 80)
    Mode.objects.update(speed_weight="0.5", quality_weight="0.5", time_limit=5)
    Rulebook.objects.update(s_minimum=85, s_bonus=1, combo_threshold=95)

    same, edited = play_turn(run, 80), play_turn(start(owner), 80, seconds=1)

    before.refresh_from_db()
    assert [(t.total, t.grade, t.xp) for t in (before, same)] == [(84, "A", 114)] * 2
    assert (edited.total, edited.grade, edited.xp, edited.combo) == (90, "S", 91, 0)


def test_ending_early_keeps_what_was_scored(owner):
    run = start(owner)
    play_turn(run)
    ended = abandon_run(run.pk, now=at(60)).run
    assert (ended.status, ended.score, ended.xp, ended.is_ranked) == ("abandoned", 84, 114, False)
    assert [turn.status for turn in run.turns.all()] == ["scored"]


def test_a_reply_being_judged_when_the_run_is_ended_still_gets_its_score(owner):
    run = start(owner)
    turns.open_turn(run.pk, 1, language="ja", now=START)
    turns.accept_reply(run.pk, 1, turns.Reply(text=REPLY, arrived_at=at(2)))
    abandon_run(run.pk, now=at(3))

    turns.record_ruling(run.pk, 1, ruling(80), next_speech=None, rewriting=False, now=at(4))

    run.refresh_from_db()
    assert (run.status, run.score, total_xp(owner.pk)) == ("abandoned", 84, 114)


def test_a_pair_without_scenes_cannot_start(owner):
    Scene.objects.filter(flow="chat").update(is_active=False)
    with pytest.raises(NoScenesError):
        start(owner)
    assert not Run.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_racing_replies_and_verdicts_score_a_turn_once(owner):
    run, line_up = start(owner, turn_count=1), threading.Barrier(4, timeout=20)
    turns.open_turn(run.pk, 1, language="ja", now=START)

    def race(number):
        try:
            line_up.wait()
            taken = turns.accept_reply(run.pk, 1, turns.Reply(text=f"返事{number}", arrived_at=at(1)))
            line_up.wait()
            scored = turns.record_ruling(run.pk, 1, ruling(80), next_speech=None, rewriting=False, now=at(2))
            return bool(taken), bool(scored)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        taken, scored = zip(*pool.map(race, range(4)), strict=True)

    assert (sum(taken), sum(scored), total_xp(owner.pk)) == (1, 1, 114)
    assert Turn.objects.get().reply == f"返事{taken.index(True)}"


def test_a_run_keeps_its_flow_and_speaking_style(owner):
    run = start(owner)
    before = load_stage(run.pk)
    Mode.objects.update(flow="pinch")
    Character.objects.update(style=SpeakingStyle.objects.get(slug="cool"))
    assert load_stage(run.pk) == before
    assert load_stage(start(owner).pk).script != before.script


def test_a_run_without_a_reply_is_not_ranked(owner):
    assert not finish(start(owner), 0, text="", at_deadline=True).is_ranked
