import json

import pytest
import yaml

from manuscripts.services.works import SAMPLE
from tests.support.commands import convdash
from tests.support.endpoint import says, sends
from tests.support.writing import CONFLICT, LEAK, READING, THIRD, sample_files, zipped


@pytest.fixture
def run(tmp_path):
    yield lambda *arguments, **environment: convdash(*arguments, data_dir=tmp_path / "data", **environment)
    assert not (tmp_path / "data").exists()


def test_prose_prints_utf8_under_any_locale(run, tmp_path):
    (file := tmp_path / "a.txt").write_bytes(
        "---\ntitle: a\n---\r\n薬師(くすし)だ。\r\n\r\n夜。".encode("cp932")
    )
    assert run("prose", file, "--notation", "narou", LC_ALL="C") == (0, "薬師だ。\n夜。\n", "")


def test_a_vault_is_reviewed_from_its_zip_with_quotes_that_are_slices_of_the_prose(run, tmp_path):
    (file := tmp_path / "作品.zip").write_bytes(zipped(sample_files(), "作品/"))
    code, output, errors = run("review", file, "--format", "json")
    episodes, prose = json.loads(output)["episodes"], run("prose", SAMPLE / THIRD)[1]

    assert (code, errors) == (1, "")
    assert [(it["episode"], it["passed"]) for it in episodes] == [(1, True), (2, True), (3, False)]
    third = episodes[2]
    assert (third["reviewer"], third["checks"]["character"]) == ({"status": "rejected"}, "error")
    assert all(prose[it["start"] : it["end"]] == it["quote"] for it in third["findings"])
    leak, conflict = (
        it for it in third["findings"] if it["stage"] != "quality" and it["severity"] == "error"
    )
    assert (leak["quote"], leak["paragraph"]) == (LEAK, 4)
    assert CONFLICT in conflict["quote"]
    assert "白" in conflict["reference"]["quote"]


def test_a_passing_file_exits_0_in_every_format(run):
    file = SAMPLE / "episodes/ep_0001.md"
    (code, text, _), (_, data, _) = (
        run("review", file, "--language", "en"),
        run("review", file, "--format", "yaml"),
    )
    [episode] = yaml.safe_load(data)["episodes"]
    assert (code, episode["passed"], episode["checks"]["phase"]) == (0, True, "skipped")
    assert f"{episode['scores']['overall']:.2f}" in text
    assert "Excitement (estimate)" in text


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b"\n\n", "holds no prose"), (b"%PDF-1.4", "PDF")]
)
def test_bad_input_exits_2_with_one_line(run, tmp_path, content, cause):
    file = tmp_path / "a.txt"
    if content:
        file.write_bytes(content)
    code, output, errors = run("review", file)
    assert (code, output, errors.count("\n")) == (2, "", 1)
    assert f"{file}: " in errors
    assert cause in errors


def test_text_goes_out_only_with_judge_llm(run, endpoint):
    endpoint.on_ask, arguments = says(READING), ("review", SAMPLE / THIRD, "--format", "json")
    [embedded] = json.loads(run(*arguments, OPENAI_BASE_URL=endpoint.url)[1])["episodes"]
    assert endpoint.requests == []

    [both] = json.loads(run(*arguments, "--judge", "llm", OPENAI_BASE_URL=endpoint.url)[1])["episodes"]
    assert both["judge"] == "llm"
    assert both["scores"]["prose"] == pytest.approx((embedded["scores"]["prose"] + 0.5) / 2, abs=0.001)
    assert [it["quote"] for it in both["findings"] if it["judge"] == "llm"] == ["電話が鳴った。"]


def test_when_the_llm_fails_the_embedded_report_stands_and_says_so(run, endpoint):
    endpoint.on_ask = sends(500, {})
    _, output, errors = run(
        "review", SAMPLE / THIRD, "--format", "json", "--judge", "llm", OPENAI_BASE_URL=endpoint.url
    )
    [episode] = json.loads(output)["episodes"]
    assert episode["judge"] == "embedded"
    assert "内蔵エンジンだけで判定しました" in episode["fallback"]
    assert "embedded engine alone" in errors
