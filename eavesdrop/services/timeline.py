"""A listener's decisions in a room, as its owner reads them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Count, Q, Sum
from django.utils.translation import get_language

from eavesdrop.listener.decisions import Reason, explain
from eavesdrop.models import Evaluation, Mark, Message, Room


@dataclass(frozen=True, slots=True)
class Entry:
    evaluation: Evaluation
    last_read: Message | None
    posted: Message | None
    """With the counts of its marks, as ``helpful`` and ``unhelpful``."""

    @property
    def explanation(self) -> str:
        return explain(self.evaluation.decision, get_language())


def totals(room: Room) -> dict[str, int]:
    called = Q(reason=Reason.CALLED)
    decisions = room.listener.evaluations.aggregate(
        decisions=Count("pk"),
        interventions=Count("posted_as", filter=~called),
        answers=Count("posted_as", filter=called),
        calls=Sum("calls", default=0),
        tokens=Sum("tokens", default=0),
    )
    return decisions | Mark.objects.filter(message__room=room).aggregate(**_marks("is_helpful"))


def stretches(room: Room, evaluations: Sequence[Evaluation]) -> list[list[Entry]]:
    """Silences in a row for one reason make one stretch. Each time that it spoke is a stretch of its own."""
    ids = {pk for one in evaluations for pk in (one.last_read, one.posted_as) if pk}
    messages = room.messages.annotate(**_marks("marks__is_helpful")).in_bulk(ids)
    entries = (Entry(one, messages.get(one.last_read), messages.get(one.posted_as)) for one in evaluations)
    return [list(stretch) for _, stretch in groupby(entries, _likeness)]


def _likeness(entry: Entry) -> object:
    return entry.evaluation.state, entry.evaluation.reason, entry.evaluation.posted_as


def _marks(field: str) -> dict[str, Count]:
    return {
        "helpful": Count(field, filter=Q(**{field: True})),
        "unhelpful": Count(field, filter=Q(**{field: False})),
    }
