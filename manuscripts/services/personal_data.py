"""The manuscripts app's part of a player's export."""

import base64

from convdash.players.models import Player
from manuscripts.models import Revision, Work


def export_works(player: Player) -> object:
    return [_work(work) for work in player.works.order_by("created_at")]


def _work(work: Work) -> dict[str, object]:
    return {
        "title": work.title,
        "created_at": work.created_at,
        "llm_host": work.llm_host,
        "files": [
            _file(path, bytes(data)) for path, data in work.files.order_by("path").values_list("path", "data")
        ],
        "episodes": [
            {
                "number": episode.number,
                "revisions": list(map(_revision, episode.revisions.order_by("number"))),
            }
            for episode in work.episodes.all()
        ],
    }


def _file(path: str, data: bytes) -> dict[str, str]:
    try:
        return {"path": path, "text": data.decode()}
    except UnicodeDecodeError:
        return {"path": path, "base64": base64.b64encode(data).decode()}


def _revision(revision: Revision) -> dict[str, object]:
    return {
        **{
            name: getattr(revision, name)
            for name in ("number", "cause", "step", "created_at", *Revision.WRITTEN_FIELDS)
        },
        "reviews": list(revision.reviews.values("created_at", "status", "engine", "scores", "report")),
        "suggestions": list(revision.suggestions.values("created_at", "kind", "request", "source")),
        "decisions": list(revision.decisions.values("made_at", "kind", "subject", "note")),
    }
