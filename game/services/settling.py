"""What a ruling leads to: the turn's score, its XP, and the next turn or the end of the run."""

from dataclasses import asdict, replace
from datetime import datetime
from fractions import Fraction

from convdash.prepared import insert, update
from game.judges.panel import Ruling
from game.models import Turn
from game.partner.embedded import Speech
from game.scoring import LATE_SPEED, next_combo, score_speed, score_turn
from game.services.ending import sum_up
from game.services.runs import Change, new_turn, note_change
from game.services.statistics import report_turn
from game.services.turn_rows import lease

RUN_TOTALS = ("combo", "best_combo", "xp")
REPLY_FIELDS = ("reply", "was_pasted", "timed_out", "seconds", "delivery")


def settle(
    turn: Turn, ruling: Ruling, next_speech: Speech | None, *, rewriting: bool, now: datetime
) -> Change:
    _score(turn, ruling, now=now)
    run, gains, touched = turn.run, [report_turn(turn, now=now)], [turn]
    if next_speech and run.is_playing:
        following = new_turn(run, turn.number + 1, next_speech)
        if rewriting:
            following.status, following.due_at = Turn.Status.WRITING, lease(run, now)
        insert(following)
        touched.append(following)
    else:
        gains.append(sum_up(run, now=now))
    return replace(note_change(run, *touched, now=now, fields=RUN_TOTALS), gains=tuple(gains))


def speed_of(turn: Turn) -> Fraction:
    assert turn.seconds is not None
    return Fraction(LATE_SPEED) if turn.timed_out else score_speed(turn.seconds, turn.limit)


def _score(turn: Turn, ruling: Ruling, *, now: datetime) -> None:
    run, verdict = turn.run, ruling.verdict
    score = score_turn(verdict.aspects, speed_of(turn), run.rules, replied=bool(turn.reply))
    run.combo = next_combo(run.combo, score.total, run.rules)
    run.best_combo = max(run.best_combo, run.combo)
    run.xp += score.xp
    fields = {name: getattr(score, name) for name in score.__slots__} | verdict.aspects.as_dict()
    fields |= {
        "status": Turn.Status.SCORED,
        "due_at": None,
        "scored_at": now,
        "combo": run.combo,
        "advice": verdict.advice,
        "comment": verdict.comment,
        "marks": [asdict(mark) for mark in verdict.marks],
        "flaw": verdict.flaw or "",
        "judge": verdict.engine,
        "judge_version": verdict.version,
        "fallback": ruling.fallback or "",
    }
    for name, value in fields.items():
        setattr(turn, name, value)
    update(turn, *fields, *REPLY_FIELDS)
