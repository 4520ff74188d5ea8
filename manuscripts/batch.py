"""Reviewing files without a site."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from manuscripts.bible.entries import Bible
from manuscripts.judges.case import Case
from manuscripts.judges.checks.digest import Digest
from manuscripts.judges.report import Report
from manuscripts.judges.review import review, try_digest
from manuscripts.reports.verdict import Verdict
from manuscripts.text.prose import Notation
from manuscripts.thresholds import Thresholds
from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.files import files_in_folder, files_in_zip, holds_a_vault, read_file
from manuscripts.vault.manuscript import Manuscript, read_manuscript


@dataclass(frozen=True)
class Batch:
    manuscripts: Sequence[Manuscript]
    bible: Bible = field(default_factory=Bible)
    thresholds: Thresholds = field(default_factory=Thresholds)

    def reviews(self) -> Iterator[tuple[Case, Report]]:
        """Each episode in order, checked against those before it."""
        earlier: list[Digest] = []
        for manuscript in self.manuscripts:
            case = Case(episode=manuscript.as_episode(), bible=self.bible, earlier=tuple(earlier))
            if manuscript is not self.manuscripts[-1] and (digest := try_digest(case.episode, self.bible)):
                earlier.append(digest)
            yield case, review(case)

    def judge(self, case: Case, report: Report) -> Verdict:
        episode = case.episode
        return Verdict(
            number=episode.number,
            title=episode.title,
            prose=episode.prose,
            report=report,
            thresholds=self.thresholds,
        )


def read_batch(path: Path, notation: Notation = Notation.AUTO) -> Batch:
    """One manuscript, or a work's folder or zip."""
    name = str(path)
    if path.is_dir():
        files = files_in_folder(path)
    elif holds_a_vault(name, data := read_file(path)):
        files = files_in_zip(name, data)
    elif (manuscript := read_manuscript(name, data, notation)).prose.text:
        return Batch([manuscript])
    else:
        raise UnreadableError(name, "empty")
    from manuscripts.vault.work import read_vault  # It needs pydantic, which one file is reviewed without.

    vault = read_vault(name, files, notation)
    if written := [manuscript for manuscript in vault.manuscripts if manuscript.prose.text]:
        return Batch(written, vault.bible, vault.thresholds)
    raise UnreadableError(name, "empty")
