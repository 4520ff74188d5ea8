import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.endpoint import VERDICT, says, sends

RATED = {"いいですね、どこの山ですか？": "OOO", "山ですか": "OTX", "冷蔵庫は白いです": "XXX"}


@pytest.fixture
def evaluate(tmp_path):
    for number, (reply, ratings) in enumerate(RATED.items()):
        turns = [
            {"utterance": "週末、山に登りました", "annotations": []},
            {"utterance": reply, "annotations": [{"breakdown": rating} for rating in ratings]},
        ]
        (tmp_path / f"{number}.log.json").write_text(json.dumps({"turns": turns}))

    def evaluate(*options):
        call_command(
            "evaluate_judge", tmp_path, "--format", "json", *options, stdout=(output := io.StringIO())
        )
        return json.loads(output.getvalue())

    return evaluate


def test_the_embedded_judge_is_measured_against_the_raters(evaluate):
    figures = evaluate()
    assert figures["turns"] == 3
    assert figures["spearman"] > 0


def test_the_llm_is_measured_on_its_own_verdicts(evaluate, endpoint, settings):
    def backwards(handler):
        reply = json.loads(handler.body["messages"][-1]["content"])["reply"]
        says(VERDICT | {"naturalness": list(RATED).index(reply)})(handler)

    settings.LLM_BASE_URL, endpoint.on_ask = endpoint.url, backwards
    assert evaluate("--judge", "llm")["spearman"] == pytest.approx(-1)
    endpoint.on_ask = sends(500, {})
    with pytest.raises(CommandError, match="no usable answer"):
        evaluate("--judge", "llm")


def test_a_wrong_folder_is_named(tmp_path):
    with pytest.raises(CommandError, match="holds no"):
        call_command("evaluate_judge", tmp_path)
    with pytest.raises(CommandError, match="DBDC2_dev"):
        call_command("train_judge", "--chats", tmp_path, "--dbdc", tmp_path, "--output", tmp_path / "w.npz")
