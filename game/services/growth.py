"""What a player's own recent turns say about them. This steers coaching, and never a score."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from convdash.clock import site_day
from convdash.prepared import prepared
from game import labels
from game.models import Character, Mode, Run, Turn
from game.partner.embedded import Memory, Speech
from game.scoring import average, average_aspects

RECENT_RUNS = 10
RECENT_TURNS = 50
ENOUGH_TURNS = 5
DRILL_LINES = 5
WEAK_BELOW = 70


@dataclass(frozen=True, slots=True)
class DrillLine:
    text: str
    example: str
    why_ja: str
    why_en: str

    def as_speech(self) -> Speech:
        return Speech(self.text, Memory(), "", self.example, self.why_ja, self.why_en)


@dataclass(frozen=True, slots=True)
class Drill:
    aspect: str
    mode: Mode
    character: Character
    lines: list[DrillLine]


@dataclass(frozen=True, slots=True)
class Weakness:
    aspect: str
    average: int
    drill: Drill | None


def recent_average(player_id: int) -> dict[str, int]:
    """The four aspects and speed, or nothing until there are turns enough to mean something."""
    turns = _recent_scores(player_id)
    return averages_of(turns) if len(turns) >= ENOUGH_TURNS else {}


def averages_of(turns: list[Turn]) -> dict[str, int]:
    return average_aspects([turn.aspects for turn in turns]).as_dict() | {
        "speed": average(t.speed for t in turns)
    }


def find_weakness(player_id: int, *, now: datetime) -> Weakness | None:
    turns = list(_recent_turns(player_id).select_related("run__mode", "run__character", "run__daily"))
    if len(turns) < ENOUGH_TURNS:
        return None
    averages = averages_of(turns)
    aspect = min(labels.ASPECTS, key=averages.__getitem__)
    usable = [
        turn
        for turn in turns
        if turn.run.mode.is_active
        and turn.run.character.is_active
        and not turn.run.hides_examples(site_day(now))
    ]
    return Weakness(aspect, averages[aspect], _drill(aspect, usable))


def _drill(aspect: str, newest_first: list[Turn]) -> Drill | None:
    """The worst lines of one character, leaving out any that has gone well since."""
    latest_tries = {_bare_line(turn): turn for turn in reversed(newest_first)}
    by_character = defaultdict(list)
    for turn in sorted(latest_tries.values(), key=lambda turn: getattr(turn, aspect)):
        if getattr(turn, aspect) < WEAK_BELOW:
            by_character[turn.run.character_id].append(turn)
    if not by_character:
        return None
    worst = max(by_character.values(), key=len)[:DRILL_LINES]
    lines = [DrillLine(_bare_line(turn), turn.example, turn.why_ja, turn.why_en) for turn in worst]
    return Drill(aspect, worst[0].run.mode, worst[0].run.character, lines)


def _bare_line(turn: Turn) -> str:
    """Without the row above it that responded to an earlier reply, which a drill does not have."""
    return turn.line.rpartition("\n")[2]


@prepared
def _recent_scores(player_id: int) -> QuerySet[Turn]:
    return _recent_turns(player_id).only(*labels.ASPECTS, "speed")


def _recent_turns(player_id: int) -> QuerySet[Turn]:
    runs = Run.objects.filter(player=player_id, xp__gt=0).order_by("-started_at")[:RECENT_RUNS]
    answered = Turn.objects.filter(run__in=runs, status=Turn.Status.SCORED).exclude(reply="")
    return answered.order_by("-scored_at", "-pk")[:RECENT_TURNS]
