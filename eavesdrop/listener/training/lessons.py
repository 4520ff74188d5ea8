"""Turning scenarios and dialogues into examples for the models."""

from collections.abc import Iterator, Sequence
from functools import cache

from eavesdrop.listener.embedded.lines import parse_line
from eavesdrop.listener.embedded.network import Act, ActModel, Scene
from eavesdrop.listener.embedded.points import candidates
from eavesdrop.listener.embedded.turns import Turn
from eavesdrop.listener.embedded.window import window_figures
from eavesdrop.listener.training.fitting import ActExample, PointExample, SceneExample, fit_acts
from eavesdrop.listener.training.labels import likely_acts, scene_at
from eavesdrop.listener.training.material import Kind, Scenario, read_acts

_ONE_REAL_LINE_IN = 6
_SUSPECT = 0.25
_REAL_WEIGHT = 0.4
_REAL_WINDOW_WEIGHT = 2
_SHORT = 5
_SINGLE_LINE_WEIGHT = 1.5
_GOODBYES = 4
"""The last messages of a real dialogue may be an ending, which nobody has labelled."""

_parse = cache(parse_line)


def single_lines() -> list[ActExample]:
    return [ActExample(_parse(text), act, _SINGLE_LINE_WEIGHT) for text, act in read_acts()]


def first_labeller(talks: Sequence[Scenario]) -> ActModel:
    """Knows only the single lines, and that real talk is plain."""
    real = [message for talk in talks if talk.kind is Kind.REAL for message in talk.messages[:-_GOODBYES]]
    plain = [ActExample(_parse(message.text), Act.PLAIN, 0.1) for message in real[:: 3 * _ONE_REAL_LINE_IN]]
    return ActModel(fit_acts(single_lines() + plain))


def act_examples(talk: Scenario, labeller: ActModel) -> Iterator[ActExample]:
    is_real = talk.kind is Kind.REAL
    for place in _places(talk):
        line = _parse(talk.messages[place].text)
        chances = labeller(line)
        # Of real talk, a sample is enough, with every line that would be taken for a sharp one.
        if is_real and place % _ONE_REAL_LINE_IN and chances[Act.HOSTILE] < _SUSPECT:
            continue
        odds = {act: prior * chances[act] for act, prior in likely_acts(talk, place).items()}
        yield ActExample(line, max(odds, key=odds.__getitem__), _REAL_WEIGHT if is_real else 1)


def heard_by(model: ActModel, talk: Scenario) -> list[Turn]:
    lines = [_parse(message.text) for message in talk.messages]
    return [Turn(message, line, model(line)) for message, line in zip(talk.messages, lines, strict=True)]


def scene_examples(
    talk: Scenario, turns: Sequence[Turn], small_talk: Sequence[Turn]
) -> Iterator[SceneExample]:
    """A scenario comes whole, cut short and after real ``small_talk``, so that its length tells nothing."""
    for place in _places(talk)[2:]:
        so_far = turns[: place + 1]
        if talk.kind is Kind.REAL:
            if place % 2 == 0:
                yield SceneExample(window_figures(so_far), Scene.CALM, _REAL_WINDOW_WEIGHT)
        elif (scene := scene_at(talk, place)) is not None:
            start = place * len(talk.messages) % len(small_talk) if place % 2 else 0
            is_early = talk.needs_help and place - 1 == talk.onset
            for window in (so_far, so_far[-_SHORT:], [*small_talk[start : start + 2 + place % 4], *so_far]):
                yield SceneExample(window_figures(window), scene, 0.5 if is_early else 1)


def point_examples(
    talk: Scenario, turns: Sequence[Turn], small_talk: Sequence[Turn]
) -> Iterator[PointExample]:
    """A quarrel comes alone and after real ``small_talk``, so that its point is not always said first."""
    if talk.kind is Kind.CONFLICT:
        so_far = until_met(talk, turns)
        middle = len(small_talk) // 2
        for window in (so_far, [*small_talk[middle : middle + 2 + len(turns) % 4], *so_far]):
            for phrase, figures in candidates(window):
                yield PointExample(figures, talk.is_about(phrase))


def until_met(talk: Scenario, turns: Sequence[Turn]) -> Sequence[Turn]:
    """As far as the first retort, where the listener mostly speaks."""
    return turns[: (talk.onset or 0) + 2]


def _places(talk: Scenario) -> range:
    return range(len(talk.messages) - _GOODBYES * (talk.kind is Kind.REAL))
