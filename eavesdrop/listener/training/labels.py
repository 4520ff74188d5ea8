"""From a scenario's kind and marks to a label for each of its messages."""

from eavesdrop.listener.embedded.network import Act, Scene
from eavesdrop.listener.training.material import SCENES, Kind, Scenario

_HELP = (Act.REQUEST, Act.UNABLE, Act.STUCK)
_THROUGHOUT = {
    Kind.ADVICE: _HELP,
    Kind.ANSWERED: (*_HELP, Act.ADVICE, Act.SOLVED),
    Kind.BANTER: (Act.TEASING,),
    Kind.DEBATE: (Act.ARGUMENT,),
    Kind.REPORTED: (Act.HEARSAY,),
    Kind.SELF_REPAIR: (Act.CONFUSED, Act.HOSTILE, Act.REPAIR),
    Kind.ENDING: (Act.CONFUSED, Act.HOSTILE, Act.REPAIR, Act.ARGUMENT, Act.FAREWELL),
}
_AFTER_ONSET = {Kind.CONFLICT: Act.HOSTILE, Kind.MISUNDERSTANDING: Act.CONFUSED, Kind.ENDING: Act.FAREWELL}
_BEFORE_ONSET = {Kind.CONFLICT: (Act.TEASING, Act.ARGUMENT)}
_HARMLESS = (Act.ADVICE, Act.SOLVED, Act.REPAIR, Act.FAREWELL, Act.ARGUMENT, Act.HEARSAY, Act.UNABLE)
_OPENING = 2


def likely_acts(scenario: Scenario, place: int) -> dict[Act, float]:
    """What a message may be doing, with odds. A model trained on the single lines chooses among these."""
    if scenario.kind is Kind.REAL:
        return dict.fromkeys(_HARMLESS, 0.5) | {Act.PLAIN: 1}
    if place == scenario.repaired:
        return {Act.REPAIR: 1}
    if scenario.kind in _AFTER_ONSET and scenario.onset is not None and place >= scenario.onset:
        return {_AFTER_ONSET[scenario.kind]: 1, Act.PLAIN: 0.02 if place == scenario.onset else 0.08}
    if scenario.repaired is not None and place > scenario.repaired:
        return {Act.PLAIN: 1, Act.REPAIR: 3}
    others = _THROUGHOUT.get(scenario.kind) or _BEFORE_ONSET.get(scenario.kind, ())
    odds = 1 if place < _OPENING or len(others) > 1 else 4
    return {Act.PLAIN: 1} | dict.fromkeys(others, odds)


def scene_at(scenario: Scenario, place: int) -> Scene | None:
    """None where either answer would do.

    The first sharp or puzzled word counts as calm, so that people get the chance to mend it themselves.
    """
    if scenario.kind not in SCENES or scenario.onset is None or place < scenario.onset:
        return Scene.CALM
    if place == scenario.onset:
        return Scene.CALM if scenario.needs_help else None
    return SCENES[scenario.kind]
