import shlex
import sys

import pytest

from convdash.management.base import BadInput
from manuscripts.benchmarks import novel
from tests.manuscripts.judges.quality.reading import DRAFTS

FILE = DRAFTS / "quiet.strong.txt"


def test_it_measures_the_review_beside_a_baseline_that_is_given_the_prose():
    script = "import sys; assert '鉢植え' in open(sys.argv[1], encoding='utf-8').read()"
    figures = novel.run(file=FILE, runs=1, baseline=shlex.join([sys.executable, "-c", script]))
    assert figures["characters"] == len(FILE.read_text(encoding="utf-8").rstrip())
    assert all(figures[name] > 0 for name in ("seconds", "peak_mb", "tenfold_ratio", "baseline_peak_mb"))


def test_a_baseline_that_fails_gives_no_figure():
    with pytest.raises(BadInput, match="exited with 1"):
        novel.run(file=FILE, runs=1, baseline=shlex.join([sys.executable, "-c", "exit(1)"]))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"lost\.txt"):
        novel.run(file=tmp_path / "lost.txt", runs=1, baseline=None)
