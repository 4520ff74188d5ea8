"""A change to a run, as news that every socket watching it can be sent."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from channels.layers import get_channel_layer

from convdash.progress.services import Gains
from game.feedback import describe_result
from game.models import Turn
from game.services.runs import Change

Event = dict[str, Any]


def group_of(run_id: UUID) -> str:
    return f"run.{run_id.hex}"


def describe_change(change: Change) -> Event:
    run = change.run
    return {
        "seq": run.seq,
        "run": {"status": str(run.status), "combo": run.combo, "best_combo": run.best_combo, "xp": run.xp},
        "turns": [describe_turn(turn) for turn in change.turns],
        "news": [item for gains in change.gains for item in _describe_gains(gains)],
    }


def _describe_gains(gains: Gains) -> Iterator[Event]:
    for won in gains.achievements:
        yield {
            "kind": "achievement",
            "slug": won.slug,
            "icon": won.icon,
            "name": won.name,
            "name_en": won.name_en,
        }
    if level := gains.level:
        yield {"kind": "level", "number": level.number, "name": level.title, "name_en": level.title_en}


def describe_turn(turn: Turn) -> Event:
    """Only what the player may know by now: a held line is never sent ahead."""
    described: Event = {"number": turn.number, "status": str(turn.status)}
    if turn.due_at:
        described["due_at"] = turn.due_at.timestamp()
    if turn.run.is_voice and turn.status in (Turn.Status.HELD, Turn.Status.OPEN):
        described |= {
            "fault": str(turn.fault),
            "retake": turn.was_retaken,
            "transcribing": turn.is_transcribing and turn.status == Turn.Status.OPEN,
            "typing_limit": turn.run.typing_limit,
        }
    if turn.status in (Turn.Status.WRITING, Turn.Status.HELD):
        return described | {"interrupted": turn.was_interrupted}
    described |= {
        "line": turn.line,
        "partner": str(turn.partner),
        "partner_fallback": str(turn.partner_fallback),
    }
    if turn.status == Turn.Status.OPEN:
        return described | {"opened_at": turn.clock.opened_at.timestamp(), "limit": turn.run.time_limit}
    described["reply"] = turn.reply
    if turn.status == Turn.Status.SCORED:
        described["result"] = describe_result(turn)
    return described


async def broadcast(run_id: UUID, event: Event, *, echo_for: str = "") -> None:
    layer = get_channel_layer()
    assert layer is not None
    await layer.group_send(group_of(run_id), {"type": "run.changed", "event": event, "echo_for": echo_for})


async def broadcast_change(change: Change) -> None:
    await broadcast(change.run.pk, describe_change(change))
