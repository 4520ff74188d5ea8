import logging
import os
import time
from argparse import SUPPRESS
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.db import DatabaseError, close_old_connections
from django.utils import timezone
from django.utils.crypto import get_random_string
from django_tasks_db.management.commands.db_worker import Worker
from django_tasks_db.models import DBTaskResult

from convdash.hosting.worker import end_with_server
from convdash.jobs.queue import recover_lost

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2
RETRY_SECONDS = 1
RECOVERY_SECONDS = 3
NICENESS = 10
"""Turns are timed and reviews are not, so the server gets the processor first."""


class Command(BaseCommand):
    help = "Run background jobs, such as reviews. serve starts one worker; start more to share the queue."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--attached", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, attached: bool, **options: Any) -> None:
        if attached:
            end_with_server()
        if hasattr(os, "nice"):
            os.nice(NICENESS)
        worker = Worker(
            queue_names=["*"],
            excluded_queue_names=[],
            backend_name="default",
            worker_id=get_random_string(32),
            batch=True,
            max_tasks=1,
            interval=0,
            startup_delay=False,
        )
        worker.configure_signals()
        recovery_due = 0.0
        while worker.running:
            close_old_connections()
            try:
                if time.monotonic() >= recovery_due:
                    recover_lost(timezone.now())
                    recovery_due = time.monotonic() + RECOVERY_SECONDS
                # The library polls under SQLite's write lock, which turns and messages would wait for.
                if DBTaskResult.objects.ready().exists():
                    worker.run()
                else:
                    time.sleep(POLL_SECONDS)
            except DatabaseError:
                logger.exception("The worker cannot use the database, and will try again")
                time.sleep(RETRY_SECONDS)
