"""A socket keeps the rows of its last step, and may use them only while nothing else has changed them."""

from asgiref.sync import sync_to_async

from game.models import Run, Standing, Turn
from game.services import turns
from game.services.ending import abandon_run
from game.services.standings import set_struck
from tests.support.clock import START, at
from tests.support.playing import REPLY, play_turn, ruling, start, total_xp


def open_turn(run, number):
    return turns.open_turn(run.pk, number, language="ja", now=START).turns[0]


def score(opened):
    return turns.score_at_once(opened, turns.Reply(text=REPLY, arrived_at=at(5)), lambda _: ruling(), None)


def test_an_unchanged_run_is_not_read_again(owner):
    opened = open_turn(start(owner), 1)
    assert score(opened).turns[0] is opened
    assert Turn.objects.get().reply == REPLY


def test_a_turn_that_another_tab_has_answered_is_not_scored_twice(owner):
    run = start(owner)
    opened = open_turn(run, 1)
    first = play_turn(run, text="そうなんだ！それで？")
    assert score(opened) is None
    assert (run.turns.get(number=1).reply, total_xp(owner.pk)) == (first.reply, first.xp)


def test_a_run_that_was_ended_elsewhere_stays_ended(owner):
    run = start(owner)
    opened = open_turn(run, 1)
    abandon_run(run.pk, now=at(1))
    assert (score(opened), total_xp(owner.pk)) == (None, 0)


def test_a_run_struck_during_its_last_turn_reaches_no_board(owner):
    run = start(owner)
    for _ in range(run.turn_count - 1):
        play_turn(run)
    opened = open_turn(run, run.turn_count)
    Run.objects.update(judge_version="test")
    run.turns.update(judge_version="test")
    set_struck(Run.objects.all(), struck=True)
    assert score(opened).run.unranked == ""
    assert not Standing.objects.exists()


async def test_two_tabs_may_take_turns_at_one_run(tabs, owner):
    run = await sync_to_async(start)(owner)
    both, earned = [await tabs.connect(run, owner) for _ in range(2)], 0
    for number, (opener, answerer) in enumerate([(0, 0), (1, 0), (0, 1), (1, 1), (0, 0)], 1):
        await both[opener].open(number)
        earned += (await both[answerer].answer(number))["xp"]
    await run.arefresh_from_db()
    assert run.xp == earned == await sync_to_async(total_xp)(owner.pk)
