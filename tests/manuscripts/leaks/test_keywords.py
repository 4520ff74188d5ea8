import subprocess
import sys

import pytest

from manuscripts.judges.findings import Reference, Severity, Stage
from manuscripts.judges.leaks import find_leaks
from tests.manuscripts.leaks.support import case_of, leaks, secret


@pytest.mark.parametrize(
    ("keyword", "source", "words"),
    [
        ("密偵", "あの男はミッテイだ。", "ミッテイ"),
        ("密偵", "あの男はﾐｯﾃｲだ。", "ﾐｯﾃｲ"),
        ("密偵", "あの男は｜犬《みってい》だ。", "犬"),
        ("密偵", "あの男は密《みっ》偵《てい》だ。", "密偵"),
        ("国を売る", "あの男は国を売った。", "国を売っ"),
        ("葛城", "葛\U000e0100城が来た。", "葛\U000e0100城"),
    ],
)
def test_a_keyword_leaks_in_any_spelling(keyword, source, words):
    assert leaks(source, secret(forbidden_keywords=(keyword,))) == [("forbidden-keyword", words)]


def test_a_leak_names_its_keyword_its_file_and_its_reveal():
    kept = secret(forbidden_keywords=("密偵",), allowed_expressions=("足音のない",), reveal_episode=6)
    [finding] = find_leaks(case_of("あれはミッテイだ。", kept))
    assert (finding.stage, finding.severity) == (Stage.LEAKAGE, Severity.ERROR)
    assert finding.reference == Reference(quote="密偵", path="secrets.yaml")
    assert "第6話" in finding.message.ja
    assert "episode 6" in finding.message.en
    assert all("足音のない" in said for said in finding.suggestion)


@pytest.mark.parametrize(("number", "count"), [(5, 1), (6, 0), (7, 0)])
def test_a_keyword_is_free_from_its_reveal(number, count):
    kept = secret(forbidden_keywords=("密偵",), reveal_episode=6)
    assert len(leaks("あれは密偵だ。", kept, number=number)) == count


@pytest.mark.parametrize(("visibility", "count"), [(0, 1), (1, 1), (2, 1), (3, 0)])
def test_only_a_free_secret_may_be_named(visibility, count):
    assert len(leaks("あれは密偵だ。", secret(forbidden_keywords=("密偵",), visibility=visibility))) == count


def test_a_keyword_inside_an_allowed_hint_passes_only_there():
    kept = secret(forbidden_keywords=("竜",), allowed_expressions=("竜のような目",))
    case = case_of("竜のような目をしていた。彼は竜だ。", kept)
    assert [finding.start for finding in find_leaks(case)] == [14]


@pytest.mark.parametrize(
    ("source", "hint", "replacement"),
    [
        ("王家の鍵を拾った。", "古びた鍵", "古びた鍵"),
        ("王家の鍵を拾った。", "どこか気品のある", None),
        ("旧王家の鍵を拾った。", "古びた鍵", None),
        ("王家の鍵を拾った。", "あの王家の鍵", None),
    ],
)
def test_a_hint_stands_in_only_for_the_same_thing(source, hint, replacement):
    kept = secret(forbidden_keywords=("王家の鍵",), allowed_expressions=(hint,))
    assert [finding.replacement for finding in find_leaks(case_of(source, kept))] == [replacement]


def test_words_that_two_secrets_forbid_are_reported_once_and_in_order():
    one, other = secret(forbidden_keywords=("密偵",)), secret(forbidden_keywords=("密偵", "裏帳簿"))
    assert [words for _, words in leaks("裏帳簿は密偵が持つ。", one, other)] == ["裏帳簿", "密偵"]


def test_keywords_alone_need_neither_django_nor_numpy():
    script = (
        "import sys; from tests.manuscripts.leaks.support import leaks, secret;"
        "assert leaks('密偵だ。', secret(forbidden_keywords=('密偵',)));"
        "print(sorted({'django', 'numpy'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
