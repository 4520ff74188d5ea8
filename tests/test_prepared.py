from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import DatabaseError
from django.forms.models import model_to_dict

from convdash.prepared import insert, prepared, single, update
from game.models import Run, Turn
from tests.support.clock import START
from tests.support.playing import play_turn, start


def stored(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


@pytest.fixture
def runs(owner, stranger):
    played = [start(owner), start(stranger)]
    for run in played:
        play_turn(run)
    return played


def test_it_finds_what_the_orm_finds_whatever_it_was_first_asked(runs):
    def query(run_id, number, since):
        turns = Turn.objects.filter(run=run_id, number__lte=number, run__started_at__gte=since)
        return turns.select_related("run__mode").order_by("number")

    fetch, counts = prepared(query), []
    for arguments in [(runs[0].pk, 2, START), (runs[1].pk, 1, START), (runs[1].pk, 2, START + timedelta(1))]:
        found, expected = fetch(*arguments), list(query(*arguments))
        for ours, theirs in zip(found, expected, strict=True):
            assert (stored(ours), stored(ours.run)) == (stored(theirs), stored(theirs.run))
            assert model_to_dict(ours.run.mode) == model_to_dict(theirs.run.mode)
        counts.append(len(found))
    assert counts == [2, 1, 0]


def test_it_builds_the_query_once_and_makes_one_each_time(runs, django_assert_num_queries):
    built = []

    @prepared
    def fetch(run_id):
        built.append(run_id)
        return Run.objects.filter(pk=run_id).values_list("pk", "started_at", "baseline")

    with django_assert_num_queries(2):
        assert [fetch(run.pk) for run in runs] == [[(run.pk, START, {})] for run in runs]
    assert len(built) == 1


def test_a_deferred_field_is_read_when_it_is_wanted(runs):
    (run,) = prepared(lambda run_id: Run.objects.filter(pk=run_id).only("xp"))(runs[0].pk)
    assert "scoring" in run.get_deferred_fields()
    assert run.scoring == runs[0].scoring


@pytest.mark.parametrize("text", ["' OR 1=1 --", "%s", "%(line)s", "?"])
def test_text_stays_text(runs, text):
    fetch = prepared(lambda reply: Turn.objects.filter(reply=reply))
    assert fetch(text) == []
    turn = Turn.objects.first()
    turn.reply = text
    update(turn, "reply")
    assert fetch(text) == [turn]


def test_none_and_a_number_past_the_database_s_mean_what_they_do_to_the_orm(runs):
    fetch = prepared(lambda score: Run.objects.filter(score=score))
    assert (fetch(1), fetch(10**30), set(fetch(None))) == ([], [], set(runs))


def test_no_row_raises_what_get_would():
    with pytest.raises(Run.DoesNotExist):
        single([], Run)


def test_an_update_writes_the_named_fields_of_one_row(runs):
    run = runs[0]
    run.baseline, run.active_at, run.xp = {"速さ": 1}, START + timedelta(1), 9999
    update(run, "baseline", "active_at")
    fresh, other = (Run.objects.get(pk=each.pk) for each in runs)
    assert (fresh.baseline, fresh.active_at, other.baseline) == ({"速さ": 1}, run.active_at, {})
    assert fresh.xp != 9999


def test_updating_a_row_that_has_gone_is_an_error(runs):
    with pytest.raises(DatabaseError, match="no longer stored"):
        update(Run(pk=uuid4()), "xp")


def test_an_inserted_row_is_numbered_and_can_be_saved_again(runs):
    turn = Turn(run=runs[0], number=9, line="やあ", memory={"turn": 9})
    insert(turn)
    assert stored(Turn.objects.get(pk=turn.pk)) == stored(turn)
    turn.save()
    assert Turn.objects.filter(number=9).count() == 1
