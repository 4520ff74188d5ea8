"""Asking for a rewrite or a draft, and answering the diff that comes back."""

from dataclasses import replace

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from convdash.japanese.cleaning import clean_line, shorten
from convdash.jobs.queue import submit
from manuscripts.models import Decision, Episode, Revision, Suggestion, Work
from manuscripts.services.access import OutdatedError, RefusedError, lock_episode
from manuscripts.services.episodes import add_episodes, lock_revision, revise
from manuscripts.services.reviews import request_review
from manuscripts.vault.manuscript import Manuscript

MOST_PENDING = 3


@transaction.atomic
def request_rewrite(episode: Episode, first: int, last: int, instruction: str, *, base: int) -> Suggestion:
    """``first`` and ``last`` are paragraphs, from 1."""
    revision = lock_revision(episode, base)
    paragraphs = revision.prose.paragraphs
    if not 1 <= first <= last <= len(paragraphs):
        raise RefusedError(_("Choose paragraphs from 1 to %(last)s, in order.") % {"last": len(paragraphs)})
    start, end = paragraphs[first - 1].start, paragraphs[last - 1].end
    _check_length(end - start)
    return _submit(
        Suggestion(revision=revision, kind=Suggestion.Kind.REWRITE, start=start, end=end, request=instruction)
    )


@transaction.atomic
def request_draft(work: Work, title: str, outline: str) -> Suggestion:
    """The draft is for a new, empty episode at the end of the work."""
    _check_length(len(outline))
    [episode] = add_episodes(work, [Manuscript(source="", title=title)], Revision.Cause.WRITTEN)
    return _submit(Suggestion(revision=episode.current, kind=Suggestion.Kind.DRAFT, request=outline))


@transaction.atomic
def ask_again(suggestion: Suggestion) -> None:
    lock_revision(suggestion.revision.episode, suggestion.revision_id)
    _close(suggestion, Decision.Kind.DECLINE)
    if suggestion.kind != Suggestion.Kind.RETRY:
        asked = {name: getattr(suggestion, name) for name in ("revision", "kind", "start", "end", "request")}
        _submit(Suggestion(**asked))


@transaction.atomic
def accept(suggestion: Suggestion) -> None:
    """The text becomes a revision like any other, and starts from the beginning of the gate."""
    episode = suggestion.revision.episode
    revision = lock_revision(episode, suggestion.revision_id)
    if not suggestion.is_done:
        raise RefusedError(_("This suggestion has no text to accept."))
    _close(suggestion, Decision.Kind.ACCEPT)
    cause = Revision.Cause.RETRIED if suggestion.kind == Suggestion.Kind.RETRY else Revision.Cause.SUGGESTED
    if revise(
        episode, replace(revision.as_manuscript(), source=suggestion.source), cause, base=revision.pk
    ).length:
        request_review(episode)


@transaction.atomic
def decline(suggestion: Suggestion) -> None:
    lock_episode(suggestion.revision.episode)
    _close(suggestion, Decision.Kind.DECLINE)


def _check_length(length: int) -> None:
    if length > (limit := settings.LLM_CONTEXT_CHARACTERS):
        raise RefusedError(
            _("The LLM can be given at most %(limit)s characters at a time.") % {"limit": f"{limit:,}"}
        )


def _submit(suggestion: Suggestion) -> Suggestion:
    work = suggestion.revision.episode.work
    if not work.uses_llm:
        raise RefusedError(_("This needs the LLM, which is not switched on for this work."))
    pending = Suggestion.objects.filter(revision__episode__work=work, status__in=Suggestion.PENDING)
    if pending.exclude(kind=Suggestion.Kind.RETRY).count() >= MOST_PENDING:
        raise RefusedError(_("Several suggestions are still being written. Wait for one to arrive."))
    submit(suggestion)
    return suggestion


def _close(suggestion: Suggestion, kind: Decision.Kind) -> None:
    if not Suggestion.objects.filter(pk=suggestion.pk, is_open=True).update(is_open=False):
        raise OutdatedError(_("This suggestion has already been answered."))
    subject = f"{suggestion.get_kind_display()} {clean_line(suggestion.request)}".strip()
    suggestion.revision.decisions.create(kind=kind, subject=shorten(subject, 200))
