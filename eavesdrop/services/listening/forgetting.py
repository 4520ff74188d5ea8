"""Nothing that a listener has noted about a message outlives the message."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import F, Q

from eavesdrop.listener.talk import HISTORY
from eavesdrop.models import CachedVerdict, Evaluation, Listener


@transaction.atomic
def forget(listener_id: int, message_ids: Collection[int]) -> list[int]:
    """Erase every trace of their text, and return the ids of the listener's own messages that drew on it.

    That the listener spoke, and when, stays: it starts a cooldown.
    """
    if not message_ids:
        return []
    gone, in_order = set(message_ids), sorted(message_ids)
    Listener.objects.filter(pk=listener_id).update(erasures=F("erasures") + 1)
    CachedVerdict.objects.filter(listener=listener_id).delete()
    near = Q(last_read__gte=in_order[0], first_read__lte=in_order[-1])
    near |= Q(posted_as__range=(in_order[0], in_order[-1]))
    touched, echoes = [], []
    for evaluation in Evaluation.objects.filter(near, listener=listener_id).iterator():
        if evaluation.posted_as in gone or _has_read_any(evaluation, in_order):
            evidence = evaluation.detail.get("evidence")
            if evaluation.posted_as and (not evidence or gone.intersection(evidence)):
                echoes.append(evaluation.posted_as)
            evaluation.detail, evaluation.reply = {"evidence": evidence} if evidence else {}, ""
            evaluation.context = [saved for saved in evaluation.context if saved["id"] not in gone]
            touched.append(evaluation)
    Evaluation.objects.bulk_update(touched, ["detail", "reply", "context"], batch_size=200)
    return [echo for echo in echoes if echo not in gone]


def _has_read_any(evaluation: Evaluation, in_order: Sequence[int]) -> bool:
    return bisect_left(in_order, evaluation.first_read) < bisect_right(in_order, evaluation.last_read)


@transaction.atomic
def expire(listener_id: int, *, up_to: int, before: datetime) -> None:
    """Messages to the id ``up_to`` are gone with age. So go the decisions made ``before`` the same time."""
    evaluations = Evaluation.objects.filter(listener=listener_id)
    evaluations.filter(last_read__lte=up_to, at__lt=before).delete()
    evaluations.filter(first_read__lte=up_to).update(detail={}, reply="", context=[])


def tidy(now: datetime) -> None:
    CachedVerdict.objects.filter(expires_at__lte=now).delete()
    past = Evaluation.objects.filter(posted_as__isnull=False, at__lt=now - HISTORY)
    past.exclude(context=[]).update(context=[])
