"""Making the weights that the embedded engine ships with."""

import os
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path
from typing import TypeVar

import numpy as np

from eavesdrop.listener.embedded.network import TROUBLES, ActModel, PointModel, SceneModel, Weights
from eavesdrop.listener.embedded.points import find_point
from eavesdrop.listener.embedded.reading import choose_scene, is_mending
from eavesdrop.listener.embedded.turns import Turn
from eavesdrop.listener.embedded.window import window_figures
from eavesdrop.listener.talk import FEWEST_MESSAGES
from eavesdrop.listener.training.corpora import read_dialogues
from eavesdrop.listener.training.evaluate import score_points, score_scenarios
from eavesdrop.listener.training.material import Kind, Scenario, read_scenarios

FOLDS = 4
GROUP_DIALOGUES, PAIR_DIALOGUES = 300, 200
"""Few enough to train in minutes."""

_Example = TypeVar("_Example")


def train(
    *, groups: Path, pairs: Path, output: Path, seed: int, report: Callable[[str], None]
) -> dict[str, float]:
    """Write an .npz file, and return the cross-validated figures for the scenarios.

    Raises ``ValueError``, before the slow part begins, if a path is wrong or scikit-learn is missing.
    """
    if output.is_dir() or not os.access(output.parent, os.W_OK):
        raise ValueError(f"{output}: not a file name in a writable folder")
    talks = [
        *read_scenarios(),
        *read_dialogues(groups, held_out=False, at_most=GROUP_DIALOGUES),
        *read_dialogues(pairs, held_out=False, at_most=PAIR_DIALOGUES),
    ]
    if not find_spec("sklearn"):
        raise ValueError("training needs scikit-learn: pip install '.[train]'")
    from threadpoolctl import threadpool_limits

    report(f"Read {len(talks):,} scenarios and dialogues")
    # With more threads the order of additions, and so the result, would depend on the number of cores.
    with threadpool_limits(1):
        acts, heard = _learn_acts(talks, report)
        scenes, figures = _learn_scenes(talks, heard, seed, report)
        points, named = _learn_points(talks, heard)
    with output.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **acts, **scenes, **points)
    report(f"Wrote {output} ({output.stat().st_size / 1e6:.1f} MB)")
    return figures | named


def _learn_acts(talks: Sequence[Scenario], report: Callable[[str], None]) -> tuple[Weights, list[list[Turn]]]:
    """Each talk is heard by a model that has not seen it, so that the next learns how far to trust one."""
    from eavesdrop.listener.training import fitting, lessons

    labeller = lessons.first_labeller(talks)
    examples = [list(lessons.act_examples(talk, labeller)) for talk in talks]
    models = []
    for fold in range(FOLDS):
        report(f"Learning what messages do, fold {fold + 1} of {FOLDS}")
        models.append(ActModel(fitting.fit_acts(lessons.single_lines() + _without(fold, examples))))
    heard = [lessons.heard_by(models[number % FOLDS], talk) for number, talk in enumerate(talks)]
    return fitting.fit_acts(lessons.single_lines() + _without(None, examples)), heard


def _learn_scenes(
    talks: Sequence[Scenario], heard: Sequence[Sequence[Turn]], seed: int, report: Callable[[str], None]
) -> tuple[Weights, dict[str, float]]:
    from eavesdrop.listener.training import fitting, lessons

    examples = [list(lessons.scene_examples(*lesson)) for lesson in _with_small_talk(talks, heard)]
    models = []
    for fold in range(FOLDS):
        report(f"Learning the state of a talk, fold {fold + 1} of {FOLDS}")
        models.append(SceneModel(fitting.fit_scenes(_without(fold, examples), seed=seed)))
    outcomes = [
        (talk, _alarms(models[number % FOLDS], turns))
        for number, (talk, turns) in enumerate(zip(talks, heard, strict=True))
        if talk.kind is not Kind.REAL
    ]
    return fitting.fit_scenes(_without(None, examples), seed=seed), score_scenarios(outcomes)


def _learn_points(
    talks: Sequence[Scenario], heard: Sequence[Sequence[Turn]]
) -> tuple[Weights, dict[str, float]]:
    from eavesdrop.listener.training import fitting, lessons

    examples = [list(lessons.point_examples(*lesson)) for lesson in _with_small_talk(talks, heard)]
    models = [PointModel(fitting.fit_points(_without(fold, examples))) for fold in range(FOLDS)]
    named = [
        (talk, find_point(lessons.until_met(talk, turns), models[number % FOLDS]))
        for number, (talk, turns) in enumerate(zip(talks, heard, strict=True))
        if talk.kind is Kind.CONFLICT
    ]
    return fitting.fit_points(_without(None, examples)), score_points(named)


def _with_small_talk(
    talks: Sequence[Scenario], heard: Sequence[Sequence[Turn]]
) -> Iterator[tuple[Scenario, Sequence[Turn], Sequence[Turn]]]:
    real = [turns for talk, turns in zip(talks, heard, strict=True) if talk.kind is Kind.REAL and turns]
    return zip(talks, heard, cycle(real), strict=False)


def _alarms(model: SceneModel, turns: Sequence[Turn]) -> list[int]:
    places = [place for place in range(FEWEST_MESSAGES - 1, len(turns)) if not is_mending(turns[place])]
    return [place for place in places if choose_scene(model(window_figures(turns[: place + 1]))) in TROUBLES]


def _without(fold: int | None, groups: Sequence[Sequence[_Example]]) -> list[_Example]:
    return [example for number, group in enumerate(groups) if number % FOLDS != fold for example in group]
