"""The embedded review: leaks, quality and the five checks, none of which can stop another."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path

from manuscripts.bible.entries import Bible
from manuscripts.judges import quality
from manuscripts.judges.case import Case, Check
from manuscripts.judges.checks import character, foreshadowing, phase, timeline, world
from manuscripts.judges.checks.digest import Digest, digest
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Finding, Severity, Stage
from manuscripts.judges.leaks import find_leaks
from manuscripts.judges.report import LEAKAGE, Report, Run
from manuscripts.judges.wording import Wording

logger = logging.getLogger(__name__)

CHECKERS: Mapping[str, Check] = {
    LEAKAGE: find_leaks,
    "character": character.check,
    "world": world.check,
    "timeline": timeline.check,
    "foreshadowing": foreshadowing.check,
    "phase": phase.check,
}
SECONDS_FOR_ANY_TEXT = 60
CHARACTERS_A_SECOND = 5_000
_WORDING = Path(__file__).with_name("review.yaml")


def try_digest(episode: Episode, bible: Bible) -> Digest | None:
    """An episode that cannot be digested is left out of what later ones are checked against."""
    try:
        return digest(episode, bible)
    except Exception:
        logger.exception("Episode %s could not be digested", episode.number)
        return None


def review(
    case: Case,
    *,
    checkers: Mapping[str, Check] = CHECKERS,
    seconds: float | None = None,
    on_progress: Callable[[float], object] = lambda share: None,
) -> Report:
    """``seconds`` is how long the checks may take between them."""
    assessed = quality.assess(case.episode, case.bible)
    on_progress(0.5)
    if seconds is None:
        seconds = SECONDS_FOR_ANY_TEXT + len(case.episode.prose.text) / CHARACTERS_A_SECOND
    deadline = time.monotonic() + seconds
    started = {name: _start(check, case) for name, check in checkers.items()}
    runs, findings = {}, []
    for name, future in started.items():
        runs[name], found = _finish(name, future, deadline)
        findings += found
        on_progress(0.5 + 0.5 * len(runs) / len(started))
    return Report(quality=assessed, runs=runs, findings=tuple(findings), version=quality.VERSION)


def _start(check: Check, case: Case) -> Future[list[Finding] | None]:
    """On a daemon thread, since an executor would wait for a stuck check before the process could end."""
    future: Future[list[Finding] | None] = Future()

    def run() -> None:
        try:
            future.set_result(check(case))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def _finish(name: str, future: Future[list[Finding] | None], deadline: float) -> tuple[Run, list[Finding]]:
    try:
        found = future.result(max(0, deadline - time.monotonic()))
    except Exception:
        logger.exception("The %s check failed", name)
        wording = Wording(_WORDING, Stage.LEAKAGE if name == LEAKAGE else Stage.CONSISTENCY)
        rule = "check-crashed" if future.done() else "check-timed-out"
        return Run.FAILED, [wording.finding(name, rule, Severity.ERROR)]
    return (Run.SKIPPED, []) if found is None else (Run.DONE, found)
