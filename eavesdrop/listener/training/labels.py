"""From a scenario's kind and marks to a label for each of its messages."""

from eavesdrop.listener.embedded.network import Act, Scene
from eavesdrop.listener.training.material import SCENES, Kind, Scenario

_ODDS: dict[Kind, dict[Act, float]] = {
    Kind.CONFLICT: {Act.TEASING: 1, Act.ARGUMENT: 1},
    Kind.ADVICE: {Act.REQUEST: 3, Act.UNABLE: 1, Act.STUCK: 3},
    Kind.ANSWERED: {Act.REQUEST: 3, Act.UNABLE: 1, Act.STUCK: 1, Act.ADVICE: 12, Act.SOLVED: 3},
    Kind.BANTER: {Act.TEASING: 5},
    Kind.DEBATE: {Act.ARGUMENT: 6},
    Kind.REPORTED: {Act.HEARSAY: 6},
    Kind.SELF_REPAIR: {Act.CONFUSED: 1, Act.HOSTILE: 1, Act.REPAIR: 2},
    Kind.ENDING: dict.fromkeys((Act.CONFUSED, Act.HOSTILE, Act.REPAIR, Act.ARGUMENT, Act.FAREWELL), 1),
    Kind.REAL: dict.fromkeys(
        (Act.ADVICE, Act.SOLVED, Act.REPAIR, Act.FAREWELL, Act.ARGUMENT, Act.HEARSAY, Act.UNABLE), 0.5
    ),
}
"""Of each act in each kind of talk, against a plain message."""
_AFTER_ONSET = {Kind.CONFLICT: Act.HOSTILE, Kind.MISUNDERSTANDING: Act.CONFUSED, Kind.ENDING: Act.FAREWELL}
_OPENING = 2


def likely_acts(scenario: Scenario, place: int) -> dict[Act, float]:
    """What a message may be doing, with odds. A model trained on the single lines chooses among these."""
    if scenario.repaired is not None and place >= scenario.repaired:
        return {Act.REPAIR: 3, Act.PLAIN: float(place > scenario.repaired)}
    if scenario.kind in _AFTER_ONSET and scenario.onset is not None and place >= scenario.onset:
        return {_AFTER_ONSET[scenario.kind]: 1, Act.PLAIN: 0.02 if place == scenario.onset else 0.08}
    odds = _ODDS.get(scenario.kind, {})
    return {Act.PLAIN: 1} | {act: min(odds[act], 1) if place < _OPENING else odds[act] for act in odds}


def scene_at(scenario: Scenario, place: int) -> Scene | None:
    """None where either answer would do.

    The first sharp or puzzled word counts as calm, so that people get the chance to mend it themselves.
    """
    if scenario.kind not in SCENES or scenario.onset is None or place < scenario.onset:
        return Scene.CALM
    if place == scenario.onset:
        return Scene.CALM if scenario.needs_help else None
    return SCENES[scenario.kind]
