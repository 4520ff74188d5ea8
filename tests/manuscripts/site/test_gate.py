import pytest

from manuscripts.judges import review as engines
from manuscripts.models import Decision, Episode
from manuscripts.services import reviews
from manuscripts.services.files import save_file
from manuscripts.services.works import open_sample
from manuscripts.vault import layout
from tests.manuscripts.site.desk import Desk
from tests.support.playing import total_xp
from tests.support.writing import CONFLICT, HINT, LEAK, run_jobs

STRICT = b"thresholds: {minimum_pacing: 1.0}"


def test_an_episode_passes_each_step_in_turn_and_every_decision_is_kept(third, work, owner):
    save_file(work, layout.THRESHOLDS, STRICT)
    steps = [third.revision.step]
    for decision in [("waive", LEAK), ("go_on",), ("waive", CONFLICT), ("approve",)]:
        message = third.decide(*decision, note="わざと")
        steps.append(third.revision.step)

    assert steps == ["leaks", "quality", "consistency", "report", "approved"]
    assert [it.kind for it in Decision.objects.all()] == ["intend", "go_on", "ignore", "approve"]
    assert message == f"Approved. +{total_xp(owner)} XP"
    assert total_xp(owner) == third.revision.length // 20
    assert "わざと" in third.client.get(third.url("history")).text


@pytest.mark.parametrize("words", [LEAK, CONFLICT])
def test_a_leak_or_a_contradiction_stays_only_with_a_note(third, words):
    assert "Add a note" in third.decide("waive", words, note=" ")
    assert not Decision.objects.exists()


@pytest.mark.parametrize("action", ["approve", "go_on"])
def test_no_step_can_be_jumped(third, action):
    assert "another step" in third.decide(action)
    assert third.revision.step == "leaks"


def test_a_clean_episode_waits_for_a_person(first):
    assert first.revision.step == "report"


def test_a_fix_is_a_new_revision_that_is_reviewed_and_keeps_its_ruby(third):
    before = third.revision
    assert third.decide("fix", LEAK) == "Fixed, as revision 2."
    assert third.revision.source == before.source.replace(LEAK, HINT)
    assert third.revision.step == "consistency"


def test_a_dismissed_finding_stays_away_in_later_revisions_until_it_is_brought_back(third):
    def shows():
        return "窓を拭いた" in third.page or f'id="note-{third.note("をを").index}"' in third.page

    assert shows()
    third.decide("waive", "をを")
    third.replace("　翌日は、", "　一夜明けた。\n　その日は、")
    assert not shows()
    third.decide("reopen", "をを")
    assert shows()


def test_a_leak_that_was_intended_does_not_excuse_another_use_of_the_keyword(third):
    third.decide("waive", LEAK, note="ここで明かす")
    third.replace("電話が鳴った。", f"{LEAK}が落ちた。")
    assert third.revision.step == "leaks"


def test_approval_belongs_to_one_revision_and_pays_once(first, owner):
    first.decide("approve")
    paid, approved = total_xp(owner), first.revision
    first.replace("。", "！")
    assert first.revision.step != "approved"
    first.post("restore", revision=1)

    assert first.revision.source == approved.source
    assert first.decide("approve") == "Approved."
    assert "another step" in first.decide("approve")
    assert total_xp(owner) == paid > 0
    revisions = first.revision.episode.revisions.filter(step="approved")
    assert sorted(revisions.values_list("number", flat=True)) == [1, 3]


def test_the_same_text_in_another_work_pays_nothing(first, owner):
    first.decide("approve")
    again = Desk(first.client, open_sample(owner), 1)
    run_jobs()
    assert again.decide("approve") == "Approved."


def test_a_tab_that_shows_an_older_revision_decides_nothing(first):
    seen = first.revision.pk
    first.replace("　", "　　")
    assert "newer revision" in first.decide("approve", base=seen)


def test_an_edit_makes_later_reports_stale_and_a_stale_one_cannot_be_approved(first, third, work):
    second = Desk(first.client, work, 2)
    second.replace("。", "。 ")
    assert [desk.review.is_stale for desk in (first, second, third)] == [False, False, True]

    save_file(work, layout.KEYWORDS, "禁句".encode())
    assert "This report is stale" in first.page
    assert "out of date" in first.decide("approve")
    first.client.post(f"/works/{work.pk}/review/")
    run_jobs()
    assert [desk.review.is_stale for desk in (first, second, third)] == [False] * 3


def test_an_edit_during_a_review_leaves_that_review_stale(first, work, monkeypatch):
    def edit_meanwhile(*args, review=engines.review, **kwargs):
        save_file(work, layout.KEYWORDS, "禁句".encode())
        return review(*args, **kwargs)

    monkeypatch.setattr(engines, "review", edit_meanwhile)
    first.post("review")
    assert first.review.is_stale


def test_new_thresholds_move_the_gate_without_a_new_review(first, work):
    save_file(work, layout.THRESHOLDS, STRICT)
    assert (first.revision.step, first.review.is_stale) == ("quality", False)


def test_new_thresholds_read_only_the_reports_whose_step_they_change(first, work, monkeypatch):
    read = []
    monkeypatch.setattr(
        reviews, "verdict_of", lambda it, real=reviews.verdict_of: read.append(it) or real(it)
    )
    save_file(work, layout.THRESHOLDS, STRICT)
    read.clear()
    save_file(work, layout.THRESHOLDS, STRICT + b"\nretry: {max_retries: 1}")
    assert read == []

    save_file(work, layout.THRESHOLDS, b"thresholds: {minimum_pacing: 0.1}")
    assert first.revision.step == "report"


def test_a_review_analyses_no_earlier_episode_again(third, monkeypatch):
    analysed = []
    monkeypatch.setattr(
        engines,
        "digest",
        lambda it, bible, real=engines.digest: analysed.append(it.number) or real(it, bible),
    )
    third.replace(LEAK, HINT)
    assert analysed == [3]


def test_revisions_can_be_compared(third):
    third.decide("fix", LEAK)
    assert "<del>形見</del><ins>飴色</ins>" in third.client.get(third.url("compare")).text
    assert (
        "<del>飴色</del><ins>形見</ins>" in third.client.get(third.url("compare"), {"old": 2, "new": 1}).text
    )


def test_deleting_an_episode_keeps_the_others_numbers(first, third):
    first.post("delete_episode")
    assert list(Episode.objects.values_list("number", flat=True)) == [2, 3]
    assert third.review.is_stale
