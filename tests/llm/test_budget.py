from datetime import timedelta

import pytest

from convdash.llm.ledger import MANY_CALLS, TRUST, SiteBudget
from convdash.llm.models import Call
from tests.support.clock import START

pytestmark = pytest.mark.django_db

MIDNIGHT = START - timedelta(hours=1)


def spend(tokens, *, calls=1):
    fields = {"made_at": START, "completion_tokens": 0, "estimated": False, "latency_ms": 1}
    Call.objects.bulk_create(Call(prompt_tokens=tokens, **fields) for _ in range(calls))


@pytest.fixture
def budget(settings):
    settings.LLM_SITE_DAILY_TOKENS = 100 * MANY_CALLS
    return SiteBudget()


def test_a_busy_day_is_added_up_only_now_and_then(budget, django_assert_num_queries):
    spend(10, calls=MANY_CALLS)
    with django_assert_num_queries(1):
        assert [budget.has_tokens(MIDNIGHT, START + TRUST * n / 3) for n in range(3)] == [True] * 3
    spend(90, calls=MANY_CALLS)
    assert not budget.has_tokens(MIDNIGHT, START + TRUST)


def test_near_the_cap_every_call_is_checked(budget):
    spend(99, calls=MANY_CALLS)
    assert budget.has_tokens(MIDNIGHT, START)
    spend(MANY_CALLS)
    assert not budget.has_tokens(MIDNIGHT, START)
