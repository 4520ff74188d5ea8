import threading
from dataclasses import replace

import pytest

from convdash.llm.calls import LlmUnavailableError, Outcome
from manuscripts.bible.entries import Bible, Secret, StyleGuide
from manuscripts.judges.case import Case
from manuscripts.judges.findings import Finding, Severity, Stage, Text
from manuscripts.judges.retry import retry
from manuscripts.judges.review import CHECKERS, review
from manuscripts.reports.markdown import as_markdown
from manuscripts.reports.notes import Note
from manuscripts.reports.verdict import Verdict
from manuscripts.text.prose import Notation
from manuscripts.thresholds import MINIMUMS, Thresholds, Violation
from manuscripts.vault.manuscript import Manuscript

LENIENT = Thresholds(minimums=dict.fromkeys(MINIMUMS, 0))
SECRETS = Bible(
    secrets=(
        Secret(id="a", forbidden_keywords=("王家の鍵",), allowed_expressions=("古びた鍵",)),
        Secret(id="b", forbidden_keywords=("人柱",)),
    ),
    style=StyleGuide(avoid_expressions=("まるで",)),
)


def case_of(source, bible=SECRETS):
    return Case(episode=Manuscript(source=source).as_episode(), bible=bible)


def verdict_on(source, thresholds=LENIENT, seconds=None, **checkers):
    case = case_of(source)
    report = review(case, checkers={**CHECKERS, **checkers}, seconds=seconds)
    return Verdict(number=1, title="", prose=case.episode.prose, report=report, thresholds=thresholds)


def finding(severity, start=0, end=1):
    return Finding(
        stage=Stage.CONSISTENCY,
        category="world",
        rule="r",
        severity=severity,
        message=Text(),
        start=start,
        end=end,
    )


def crash(case):
    raise RuntimeError


def test_a_check_that_crashes_fails_and_the_others_finish():
    verdict = verdict_on("朝だ。", world=crash, timeline=lambda case: [], phase=lambda case: None)
    assert [verdict.checks[name] for name in ("world", "timeline", "phase")] == ["failed", "pass", "skipped"]
    assert not verdict.passed


def test_a_check_that_hangs_fails_while_the_others_run_beside_it():
    released, met = threading.Event(), threading.Barrier(2, timeout=5)

    def meet(case):
        met.wait()
        return []

    verdict = verdict_on(
        "朝だ。", seconds=1, character=lambda case: released.wait(), timeline=meet, phase=meet
    )
    released.set()
    assert [verdict.checks[name] for name in ("character", "timeline", "phase")] == ["failed", "pass", "pass"]
    assert [note.finding.rule for note in verdict.alarms(Stage.CONSISTENCY)] == ["check-timed-out"]


def test_a_leak_review_that_crashes_approves_nothing():
    assert verdict_on("朝だ。", leakage=crash).reviewer == "rejected"


@pytest.mark.parametrize(
    ("severity", "status", "passed"),
    [("info", "pass", True), ("warning", "warning", True), ("error", "error", False)],
)
def test_only_an_error_stops_an_episode(severity, status, passed):
    verdict = verdict_on("朝だ。", world=lambda case: [finding(Severity(severity))])
    assert (verdict.checks["world"], verdict.passed) == (status, passed)


def test_one_score_under_its_minimum_stops_an_episode_and_is_named():
    verdict = verdict_on("朝だ。", replace(LENIENT, minimums={**LENIENT.minimums, "pacing": 1.0}))
    assert (verdict.passed, verdict.shortfalls) == (False, ["pacing"])
    assert "Pacing" in verdict.recommendation.en


def test_a_fingerprint_survives_edits_to_other_sentences_only():
    def fingerprint(source):
        start = source.index("人柱")
        return Note(0, finding(Severity.ERROR, start, start + 2), Manuscript(source=source).prose).fingerprint

    assert (
        fingerprint("人柱が泣く。")
        == fingerprint("朝だ。\n夜だ。人柱が泣く。続く。")
        != fingerprint("人柱が笑う。")
    )


def test_markdown_keeps_the_writers_words_as_words():
    verdict = replace(verdict_on("朝だ。"), title="<img src=x> [a](b) *")
    assert as_markdown([verdict], "en").startswith(r"# Episode 1 \<img src\=x\> \[a\](b) \*")


def retried(source, thresholds=LENIENT, **options):
    return retry(source, Notation.AUTO, case_of(source), thresholds, **options)


def test_without_an_llm_a_retry_makes_mechanical_fixes_and_leaves_the_rest():
    assert retried("王家の鍵を拾った。人柱が泣く。窓をを拭く。") == (
        "古びた鍵を拾った。人柱が泣く。窓をを拭く。",
        1,
        1,
    )


def test_a_retry_stops_when_the_rewrite_is_clean():
    assert retried("朝だ。人柱が泣く。", rewriter=lambda *_: "誰かが泣く。") == ("朝だ。誰かが泣く。", 1, 0)


@pytest.mark.parametrize("retries", [0, 1, 3])
def test_a_rewrite_that_keeps_leaking_is_tried_only_as_often_as_allowed(retries):
    asked = []

    def rewriter(case, start, end, request):
        asked.append(case.episode.prose.text[start:end])
        return "人柱が笑う。"

    result = retried("人柱が泣く。", replace(LENIENT, retries=retries), rewriter=rewriter)
    assert (len(asked), result.tries, result.left) == (retries, retries, 1)


def test_a_retry_keeps_to_the_kinds_that_the_work_allows():
    style_only = replace(LENIENT, retried=frozenset({Violation.STYLE_VIOLATION}))
    result = retried("王家の鍵だ。まるで夢のようだ。", style_only, rewriter=lambda *_: "夢のようだ。")
    assert result.source == "王家の鍵だ。夢のようだ。"


def test_when_the_llm_fails_a_retry_still_makes_the_mechanical_fixes():
    def rewriter(*_):
        raise LlmUnavailableError(Outcome.LATE)

    assert retried("王家の鍵だ。人柱が泣く。", rewriter=rewriter).source == "古びた鍵だ。人柱が泣く。"
