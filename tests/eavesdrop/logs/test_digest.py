from itertools import count

import pytest

from eavesdrop.logs import digest
from eavesdrop.logs.digest import Order, make_digest
from eavesdrop.logs.remarks import UnreadableLogError
from tests.eavesdrop.logs.reading import json_lines


def log(length, *, calls=()):
    """Bots, on whom no time is spent, and a person who calls the listener at ``calls``."""
    call, noise = (
        {"author": "あおい", "text": "ききみみ、いる？"},
        {"author": "時報", "text": "ぽーん", "bot": True},
    )
    return json_lines(*(call if index in calls else noise for index in range(length))).encode()


def spans(made):
    return [(excerpt[0].message.id, excerpt[-1].message.id) for excerpt in made.excerpts]


async def test_a_short_log_is_shown_whole():
    made = await make_digest(Order(log(300, calls=[50])))
    assert (spans(made), made.judged, made.spoke) == ([(0, 299)], range(300), 1)


async def test_a_long_log_is_shown_around_the_replies_with_near_ones_joined():
    made = await make_digest(Order(log(301, calls=[2, 100, 105])))
    assert spans(made) == [(0, 4), (93, 107)]
    assert made.reasons == {"called": 3, "bot": 298}


async def test_replies_past_the_thirtieth_are_counted_and_not_shown():
    made = await make_digest(Order(log(800, calls=range(10, 800, 20))))
    assert (made.spoke, len(made.moments)) == (40, 30)


@pytest.mark.parametrize(
    ("start", "judged"), [(None, range(200, 5200)), (100, range(100, 5100)), (5199, range(5199, 5200))]
)
async def test_five_thousand_messages_are_judged_and_by_default_the_last(start, judged):
    made = await make_digest(Order(log(5200), start=start))
    assert (made.count, made.judged, made.reasons.total()) == (5200, judged, len(judged))


async def test_judging_stops_when_its_time_is_up():
    made = await make_digest(Order(log(100)), timer=count().__next__)
    assert made.judged == range(digest.JUDGING_SECONDS + 1)


async def test_a_start_past_the_end_is_refused():
    with pytest.raises(UnreadableLogError, match="has only 3 messages"):
        await make_digest(Order(log(3), start=3))
