from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async

from convdash.clock import site_day
from game.models import Mode, Run
from game.services.daily import challenge_on
from game.services.ending import abandon_run
from game.services.growth import find_weakness
from game.services.starting import start_daily
from tests.support.clock import START
from tests.support.playing import finish

TOMORROW = START + timedelta(days=1)


@pytest.mark.parametrize("days", range(4))
async def test_everyone_gets_the_same_lines_whatever_they_say(tabs, owner, stranger, days):
    heard = []
    for player, reply in [
        (owner, "私はカレーが好きなんです！猫も飼ってるよ。そっちはどう？"),
        (stranger, "ふーん"),
    ]:
        run = await sync_to_async(start_daily)(player, now=START + timedelta(days=days))
        tab = await tabs.connect(run, player)
        for number in range(1, 11):
            await tab.open(number)
            await tab.answer(number, reply)
        heard.append([(turn.line[-6:], turn.example) async for turn in run.turns.order_by("number")])
    assert heard[0] == heard[1]


async def test_an_llm_judges_the_challenge_but_does_not_rewrite_it(tabs, llm, owner):
    tab = await tabs.connect(await sync_to_async(start_daily)(owner, now=START), owner)
    await tab.open(1)
    await tab.answer(1)
    assert (await tab.open(2))["partner"] == "embedded"
    assert [bool(request.get("stream")) for request in llm.requests] == [False]


def test_the_mode_and_partner_rotate(db):
    days = [challenge_on(site_day(START) + timedelta(days=number)) for number in range(16)]
    assert len({(day.mode, day.character) for day in days}) == 16


def test_only_the_first_try_of_a_day_is_ranked(client, owner, today):
    first = start_daily(owner, now=START)
    assert start_daily(owner, now=START) == first
    finish(first, 50)
    second = finish(start_daily(owner, now=START), 100)

    assert (first.is_ranked, second.unranked) == (True, "practice")
    assert not start_daily(owner, now=TOMORROW).is_practice
    today(TOMORROW)
    yesterday = client.get("/api/v1/leaderboards/daily/", {"date": site_day(START)}).json()
    assert [entry["value"] for entry in yesterday["results"]] == [first.score]
    assert client.get("/api/v1/leaderboards/daily/").json()["results"] == []


def test_quitting_uses_up_the_ranked_try(owner):
    abandon_run(start_daily(owner, now=START).pk, now=START)
    assert start_daily(owner, now=START).is_practice


def test_examples_are_hidden_until_the_day_is_over(owner_client, owner, today):
    run = finish(start_daily(owner, now=START), 20)
    example, url = run.turns.get(number=1).example, f"/runs/{run.pk}/turns/1/example/"

    for path in (url, run.get_absolute_url(), "/accounts/download/"):
        assert example not in owner_client.get(path).text
    assert find_weakness(owner.pk, now=START).drill is None
    today(TOMORROW)
    assert example in owner_client.get(url).text


def test_a_guest_is_asked_to_sign_up(client, db):
    client.post("/runs/")
    assert "needs an account" in client.post("/daily/", follow=True).text
    assert not Run.objects.exclude(daily=None).exists()


def test_an_edit_during_the_day_does_not_split_its_board(client, owner, stranger, today):
    first = finish(start_daily(owner, now=START))
    Mode.objects.update(time_limit=59, speed_weight="0.9", quality_weight="0.1")
    second = finish(start_daily(stranger, now=START))
    assert (second.time_limit, second.score) == (first.time_limit, first.score)
    assert client.get("/api/v1/leaderboards/daily/").json()["count"] == 2
