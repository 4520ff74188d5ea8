"""Measuring when the listener speaks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from eavesdrop.listener.deciding import decide
from eavesdrop.listener.decisions import MemoryVerdicts
from eavesdrop.listener.replay import replay
from eavesdrop.listener.talk import Situation
from eavesdrop.listener.training.corpora import read_dialogues
from eavesdrop.listener.training.material import Scenario

IN_TIME = 3
"""How many messages after trouble begins it may speak."""


def score_scenarios(outcomes: Iterable[tuple[Scenario, Sequence[int]]]) -> dict[str, float]:
    """The share of scenarios handled rightly, given the places in each where the listener would speak."""
    hits: dict[str, list[bool]] = defaultdict(list)
    for scenario, places in outcomes:
        if scenario.needs_help:
            hit = bool(places) and 0 <= places[0] - (scenario.onset or 0) <= IN_TIME
        else:
            hit = not places
        hits["speaks" if scenario.needs_help else "keeps_quiet"].append(hit)
        hits[scenario.kind.value].append(hit)
    return {name: round(fmean(hits[name]), 3) for name in sorted(hits)}


def score_points(named: Sequence[tuple[Scenario, str]]) -> dict[str, float]:
    """The shares of quarrels in which it names the labelled point, and something else. The rest get none."""
    right = sum(scenario.is_about(phrase) for scenario, phrase in named)
    other = sum(bool(phrase) for _, phrase in named) - right
    return {"names_point": round(right / len(named), 3), "names_other": round(other / len(named), 3)}


async def measure_calm(groups: Path) -> dict[str, float]:
    """Interventions in the dialogues that are never trained on, with the listener's memory and without it."""
    dialogues = read_dialogues(groups, held_out=True)
    messages = sum(len(dialogue.messages) for dialogue in dialogues)
    spoke = alarms = 0
    for dialogue in dialogues:
        spoke += sum([decision.intervenes async for _, decision in replay(dialogue.messages)])
        for count, message in enumerate(dialogue.messages, 1):
            situation = Situation(dialogue.messages[:count], message.at)
            alarms += (await decide(situation, verdicts=MemoryVerdicts())).intervenes
    return {
        "dialogues": len(dialogues),
        "messages": messages,
        "interventions": spoke,
        "per_1000": round(1000 * spoke / max(messages, 1), 2),
        "without_cooldown": alarms,
        "without_cooldown_per_1000": round(1000 * alarms / max(messages, 1), 2),
    }
