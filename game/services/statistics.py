"""What the game reports to a player's progress."""

from datetime import datetime

from django.utils.translation import gettext as _

from convdash.progress.services import Gains, award
from convdash.progress.tallies import Best, Count, Link, Observation, Sample
from game import labels
from game.models import Mode, Run, Turn

FAST_SECONDS = 3
HIGH_SCORE = 90


def statistic_labels() -> dict[str, str]:
    found = {
        "game.turns": _("Replies"),
        "game.runs": _("Finished runs"),
        "game.dailies": _("Daily challenges finished"),
        "game.drills": _("Drills finished"),
        "game.duels": _("Duels played to the end"),
        "game.duel_wins": _("Duels won"),
        "game.best_score": _("Best ranked score"),
        "game.best_combo": _("Best combo"),
        "game.fast_replies": _("Most replies in a row within 3 seconds"),
        "game.s_grades": _("S grades"),
    }
    for aspect, name in labels.ASPECTS.items():
        found[f"game.average.{aspect}"] = _("%(subject)s: average") % {"subject": name}
        found[f"game.high.{aspect}"] = _("%(subject)s: replies of 90 or more") % {"subject": name}
    for mode in Mode.objects.all():
        found[f"game.s_grades.{mode.slug}"] = _("%(subject)s: S grades") % {"subject": mode}
        found[f"game.best_score.{mode.slug}"] = _("%(subject)s: best ranked score") % {"subject": mode}
    return found


def report_turn(turn: Turn, *, now: datetime) -> Gains:
    is_fast = bool(turn.reply) and not turn.timed_out and (turn.seconds or 0) <= FAST_SECONDS
    seen: dict[str, Observation] = {"game.fast_replies": Link(is_fast), "game.best_combo": Best(turn.combo)}
    if turn.reply:
        seen["game.turns"] = Count()
        for aspect, points in turn.aspects.as_dict().items():
            seen[f"game.average.{aspect}"] = Sample(points)
            seen[f"game.high.{aspect}"] = Count(int(points >= HIGH_SCORE))
    if turn.grade == "S":
        seen["game.s_grades"] = seen[f"game.s_grades.{turn.run.mode.slug}"] = Count()
    return award(turn.run.player_id, cause=f"turn:{turn.pk}", xp=turn.xp, now=now, statistics=seen)


def report_run(run: Run, *, now: datetime) -> Gains:
    seen: dict[str, Observation] = {"game.drills" if run.focus else "game.runs": Count()}
    if run.daily_id and not run.is_practice:
        seen["game.dailies"] = Count()
    if run.is_ranked:
        seen["game.best_score"] = seen[f"game.best_score.{run.mode.slug}"] = Best(run.score or 0)
    return award(run.player_id, cause=f"run:{run.pk}", xp=0, now=now, statistics=seen)
