from datetime import timedelta

from asgiref.sync import sync_to_async

from game.models import Character, Run
from game.scoring import Aspects
from game.services.growth import find_weakness
from game.services.starting import start_drill
from tests.support.clock import START
from tests.support.playing import finish, play_turn, start

LATER = START + timedelta(hours=1)


def play_with_weak_empathy(player):
    run = start(player)
    for empathy in [80, 30, 75, 10, 90, 69, 70, 20, 85, 85]:
        play_turn(run, Aspects(90, empathy, 80, 70))
    return run


def test_the_drill_is_the_worst_lines_of_the_weakest_aspect(owner):
    assert find_weakness(owner.pk, now=START) is None
    play_with_weak_empathy(owner)
    weakness = find_weakness(owner.pk, now=START)
    assert (weakness.aspect, weakness.average) == ("empathy", 61)
    assert [line.text for line in weakness.drill.lines] == [f"{number}番目の話" for number in (4, 8, 2, 6)]


def test_a_line_that_has_gone_well_since_leaves_the_drill(owner):
    play_with_weak_empathy(owner)
    again = start(owner, now=LATER)
    play_turn(again)
    play_turn(again)
    assert "2番目の話" not in [line.text for line in find_weakness(owner.pk, now=LATER).drill.lines]


async def test_a_drill_plays_its_lines_for_xp_and_no_rank(tabs, owner):
    await sync_to_async(play_with_weak_empathy)(owner)
    drill = (await sync_to_async(find_weakness)(owner.pk, now=START)).drill
    run = await sync_to_async(start_drill)(owner, drill, now=START)
    tab = await tabs.connect(run, owner)

    for number, line in enumerate(drill.lines, start=1):
        assert (await tab.open(number))["line"] == line.text
        await tab.answer(number)

    await tabs.close()
    await run.arefresh_from_db()
    assert (run.status, run.unranked, run.xp > 0) == ("finished", "practice", True)


def test_one_click_starts_the_drill_or_says_why_not(owner_client, owner):
    assert "badly enough" in owner_client.post("/growth/drill/", follow=True).text
    play_with_weak_empathy(owner)
    assert "Drill: Empathy" in owner_client.post("/growth/drill/", follow=True).text
    assert Run.objects.filter(focus="empathy").count() == 1


def test_a_result_is_shown_against_the_players_own_average_and_scored_like_anyones(
    owner_client, owner, stranger
):
    finish(start(owner), 60)
    run, newcomer = finish(start(owner, now=LATER), 75), finish(start(stranger), 75)
    page = owner_client.get(run.get_absolute_url())
    assert [axis.change for axis in page.context["radar"].axes] == [15, 15, 15, 15, 0]
    assert ">+15</small>" in page.text
    assert run.score == newcomer.score


def test_the_growth_page_charts_runs_in_order_and_links_to_each(owner_client, owner, stranger):
    finish(start(stranger), 100)
    runs = [
        finish(start(owner, now=START + timedelta(hours=n)), quality)
        for n, quality in enumerate([50, 80, 60])
    ]
    finish(start(owner, now=START + timedelta(hours=5), turn_count=5), 99)

    page = owner_client.get("/growth/")

    assert [trend.values for trend in page.context["trends"]] == [[50, 80, 60, 99]] * 4 + [[100] * 4]
    assert [best and best["score"] for _, best in page.context["bests"]] == [None, 84, None, None]
    assert all(run.get_absolute_url() in page.text for run in runs)


def test_a_retired_character_is_not_drilled(owner):
    play_with_weak_empathy(owner)
    Character.objects.update(is_active=False)
    assert find_weakness(owner.pk, now=START).drill is None
