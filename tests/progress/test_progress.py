import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest
from django.core.exceptions import ValidationError
from django.db import connection

from convdash.progress.models import Achievement, Level
from convdash.progress.overview import badges_of, overview_of
from convdash.progress.services import award
from convdash.progress.tallies import Best, Count, Link, Sample
from tests.support.clock import START
from tests.support.playing import total_xp


def give(player, cause, xp=10, *, now=START, **statistics):
    return award(player.pk, cause=str(cause), xp=xp, now=now, statistics=statistics)


def test_a_cause_pays_and_counts_once_for_each_player(owner, stranger):
    for player in (owner, owner, stranger):
        give(player, "review:1", 40, reviews=Count())
    overview = overview_of(owner, now=START)
    assert (overview.xp, overview.statistics["reviews"], total_xp(stranger.pk)) == (40, 1, 40)


@pytest.mark.django_db(transaction=True)
def test_raced_awards_are_neither_doubled_nor_lost(owner):
    line_up = threading.Barrier(6, timeout=20)

    def race(number):
        try:
            line_up.wait()
            give(owner, number % 3)
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(race, range(6)))
    assert overview_of(owner, now=START).xp == total_xp(owner.pk) == 30


def test_each_kind_of_observation_adds_up_in_its_own_way(owner):
    for cause, (value, holds) in enumerate([(3, True), (9, True), (6, False), (2, True)]):
        give(owner, cause, 0, count=Count(value), best=Best(value), mean=Sample(value), chain=Link(holds))
    assert overview_of(owner, now=START).statistics == {"count": 20, "best": 9, "mean": 5, "chain": 2}


def test_each_level_takes_more_than_the_last_and_is_announced_once(owner):
    steps = [later.xp - earlier.xp for earlier, later in pairwise(Level.objects.all())]
    assert steps == sorted(set(steps))
    gains = [give(owner, cause, xp).level for cause, xp in enumerate([499, 1, 1, 3000])]
    assert [level and level.number for level in gains] == [None, 2, None, 4]


def test_a_level_out_of_order_is_refused(db):
    with pytest.raises(ValidationError, match="level 3 needs 1500"):
        Level(pk=Level.objects.get(number=2).pk, number=2, xp=2000, title="称号").clean()


@pytest.mark.parametrize(("zone", "days"), [("Asia/Tokyo", 2), ("Europe/London", 1)])
def test_a_streak_counts_days_where_the_player_is(owner, zone, days):
    owner.time_zone = zone
    owner.save()
    for hour in (14, 16):
        give(owner, hour, now=(now := datetime(2026, 1, 5, hour, tzinfo=UTC)))
    assert overview_of(owner, now=now).streak == days


def test_a_streak_survives_until_a_whole_day_is_missed(owner):
    def day(number):
        return START + timedelta(days=number)

    for number in (0, 1, 2):
        give(owner, number, now=day(number))
    give(owner, "from a zone further west", now=day(1))
    give(owner, "nothing earned", 0, now=day(3))
    assert [overview_of(owner, now=day(number)).streak for number in (2, 3, 4)] == [3, 3, 0]
    give(owner, 4, now=day(4))
    overview = overview_of(owner, now=day(4))
    assert (overview.streak, overview.statistics["best_streak"]) == (1, 3)


def test_staff_add_an_achievement_without_code(staff_client, owner):
    form = {
        "slug": "rich",
        "name": "長者",
        "description": "30 XP",
        "icon": "💰",
        "order": 1,
        "is_active": "on",
    }
    form |= {"statistic": "xp", "comparison": ">", "threshold": 30, "minimum_samples": 1}
    refused = staff_client.post("/admin/progress/achievement/add/", form | {"statistic": "unknown"})
    assert list(refused.context["adminform"].errors) == ["statistic"]
    staff_client.post("/admin/progress/achievement/add/", form)

    assert give(owner, 1, 15).achievements == ()
    assert badges_of(owner)[[b.achievement.slug for b in badges_of(owner)].index("rich")].progress == 0.5
    assert [len(give(owner, cause, 15).achievements) for cause in (2, 3, 4)] == [0, 1, 0]


def test_an_at_most_achievement_is_not_won_by_doing_nothing(owner):
    Achievement.objects.create(slug="brief", statistic="length", comparison="<=", threshold=5)
    assert give(owner, 1).achievements == give(owner, 2, length=Sample(8)).achievements == ()
    assert [won.slug for won in give(owner, 3, length=Sample(2)).achievements] == ["brief"]
