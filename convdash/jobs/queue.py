"""Enqueueing and running jobs. The task queue forgets a task whose worker dies, so the row holds a lease."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.apps import apps
from django.db import DatabaseError, OperationalError, connections, transaction
from django.db.models import F
from django.utils import timezone
from django.utils.module_loading import import_string
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from convdash.jobs.models import Job

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=15)
LONGEST_WAIT = timedelta(minutes=10)
"""A job that waits longer is enqueued again, in case a worker died just after taking its task."""
MOST_ATTEMPTS = 3
TASKS_KEPT = timedelta(days=1)
BULK = -10
"""The priority of jobs that come by the hundred, which must not hold up someone's single one."""


@transaction.atomic
def submit(job: Job, *, priority: int = 0) -> None:
    job.status, job.progress, job.lease_until = Job.Status.QUEUED, 0, timezone.now() + LONGEST_WAIT
    job.save()
    run_job.using(priority=priority).enqueue(job._meta.label, str(job.pk))


@task()
def run_job(label: str, key: str) -> None:
    rows = apps.get_model(label)._default_manager.filter(pk=key)
    with transaction.atomic():
        claimed = rows.filter(status=Job.Status.QUEUED).update(
            status=Job.Status.RUNNING, attempts=F("attempts") + 1, lease_until=timezone.now() + LEASE
        )
        if not claimed:
            return
        job = rows.get()
    try:
        with _renewing_lease(job):
            import_string(job.performer)(job)
    except OperationalError:
        logger.exception("%s %s lost the database, and starts again when its lease lapses", label, key)
    except Exception:
        if job.finish(Job.Status.FAILED):
            logger.exception("%s %s failed", label, key)


def recover_lost(now: datetime) -> None:
    for model in apps.get_models():
        if issubclass(model, Job):
            lapsed = model._default_manager.filter(lease_until__lt=now)
            for key in list(lapsed.values_list("pk", flat=True)):
                with transaction.atomic():
                    if job := lapsed.select_for_update().filter(pk=key).first():
                        _recover(job)
    if (old := DBTaskResult.objects.filter(started_at__lt=now - TASKS_KEPT)).exists():
        old.delete()


def _recover(job: Job) -> None:
    if job.attempts < MOST_ATTEMPTS:
        submit(job, priority=BULK if job.status == Job.Status.QUEUED else 0)
    else:
        logger.error("%s %s was cut off %s times", job._meta.label, job.pk, job.attempts)
        job.finish(Job.Status.FAILED)


@contextmanager
def _renewing_lease(job: Job) -> Iterator[None]:
    ended = threading.Event()

    def renew() -> None:
        while not ended.wait(LEASE.total_seconds() / 5):
            try:
                job.update_if_held(lease_until=timezone.now() + LEASE)
            except DatabaseError:
                logger.exception("A lease could not be renewed")
            finally:
                connections.close_all()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
