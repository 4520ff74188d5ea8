import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.commands import convdash
from tests.support.endpoint import sends

LINE = "昨日寝不足でさ〜"
STRONG = {"line": LINE, "reply": "わかる！俺も昨日3時まで起きてた。何してたの？"}


def dump(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


@pytest.fixture
def score(tmp_path):
    def score(content, *options):
        file = tmp_path / "turns.jsonl"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("score", file, *options, stdout=(output := io.StringIO()))
        return [json.loads(line) for line in output.getvalue().split("\n") if line]

    return score


def test_it_pipes_utf8_under_any_locale_and_leaves_nothing_behind(tmp_path):
    stdin = dump(STRONG | {"seconds": 3, "limit": 5}, {"line": LINE, "reply": "うん"}).encode()
    code, output, errors = convdash(
        "score", data_dir=tmp_path / "site", stdin=stdin, LC_ALL="C", PYTHONIOENCODING="ascii"
    )
    strong, curt = map(json.loads, output.splitlines())

    assert (code, errors, list(tmp_path.iterdir())) == (0, "", [])
    assert (strong["speed"], curt["speed"], strong["judge"]) == (93.33, 100, "embedded")
    assert strong["quality"] > 80
    assert curt["quality"] < 60
    assert strong["advice"] in output


def test_bad_input_exits_two_with_one_line(tmp_path):
    code, output, errors = convdash("score", data_dir=tmp_path, stdin=(dump(STRONG) + "{").encode())
    assert (code, output, len(errors.splitlines())) == (2, "", 1)
    assert "standard input: line 2" in errors


def test_a_mode_brings_its_weights_and_its_limit(score):
    plain, hell = score(dump(STRONG | {"seconds": 12}, STRONG | {"seconds": 12, "mode": "freetalk-hell"}))
    assert (plain["speed"], hell["speed"]) == (100, 50)
    assert hell["total"] == (200 + 6 * hell["quality"] + 5) // 10


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932", "euc_jp"])
def test_files_as_other_programs_save_them_give_the_same_result(score, encoding):
    text = dump({"line": "猫を飼い始めたんだ", "reply": "いいなあ！名前は？", "history": None, "id": 7})
    assert score(f"\r\n{text.strip()}\r\n\r\n".encode(encoding)) == score(text)


@pytest.mark.parametrize(
    "reply", ["", "\x00", "\ud83d", "あ\u2028い", "😀" * 2000, "ｗ" * 2000], ids=range(6)
)
def test_a_reply_of_any_content_gets_a_result(score, reply):
    [result] = score(json.dumps({"line": LINE, "reply": reply}))
    assert result["quality"] < 50
    assert 0 < len(result["advice"]) <= 30


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (dump({"line": LINE}), "line 1: reply: Field required"),
        (dump(STRONG, STRONG | {"reply": "あ" * 2001}), "line 2: reply: .* 2000"),
        (dump(STRONG | {"limit": 0}), "limit"),
        (dump(STRONG | {"seconds": -1}), "seconds"),
        (dump(STRONG | {"seconds": float("nan")}), "seconds"),
        (dump(STRONG | {"mode": "easy"}), "casual-sprint"),
        (dump(STRONG | {"history": "こんにちは"}), "history"),
        (dump([STRONG]), "an object"),
        ("[" * 100_000, "too deep"),
        (dump(STRONG).encode() + b"\xff\xfe", "line 2: not valid UTF-8"),
    ],
    ids=range(10),
)
def test_an_error_names_the_file_the_place_and_the_cause(score, content, cause):
    with pytest.raises(CommandError, match=f"turns.jsonl: .*{cause}"):
        score(content)


def test_a_missing_file_or_endpoint_is_named(score):
    with pytest.raises(CommandError, match=r"absent\.jsonl: No such file"):
        call_command("score", "absent.jsonl")
    with pytest.raises(CommandError, match="OPENAI_API_KEY"):
        score(dump(STRONG), "--judge", "llm")


def test_the_configured_llm_judges_without_a_database_unless_overridden(score, endpoint, settings):
    settings.LLM_BASE_URL = endpoint.url
    assert score(dump(STRONG), "--judge", "embedded")[0]["judge"] == "embedded"
    assert not endpoint.requests
    assert score(dump(STRONG), "--deadline", "20")[0]["breakdown"]["empathy"] == 82
    endpoint.on_ask = sends(503, {})
    [result] = score(dump(STRONG), "--deadline", "20")
    assert (result["judge"], result["fallback"]) == ("embedded", "error")
