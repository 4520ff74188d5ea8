"""Adding, revising, splitting and deleting episodes."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import F, Max
from django.utils.translation import gettext as _

from convdash.japanese.cleaning import clean_line, shorten
from manuscripts.models import Episode, Revision, Work
from manuscripts.models.works import LONGEST_TITLE
from manuscripts.services.access import OutdatedError, RefusedError, lock, lock_episode
from manuscripts.services.reviews import mark_stale
from manuscripts.text.prose import Notation
from manuscripts.text.splitting import split_at_headings
from manuscripts.vault.files import MOST_CHARACTERS
from manuscripts.vault.manuscript import Manuscript

MOST_EPISODES = 2000
HIGHEST_NUMBER = 999_999


def draft_revision(manuscript: Manuscript, cause: Revision.Cause) -> Revision:
    """Reading a long text takes a while, so this is done before any lock is taken."""
    if len(manuscript.source) > MOST_CHARACTERS:
        raise RefusedError(
            _("An episode can have at most %(limit)s characters.") % {"limit": f"{MOST_CHARACTERS:,}"}
        )
    title = manuscript.shown_title if cause == Revision.Cause.IMPORTED else manuscript.title
    return Revision(
        number=1,
        cause=cause,
        title=shorten(clean_line(title), LONGEST_TITLE),
        source=manuscript.source,
        notation=manuscript.notation,
        story_date=str(manuscript.story_date or ""),
        flashback=manuscript.flashback,
        front_matter=manuscript.front_matter,
        length=len(manuscript.prose.text),
    )


def add_episodes(work: Work, manuscripts: Sequence[Manuscript], cause: Revision.Cause) -> list[Episode]:
    """All of them or none. One without a number goes at the end."""
    revisions = [draft_revision(manuscript, cause) for manuscript in manuscripts]
    with transaction.atomic():
        lock(work)
        return store_episodes(work, number_episodes(work, manuscripts), revisions)


def write_episode(work: Work, manuscript: Manuscript, *, offered: int | None) -> Episode:
    """``offered`` is the number that its editor showed. The same text there or later is a second press."""
    revision = draft_revision(manuscript, Revision.Cause.WRITTEN)
    with transaction.atomic():
        lock(work)
        since = work.episodes.filter(number__gte=offered, latest__length=revision.length) if offered else ()
        if saved := next((it for it in since if is_same(revision, it.current)), None):
            return saved
        return store_episodes(work, number_episodes(work, [manuscript]), [revision])[0]


def number_episodes(work: Work, manuscripts: Sequence[Manuscript]) -> list[Episode]:
    taken, episodes = set(work.episodes.values_list("number", flat=True)), []
    for manuscript in manuscripts:
        number = max(taken, default=0) + 1 if manuscript.number is None else manuscript.number
        if number in taken:
            refusal = _("There is already an episode %(number)s.") % {"number": number}
            raise RefusedError(f"{manuscript.path}: {refusal}" if manuscript.path else refusal)
        taken.add(number)
        episodes.append(Episode(work=work, number=number))
    return episodes


def store_episodes(work: Work, episodes: list[Episode], revisions: list[Revision]) -> list[Episode]:
    if (
        work.episodes.count() + len(episodes) > MOST_EPISODES
        or max(it.number for it in episodes) > HIGHEST_NUMBER
    ):
        raise RefusedError(_("A work can have at most %(limit)s episodes.") % {"limit": f"{MOST_EPISODES:,}"})
    for episode, revision in zip(Episode.objects.bulk_create(episodes), revisions, strict=True):
        revision.episode = episode
    for revision in Revision.objects.bulk_create(revisions):
        revision.episode.latest = revision
    Episode.objects.bulk_update(episodes, ["latest"])
    mark_stale(work, first=min(episode.number for episode in episodes))
    return episodes


def revise(episode: Episode, manuscript: Manuscript, cause: Revision.Cause, *, base: int) -> Revision:
    """``base`` is the id of the revision that was edited. Saving it unchanged makes no new one."""
    revision = draft_revision(manuscript, cause)
    with transaction.atomic():
        current = lock_revision(episode, base)
        if is_same(revision, current):
            return current
        revision.episode, revision.number = episode, current.number + 1
        revision.save()
        episode.latest, episode.is_as_imported = revision, False
        episode.save(update_fields=["latest", "is_as_imported"])
        mark_stale(episode.work, first=episode.number)
    return revision


def is_same(one: Revision, other: Revision) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in Revision.WRITTEN_FIELDS)


def lock_revision(episode: Episode, base: int) -> Revision:
    lock_episode(episode)
    if episode.latest_id != base:
        raise OutdatedError(_("This episode has a newer revision, so nothing was changed."))
    return episode.current


def restore(revision: Revision, *, base: int) -> Revision:
    return revise(revision.episode, revision.as_manuscript(), Revision.Cause.RESTORED, base=base)


def split_episode(episode: Episode, *, base: int) -> int:
    """The first part stays this episode, whose history keeps the whole. Later episodes move up."""
    whole = episode.current.as_manuscript()
    parts = split_at_headings(whole.source, Notation(whole.notation))
    if len(parts) < 2:
        raise RefusedError(_("There are no headings to split this episode at."))
    first, *rest = parts
    revisions = [
        draft_revision(
            Manuscript(source=it.source, notation=it.notation, title=it.title, flashback=whole.flashback),
            Revision.Cause.SPLIT,
        )
        for it in rest
    ]
    with transaction.atomic():
        opening = replace(
            whole, source=first.source, notation=first.notation, title=first.title or whole.title
        )
        revise(episode, opening, Revision.Cause.SPLIT, base=base)
        later = episode.work.episodes.filter(number__gt=episode.number)
        # In two steps, since the database checks each row's number as it goes.
        later.update(number=F("number") + 2 * HIGHEST_NUMBER, is_as_imported=False)
        later.update(number=F("number") - 2 * HIGHEST_NUMBER + len(rest))
        numbers = range(episode.number + 1, episode.number + len(parts))
        store_episodes(episode.work, [Episode(work=episode.work, number=it) for it in numbers], revisions)
    return len(parts)


@transaction.atomic
def delete_episode(episode: Episode, *, base: int) -> None:
    """The others keep their numbers, by which the bible refers to them."""
    lock_revision(episode, base)
    work = episode.work
    work.files.filter(path=episode.path).delete()
    mark_stale(work, first=episode.number)
    episode.delete()


def next_number(work: Work) -> int:
    return int(work.episodes.aggregate(last=Max("number", default=0))["last"]) + 1
