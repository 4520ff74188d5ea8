import io
import json

import pytest
from django.core.management import CommandError, call_command

from eavesdrop.listener.embedded.network import Act, Scene
from eavesdrop.listener.training.corpora import read_dialogues
from eavesdrop.listener.training.evaluate import score_points, score_scenarios
from eavesdrop.listener.training.labels import scene_at
from eavesdrop.listener.training.material import Kind, Scenario, read_acts, read_scenarios
from tests.eavesdrop.listener.chats import CALM, QUARREL, chat


def write_corpus(folder, script):
    (folder / "dialogues" / "family").mkdir(parents=True)
    utterances = [{"interlocutor_id": message.author, "text": message.text} for message in chat(script)]
    for number in range(16):
        (folder / "dialogues" / "family" / f"B{number}.json").write_text(
            json.dumps({"utterances": utterances})
        )
    return folder


def figures(*arguments):
    call_command(*arguments, "--format", "json", stdout=(output := io.StringIO()))
    return json.loads(output.getvalue())


def test_the_shipped_material_has_every_kind_and_every_act():
    assert {scenario.kind for scenario in read_scenarios()} == set(Kind) - {Kind.REAL}
    assert {act for _, act in read_acts()} == set(Act)


def test_a_scenario_is_read_with_its_marks(tmp_path):
    (tmp_path / "a.txt").write_text(
        "\n# self_repair\r\nあ: 9時\n!い: え: 10時？\n=あ: ごめん", encoding="utf-8"
    )

    [scenario] = read_scenarios(tmp_path)

    assert (scenario.onset, scenario.repaired, scenario.messages[1].text) == (1, 2, "え: 10時？")


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("# brawl\nあ: い", "names no kind"),
        ("# calm\n本文だけ", "名前: 本文"),
        ("# conflict\nあ: い", "marked with !"),
    ],
)
def test_a_faulty_scenario_is_named_by_file_and_line(tmp_path, block, cause):
    (tmp_path / "a.txt").write_text(f"# calm\nあ: い\n\n{block}\n", encoding="utf-8")

    with pytest.raises(ValueError, match=f"a.txt:4: .*{cause}"):
        read_scenarios(tmp_path)


def test_the_first_sharp_word_is_taught_as_calm():
    quarrel = Scenario("", Kind.CONFLICT, tuple(chat(QUARREL)), onset=3)

    assert [scene_at(quarrel, place) for place in (2, 3, 5)] == [Scene.CALM, Scene.CALM, Scene.CONFLICT]


def test_speaking_early_late_or_needlessly_is_a_miss():
    quarrel, calm = Scenario("", Kind.CONFLICT, (), onset=3), Scenario("", Kind.CALM, ())
    outcomes = [(quarrel, places) for places in ([3], [6], [2, 4], [7], [])] + [(calm, []), (calm, [4])]

    assert score_scenarios(outcomes) == {"speaks": 0.4, "conflict": 0.4, "keeps_quiet": 0.5, "calm": 0.5}


def test_a_point_is_named_rightly_if_it_holds_a_word_of_the_heading(tmp_path):
    (tmp_path / "a.txt").write_text("# conflict: 掃除 当番\n!あ: い", encoding="utf-8")
    [quarrel] = read_scenarios(tmp_path)

    shares = score_points([(quarrel, phrase) for phrase in ("部室の掃除", "当番", "天気", "")])

    assert shares == {"names_point": 0.5, "names_other": 0.25}


def test_no_dialogue_is_both_trained_and_measured_on(tmp_path):
    write_corpus(tmp_path, CALM)

    held_out, rest = (
        {talk.name for talk in read_dialogues(tmp_path, held_out=side)} for side in (True, False)
    )

    assert not held_out & rest
    assert len(held_out | rest) == 16


def test_interventions_are_counted_with_the_cooldown_and_without(tmp_path):
    counted = figures("evaluate_listener", "--groups", write_corpus(tmp_path, QUARREL))

    assert counted["interventions"] == counted["dialogues"] < counted["without_cooldown"]
    assert counted["per_1000"] == round(1000 / 7, 2)


def test_training_refuses_a_wrong_path_before_it_starts(tmp_path):
    def train(output):
        call_command("train_listener", "--groups", tmp_path, "--pairs", tmp_path, "--output", output)

    with pytest.raises(CommandError, match="not a file name"):
        train(tmp_path)
    with pytest.raises(CommandError, match="holds no dialogues"):
        train(tmp_path / "weights.npz")
    for path in write_corpus(tmp_path, CALM).rglob("*.json"):
        path.write_text("{")
    with pytest.raises(CommandError, match=r"B\d+\.json: not a dialogue"):
        train(tmp_path / "weights.npz")


def test_the_benchmark_times_every_decision_and_some_that_speak():
    timed = figures("bench", "decisions", "--messages", "300")

    assert timed["decisions"] == 300
    assert timed["spoke"] > 0
    assert 0 < timed["p50_ms"] <= timed["p95_ms"]
