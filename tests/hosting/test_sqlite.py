from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from convdash.hosting.sqlite import base
from convdash.players.models import Player
from convdash.progress.models import Progress

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="SQLite's own backend"),
]


def elsewhere(work):
    def then_close():
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(then_close).result()


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    connection.ensure_connection()
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.05)
    yield
    while idle := base._idle[str(connection.settings_dict["NAME"])]:
        idle.pop().close()


@transaction.atomic
def sign_up():
    return Player.objects.create(username="late").username


def test_a_writer_waits_for_the_one_before_it_but_not_for_ever():
    with transaction.atomic(), pytest.raises(OperationalError, match="locked"):
        elsewhere(sign_up)
    assert elsewhere(sign_up) == "late"


@pytest.mark.parametrize(
    "ending",
    [lambda: 1 / 0, lambda: Progress.objects.create(player_id=404), lambda: connection.close()],
    ids=["an error", "a commit that fails", "a closed connection"],
)
def test_the_next_may_write_however_a_transaction_ends(ending):
    with suppress(ZeroDivisionError, IntegrityError), transaction.atomic():
        ending()
    assert elsewhere(sign_up) == "late"


@pytest.mark.parametrize("has_failed", [False, True])
def test_a_request_s_connection_goes_to_the_next_unless_it_has_failed(has_failed):
    def request():
        Player.objects.count()
        used, connection.errors_occurred = connection.connection, has_failed
        connection.hand_on()
        return used

    assert (elsewhere(request) is elsewhere(request)) is not has_failed


@pytest.mark.parametrize(
    ("sql", "parameters", "row"),
    [
        ("SELECT %s, %s", ["%s", 1], ("%s", 1)),
        ("SELECT '%%s', %s", [1], ("%s", 1)),
        ("SELECT %(a)s, '%%'", {"a": 1}, (1, "%")),
    ],
)
def test_placeholders_mean_what_they_do_to_django(sql, parameters, row):
    with connection.cursor() as cursor:
        assert cursor.execute(sql, parameters).fetchone() == row
