"""Everything in training and evaluation that runs without PyTorch."""

import random
from pathlib import Path

import numpy as np
import pytest
import yaml

from game.judges.embedded import judge
from game.judges.embedded.impression import KINDS
from game.judges.embedded.network import News
from game.judges.training import corpora
from game.judges.training.corpora import Chat, read_chats, read_ratings
from game.judges.training.evaluate import evaluate_chats, evaluate_ratings
from game.judges.training.lessons import in_kana, prepare_lesson
from game.judges.training.ranks import area_under_curve, spearman
from game.judges.training.regression import Layer, fit_logistic, fit_ridge, fit_softmax
from game.judges.training.train import train
from game.judges.verdict import Engine, Exchange, Verdict
from game.scoring import Aspects
from tests.game.judge.conftest import write_chat, write_rated
from tests.game.judge.test_pairs import CASES

HELD_OUT = ("XA", "XP")
TRAINED_ON = ("XB", "XC")


def flat_judge(exchange: Exchange) -> Verdict:
    return Verdict(Aspects(70, 70, 70, 70), "", Engine.LLM, "flat")


def test_messages_sent_in_a_row_are_one_line(tmp_path: Path) -> None:
    write_chat(tmp_path, "1", [("A", "やあ"), ("A", "元気？"), ("B", "元気だよ"), ("A", "よかった")])
    (chat,) = read_chats(tmp_path)
    assert chat.exchanges()[-1] == Exchange("元気だよ", "よかった", history=("やあ\n元気？",))


def test_no_speaker_is_in_both_training_and_testing() -> None:
    chats = [Chat(frozenset(pair), ()) for pair in (TRAINED_ON, HELD_OUT, (TRAINED_ON[0], HELD_OUT[0]))]
    assert [(chat.is_for_training, chat.is_for_testing) for chat in chats] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_a_doubtful_mark_counts_as_half_and_opening_lines_are_left_out(dbdc: Path) -> None:
    assert [turn.rating for turn in read_ratings(dbdc / "DBDC2_ref")] == [1, 0.75, 0.125]


def test_lessons_learn_the_kind_of_news_from_the_listener_and_the_speaker() -> None:
    chat = Chat(
        frozenset(), ("駅で財布を落として残念", "大変でしたね", "でも見つかりました", "よかったですね")
    )
    lesson = prepare_lesson(chat, random.Random(0))
    assert [News._fields[kind] for kind in lesson.news] == ["bad", "neutral", "good"]
    ((words, kind),) = lesson.confessions
    assert (words[-2].form, News._fields[kind]) == ("落とす", "bad")


def test_kana_only_text_keeps_its_katakana() -> None:
    assert in_kana("昨日ケーキを焼いた") == "きのうケーキをやいた"


def test_rank_statistics_share_ties() -> None:
    assert area_under_curve([2, 3], [1, 2]) == 0.875
    assert spearman([1, 2, 2, 9], [10, 20, 30, 40]) == pytest.approx(0.9487, abs=1e-4)


def test_each_regression_recovers_the_rule_behind_its_data() -> None:
    dice = np.random.default_rng(0)
    inputs = dice.normal(size=(4000, 2))
    signal = inputs @ [2.0, -1.0] + 0.5
    truths = (dice.logistic(size=len(inputs)) < signal).astype(np.int64)

    ridge = fit_ridge(inputs, signal, importance=np.ones(len(inputs)), penalties=np.zeros(2))
    logistic = fit_logistic(inputs, truths)
    softmax = fit_softmax(inputs, truths, prior=Layer(np.zeros((2, 2)), np.zeros(2)), penalty=1)

    assert [*ridge.weight[:, 0], *ridge.bias] == pytest.approx([2, -1, 0.5], abs=0.001)
    assert [*logistic.weight[:, 0], *logistic.bias] == pytest.approx([2, -1, 0.5], abs=0.15)
    assert list(softmax.weight[:, 1] - softmax.weight[:, 0]) == pytest.approx([2, -1], abs=0.15)


def test_any_judge_is_measured_on_the_reference_set_alone(dbdc: Path) -> None:
    assert evaluate_ratings(judge, dbdc).spearman >= 0.5
    figures = evaluate_ratings(flat_judge, dbdc)
    assert (figures.turns, figures.spearman) == (3, 0)
    assert evaluate_ratings(flat_judge, dbdc, limit=2).turns == 2


def test_a_judge_that_likes_everything_is_shown_up(tmp_path: Path) -> None:
    for name, speakers in enumerate([HELD_OUT, HELD_OUT, TRAINED_ON]):
        write_chat(tmp_path, str(name), list(zip(speakers, ["猫が好き", "私も好き"], strict=True)))
    figures = evaluate_chats(flat_judge, tmp_path)
    assert (figures.replies, figures.auc, figures.all_purpose_combos) == (2, 0.5, 1)
    assert dict(figures.rows())["Grades"] == "S 0%, A 100%, B 0%, C 0%, D 0%"


def test_a_wrong_folder_is_named(tmp_path: Path, dbdc: Path) -> None:
    with pytest.raises(ValueError, match="missing: not a folder"):
        evaluate_ratings(flat_judge, tmp_path / "missing")
    with pytest.raises(ValueError, match="dbdc2: holds no dialogues"):
        evaluate_chats(flat_judge, dbdc)


def test_a_damaged_file_is_named_with_its_cause_in_one_line(tmp_path: Path) -> None:
    path = write_rated(tmp_path, "1", {"やあ": "", "どうも": "Z"})
    with pytest.raises(ValueError, match=r"^.*1\.log\.json: turns\.1\.annotations\.0\.breakdown: .*$"):
        read_ratings(tmp_path)
    path.write_bytes(b'{"turns": [\xff')
    with pytest.raises(ValueError, match=r"^.*1\.log\.json: Invalid JSON.*$"):
        read_ratings(tmp_path)


def test_training_refuses_the_reference_set(tmp_path: Path, dbdc: Path) -> None:
    with pytest.raises(ValueError, match="holds no DBDC2_dev"):
        train(
            chats=tmp_path,
            dbdc=dbdc / "DBDC2_ref",
            output=tmp_path / "w.npz",
            seed=0,
            report=print,
        )


def test_the_examples_are_well_formed_and_apart_from_the_test_pairs() -> None:
    folder = Path(corpora.__file__).with_name("examples")
    entries = [
        entry
        for file in folder.glob("*.yaml")
        for entry in yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
    ]
    assert {kind for entry in entries for kind in entry} <= {"line", "news", *KINDS}
    assert all(entry["good"] and entry["news"] in News._fields for entry in entries)
    assert not {entry["line"] for entry in entries} & {case["line"] for case in CASES}
