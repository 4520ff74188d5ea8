"""From the classifier's chances to a state, with the signs that a person can check."""

from collections.abc import Sequence

from convdash.japanese.vectors import Vector
from eavesdrop.listener.decisions import State
from eavesdrop.listener.embedded.cues import SHARP
from eavesdrop.listener.embedded.network import TROUBLES, Act, Scene
from eavesdrop.listener.embedded.turns import Turn, differing_facts
from eavesdrop.listener.engines import Reading

SURE = 0.85
"""The chance of trouble at which it speaks. It errs towards silence; docs/listener.md has the figures."""
UNEASY = 0.3
_ENDING = 0.5
_LATELY = 4
_SHOWN = 0.35
_STATES = {
    Scene.ENDING: State.ENDING,
    Scene.MISUNDERSTANDING: State.MISUNDERSTANDING,
    Scene.CONFLICT: State.CONFLICT,
}
_SIGNS = {
    Scene.CALM: {Act.TEASING: "laughter", Act.REPAIR: "repair", Act.HEARSAY: "hearsay", Act.SOLVED: "solved"},
    Scene.ENDING: {Act.FAREWELL: "farewell"},
    Scene.MISUNDERSTANDING: {Act.CONFUSED: "confused"},
    Scene.CONFLICT: {Act.HOSTILE: "hostile"},
    Scene.UNANSWERED: {Act.REQUEST: "request", Act.UNABLE: "unable", Act.STUCK: "stuck"},
}


def choose_scene(chances: Vector) -> Scene:
    """An ending comes first, then a misunderstanding, which may be what a quarrel is really about."""
    if chances[Scene.ENDING] >= _ENDING:
        return Scene.ENDING
    if chance_of_trouble(chances) < SURE:
        return Scene.CALM
    likeliest = max(chances[scene] for scene in TROUBLES)
    return next(scene for scene in TROUBLES if chances[scene] >= 0.8 * likeliest)


def chance_of_trouble(chances: Vector) -> float:
    return sum(map(chances.item, TROUBLES))


def is_mending(turn: Turn) -> bool:
    return turn.chance(Act.REPAIR, Act.SOLVED, Act.FAREWELL) >= 0.5


def read_chances(turns: Sequence[Turn], chances: Vector) -> Reading:
    scene, trouble = choose_scene(chances), chance_of_trouble(chances)
    if scene is Scene.CALM and _is_open_abuse(turns):
        scene, trouble = Scene.CONFLICT, SURE
    shown = [
        (turn, sign)
        for turn in turns[-_LATELY:]
        for act, sign in _SIGNS[scene].items()
        if turn.chance(act) >= _SHOWN
    ]
    signs = list(dict.fromkeys(sign for _, sign in shown))
    if scene is Scene.CONFLICT and len({turn.author for turn, _ in shown}) > 1:
        signs.append("escalation")
    if scene is Scene.MISUNDERSTANDING and differing_facts(turns):
        signs.append("differing")
    detail = {
        "trouble": round(trouble, 2),
        "signs": signs,
        "evidence": [turn.message.id for turn, _ in shown],
    }
    return Reading(_STATES.get(scene, State.ACTIVE), scene is Scene.UNANSWERED, trouble >= UNEASY, detail)


def _is_open_abuse(turns: Sequence[Turn]) -> bool:
    """Crude words are so often banter that the classifier doubts them, even when nobody is laughing."""
    if any(turn.line.cues & {"laughter", "joking"} for turn in turns[-_LATELY - 1 :]):
        return False
    if any(turn.chance(Act.HEARSAY) > 0.5 or "quoting" in turn.line.cues for turn in turns):
        return False
    heated = [
        turn for turn in turns[-_LATELY:] if turn.line.cues & SHARP or turn.chance(Act.HOSTILE) >= _SHOWN
    ]
    return (
        len(heated) >= 3
        and heated[-1] is turns[-1]
        and len({turn.author for turn in heated}) > 1
        and sum(bool(turn.line.cues & SHARP) for turn in heated) >= 2
    )
