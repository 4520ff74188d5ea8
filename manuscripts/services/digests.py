"""Each episode's digest, stored with its revision so that it is made once."""

from collections.abc import Callable

from pydantic import TypeAdapter

from manuscripts.bible.entries import Bible
from manuscripts.judges import episode as engines
from manuscripts.judges.checks.digest import Digest, digest_key
from manuscripts.judges.review import try_digest
from manuscripts.models import Revision, Work

_DIGEST = TypeAdapter(Digest)


def stored_digests(work: Work, bible: Bible, *, before: int | None = None) -> dict[int, Digest | None]:
    """By the id of each episode's latest revision, in order. None where it is missing or out of date."""
    episodes = work.episodes.filter(latest__length__gt=0)
    if before is not None:
        episodes = episodes.filter(number__lt=before)
    key, rows = (
        digest_key(bible),
        episodes.values_list("latest", "number", "latest__digest_key", "latest__digest"),
    )
    return {
        revision: _DIGEST.validate_python(digest) if stored_key == f"{number}:{key}" else None
        for revision, number, stored_key, digest in rows
    }


def earlier_digests(
    work: Work, bible: Bible, *, before: int, on_progress: Callable[[float], object]
) -> list[Digest]:
    digests = stored_digests(work, bible, before=before)
    missing = [revision for revision, digest in digests.items() if digest is None]
    for done, key in enumerate(missing, start=1):
        if revision := Revision.objects.select_related("episode").filter(pk=key).first():
            digests[key] = store_digest(revision, revision.as_manuscript().as_episode(), bible)
        on_progress(done / len(missing))
    return [digest for digest in digests.values() if digest]


def store_digest(revision: Revision, episode: engines.Episode, bible: Bible) -> Digest | None:
    if digest := try_digest(episode, bible):
        Revision.objects.filter(pk=revision.pk).update(
            digest=_DIGEST.dump_python(digest, mode="json"),
            digest_key=f"{episode.number}:{digest_key(bible)}",
        )
    return digest
