from asgiref.sync import sync_to_async

from convdash.progress.models import Achievement
from convdash.progress.statistics import statistic_labels
from game.scoring import Aspects
from tests.support.playing import REPLY, finish, play_turn, start


def has(player, slug):
    return player.unlocks.filter(achievement__slug=slug).exists()


def first_turn_with(slug, run, turns):
    for number, options in enumerate(turns, start=1):
        play_turn(run, **options)
        if has(run.player, slug):
            return number
    return None


def test_every_shipped_achievement_rests_on_a_reported_statistic(db):
    assert Achievement.objects.count() >= 15
    assert set(Achievement.objects.values_list("statistic", flat=True)) <= set(statistic_labels())


def test_speed_ninja_takes_five_in_a_row_within_three_seconds(owner):
    seconds = [1, 1, 1, 1, 3.1, 3, 3, 3, 3, 3]
    assert first_turn_with("speed-ninja", start(owner), [{"seconds": each} for each in seconds]) == 10


def test_empathy_master_takes_three_of_ninety(owner):
    turns = [{"quality": Aspects(0, empathy, 0, 0)} for empathy in (90, 89, 100, 10, 90)]
    assert first_turn_with("empathy-master", start(owner), turns) == 5


def test_topic_expander_takes_an_average_of_eighty_over_ten_turns(owner, stranger):
    turns = [{"quality": Aspects(0, 0, points, 0)} for points in [100, 60] * 5]
    assert first_turn_with("topic-expander", start(owner), turns) == 10
    assert first_turn_with("topic-expander", start(stranger), [{"quality": 79}] * 10) is None


def test_combo_master_takes_ten(owner):
    assert first_turn_with("combo-master", start(owner), [{}] * 10) == 10


def test_awkward_breaker_takes_an_s_in_pinch_recovery(owner):
    assert first_turn_with("awkward-breaker", start(owner), [{"quality": 100}]) is None
    assert (
        first_turn_with("awkward-breaker", start(owner, "pinch-recovery"), [{"quality": 86}, {"quality": 88}])
        == 2
    )


def test_a_run_of_silence_earns_nothing(owner):
    finish(start(owner), 0, text="", at_deadline=True)
    assert not owner.unlocks.exists()


def test_the_page_shows_progress_while_locked(owner_client, owner):
    run = start(owner)
    for _ in range(3):
        play_turn(run)
    page = owner_client.get("/achievements/")
    assert {badge.achievement.slug: badge.progress for badge in page.context["badges"]}["combo-master"] == 0.3
    assert "3 / 10" in page.text


async def test_an_unlock_is_announced_with_the_turn_that_won_it(tabs, owner):
    tab = await tabs.connect(await sync_to_async(start)(owner, turn_count=1), owner, language="ja")
    await tab.open(1)
    await tab.say("reply", 1, text=REPLY)
    frame = await tab.until(lambda frame: frame["news"])
    assert "🎉 実績「はじめての完走」を解除！" in [item["message"] for item in frame["news"]]
