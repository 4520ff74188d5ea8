"""What only the writer decides: each finding, going on, and approval."""

import hashlib
from dataclasses import replace

from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from convdash.japanese.cleaning import clean_line, shorten
from convdash.progress.services import award
from convdash.progress.tallies import Count
from manuscripts.gate import APPROVALS, Step, approval_xp
from manuscripts.judges.findings import Stage
from manuscripts.models import Decision, Episode, Revision
from manuscripts.models.decisions import LONGEST_NOTE
from manuscripts.reports.notes import Note
from manuscripts.services.access import OutdatedError, RefusedError
from manuscripts.services.episodes import lock_revision, revise
from manuscripts.services.reading import finished_review, verdict_of
from manuscripts.services.reviews import advance, request_review
from manuscripts.text.editing import Edit, EditError, apply_edits

_WAIVERS = {
    Stage.LEAKAGE: Decision.Kind.INTEND,
    Stage.QUALITY: Decision.Kind.DISMISS,
    Stage.CONSISTENCY: Decision.Kind.IGNORE,
}


def needs_note(note: Note) -> bool:
    return note.is_alarm and note.finding.stage is not Stage.QUALITY


@transaction.atomic
def waive(episode: Episode, fingerprint: str, *, note: str, base: int) -> None:
    """Set a finding aside, in this revision and in each later one that keeps its sentence."""
    revision = lock_revision(episode, base)
    found, note = _find(revision, fingerprint), clean_line(note)
    if needs_note(found) and not note:
        raise RefusedError(_("Add a note that says why this may stay."))
    if len(note) > LONGEST_NOTE:
        raise RefusedError(_("A note can have at most %(limit)s characters.") % {"limit": LONGEST_NOTE})
    _record(
        revision, _WAIVERS[found.finding.stage] if needs_note(found) else Decision.Kind.DISMISS, found, note
    )
    advance(revision)


@transaction.atomic
def reopen(episode: Episode, fingerprint: str, *, base: int) -> None:
    revision = lock_revision(episode, base)
    _record(revision, Decision.Kind.REOPEN, _find(revision, fingerprint))
    advance(revision)


def apply_fix(episode: Episode, fingerprint: str, *, start: int, base: int) -> Revision:
    """Make a finding's replacement as a new revision, and have that reviewed."""
    revision = episode.current
    found = _find(revision, fingerprint, start)
    if (words := found.finding.replacement) is None:
        raise RefusedError(_("This finding has no ready fix."))
    manuscript = revision.as_manuscript()
    try:
        source = apply_edits(manuscript.source, manuscript.notation, [Edit(start, found.finding.end, words)])
    except EditError:
        raise RefusedError(
            _("The markup here is in the way. Please make this change in the editor.")
        ) from None
    with transaction.atomic():
        lock_revision(episode, base)
        fixed = revise(episode, replace(manuscript, source=source), Revision.Cause.FIXED, base=revision.pk)
        _record(revision, Decision.Kind.FIX, found)
        if fixed.length:
            request_review(episode)
    return fixed


@transaction.atomic
def go_on(episode: Episode, *, base: int) -> None:
    revision = _at(Step.QUALITY, episode, base)
    revision.decisions.create(kind=Decision.Kind.GO_ON)
    advance(revision)


@transaction.atomic
def approve(episode: Episode, *, base: int) -> int:
    """Returns the XP earned: an episode pays once, and so does a text, whichever work it is in."""
    revision = _at(Step.REPORT, episode, base)
    review = finished_review(revision)
    if review is None or review.is_stale:
        raise RefusedError(_("The report is out of date. Review the episode again before you approve it."))
    is_first = not episode.revisions.filter(step=Step.APPROVED).exists()
    revision.decisions.create(kind=Decision.Kind.APPROVE)
    revision.step = Step.APPROVED
    revision.save(update_fields=["step"])
    owner, cause = (
        episode.work.owner,
        f"manuscript:{hashlib.sha256(revision.prose.text.encode()).hexdigest()[:32]}",
    )
    if not is_first or owner.awards.filter(cause=cause).exists():
        return 0
    xp = approval_xp(revision.length)
    award(owner.pk, cause=cause, xp=xp, now=timezone.now(), statistics={APPROVALS: Count()})
    return xp


def _at(step: Step, episode: Episode, base: int) -> Revision:
    if (revision := lock_revision(episode, base)).step != step:
        raise OutdatedError(_("This episode is at another step of the gate, so nothing was changed."))
    return revision


def _find(revision: Revision, fingerprint: str, start: int | None = None) -> Note:
    review = finished_review(revision)
    for note in verdict_of(review).all_notes if review else ():
        if start in (None, note.finding.start) and note.fingerprint == fingerprint:
            return note
    raise OutdatedError(_("That finding is no longer in the report."))


def _record(revision: Revision, kind: Decision.Kind, about: Note, note: str = "") -> None:
    message = about.finding.message.said_in(get_language())
    subject = f"「{shorten(about.quote, 60)}」{message}" if about.quote else message
    revision.decisions.create(
        kind=kind, fingerprint=about.fingerprint, subject=shorten(clean_line(subject), 200), note=note
    )
