import pytest

from manuscripts.services.works import open_sample
from tests.manuscripts.site.desk import Desk
from tests.support.writing import run_jobs


@pytest.fixture
def work(owner):
    """The sample, reviewed."""
    work = open_sample(owner)
    run_jobs()
    return work


@pytest.fixture
def third(owner_client, work):
    return Desk(owner_client, work, 3)


@pytest.fixture
def first(owner_client, work):
    return Desk(owner_client, work, 1)
