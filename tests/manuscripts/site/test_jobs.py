import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from convdash.jobs.queue import LEASE, LONGEST_WAIT, recover_lost
from manuscripts.judges import review as engines
from manuscripts.models import Review
from manuscripts.services.reviews import request_review, review_outstanding
from manuscripts.services.works import open_sample
from tests.support.writing import run_jobs


def die(*args, **kwargs):
    raise SystemExit  # Like a kill, it leaves the row as it was.


def cut_off(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(engines, "review", die)
        run_jobs()


def test_a_review_whose_worker_died_is_taken_up_when_its_lease_lapses(first, monkeypatch):
    review = request_review(first.revision.episode)
    cut_off(monkeypatch)
    lost = Review.objects.get(pk=review.pk)
    recover_lost(timezone.now())
    assert not DBTaskResult.objects.exists()

    recover_lost(timezone.now() + LEASE)
    run_jobs()
    assert (first.review.pk, first.review.attempts) == (review.pk, 2)
    assert not lost.finish(Review.Status.FAILED)


def test_a_review_that_keeps_killing_its_worker_fails_after_three_attempts(first, monkeypatch):
    request_review(first.revision.episode)
    for _ in range(3):
        cut_off(monkeypatch)
        recover_lost(timezone.now() + LEASE)
    assert not DBTaskResult.objects.exists()
    assert "could not be finished" in first.page


def test_a_review_whose_task_was_lost_is_enqueued_again(first):
    review = request_review(first.revision.episode)
    DBTaskResult.objects.all().delete()
    recover_lost(timezone.now() + LONGEST_WAIT)
    run_jobs()
    assert first.review == review


def test_asking_twice_makes_one_review_which_goes_ahead_of_a_bulk_import(first, owner):
    imported = open_sample(owner)
    review = request_review(first.revision.episode)
    assert (request_review(first.revision.episode), review_outstanding(imported)) == (review, 0)
    assert DBTaskResult.objects.ready().first().args_kwargs["args"][1] == str(review.pk)


def test_a_work_deleted_while_its_reviews_wait_stops_nothing(owner, first):
    open_sample(owner).delete()
    review = request_review(first.revision.episode)
    run_jobs()
    assert first.review == review
