from pathlib import Path

import pytest

import manuscripts
from manuscripts.judges.case import Case
from manuscripts.judges.checks.digest import digest
from manuscripts.judges.findings import Severity, Stage
from manuscripts.judges.review import review
from manuscripts.vault.files import files_in_folder
from manuscripts.vault.work import read_vault


@pytest.fixture(scope="module")
def alarms():
    """For each episode, its warnings and errors with their words."""
    vault = read_vault("sample", files_in_folder(Path(manuscripts.__file__).parent / "sample" / "work"))
    found, earlier = {}, []
    for episode in (manuscript.as_episode() for manuscript in vault.manuscripts):
        report = review(Case(episode=episode, bible=vault.bible, earlier=tuple(earlier)))
        found[episode.number] = [
            (finding, episode.prose.text[finding.start : finding.end])
            for finding in (*report.findings, *report.quality.findings)
            if finding.severity is not Severity.INFO
        ]
        earlier.append(digest(episode, vault.bible))
    return found


def at(stage, alarms):
    return [(finding, words) for finding, words in alarms[3] if finding.stage is stage]


def test_the_first_two_episodes_are_clean(alarms):
    assert alarms[1] == alarms[2] == []


def test_the_third_has_one_leak_that_a_click_mends(alarms):
    assert [(words, it.replacement) for it, words in at(Stage.LEAKAGE, alarms)] == [
        ("形見の万年筆", "飴色の万年筆")
    ]


def test_the_third_has_one_contradiction(alarms):
    [(finding, words)] = at(Stage.CONSISTENCY, alarms)
    assert (finding.category, "黒い髪" in words) == ("character", True)


def test_the_third_has_prose_to_mend_mechanically(alarms):
    assert any(finding.replacement is not None for finding, _ in at(Stage.QUALITY, alarms))
