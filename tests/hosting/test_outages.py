from datetime import timedelta

import pytest

from convdash.monitoring.models import Heartbeat
from convdash.monitoring.outages import LAPSE, last_outage
from tests.support.clock import at


def process(started, seen, failed=None):
    return Heartbeat(started_at=at(started), seen_at=at(seen), failed_at=failed and at(failed))


@pytest.mark.parametrize(
    ("processes", "ended"),
    [
        pytest.param([process(0, 100)], 0, id="alone"),
        pytest.param([process(0, 100), process(50, 100)], 0, id="joined by another"),
        pytest.param([process(0, 98), process(99, 100)], 99, id="restarted before it was missed"),
        pytest.param([process(0, 100), process(10, 60)], 61, id="one has gone"),
        pytest.param([process(0, 100), process(10, 97)], 0, id="one is a little late"),
        pytest.param([process(0, 100), process(10, 100, failed=70)], 70, id="one lost the database"),
    ],
)
def test_the_last_outage_is_the_latest_break_in_any_process(processes, ended):
    assert last_outage(processes, at(100)) == at(ended)


def test_a_stalled_process_is_out_until_it_reports_again(clock):
    clock.vouch_for(LAPSE)
    clock.advance(4)
    assert clock.watching_since == at(0)
    clock.advance(20)
    assert clock.watching_since == at(24)
    clock.vouch_for(timedelta(minutes=1))
    clock.advance(30)
    assert clock.watching_since == at(24)
