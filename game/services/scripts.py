"""Turning scene rows into the script that the embedded partner speaks from."""

from functools import lru_cache
from typing import Any

from django.db.models import Count, Max, QuerySet

from convdash.prepared import prepared
from convdash.sidecar import Parcel
from game.models import Beat, Run, Scene, SpeakingStyle
from game.partner import script
from game.partner.embedded import Script
from game.partner.parsing import parse_answers, parse_phrasebook


def load_script(run: Run) -> Parcel[Script]:
    """One query when nothing has changed; an edit made in any process changes the stamp."""
    return _build(run.style_id, run.flow, run.character.given_name, tuple(_stamp(run.style_id, run.flow)))


@prepared
def _stamp(style_id: int, flow: str) -> QuerySet[Scene, Any]:
    stamps = _scenes(style_id, flow).order_by().values("style__updated_at")
    counted = stamps.annotate(count=Count("pk"), latest=Max("updated_at"))
    return counted.values_list("style__updated_at", "count", "latest")


def _scenes(style_id: int, flow: str) -> QuerySet[Scene]:
    return Scene.objects.filter(style=style_id, flow=flow, is_active=True)


@lru_cache(maxsize=64)
def _build(style_id: int, flow: str, name: str, stamp: object) -> Parcel[Script]:
    style = SpeakingStyle.objects.get(pk=style_id)
    scenes = tuple(
        script.Scene(
            key=str(scene.pk),
            position=script.Position(scene.position),
            topic=scene.topic,
            beats=tuple(map(_beat, scene.beats.all())),
        )
        for scene in _scenes(style_id, flow).order_by("pk").prefetch_related("beats")
        if scene.beats.all()
    )
    spoken = Script(
        name=name,
        flow=script.Flow(flow),
        scenes=scenes,
        phrasebook=parse_phrasebook(style.phrasebook),
        profile=parse_answers(style.profile),
    )
    return Parcel(spoken)


def _beat(beat: Beat) -> script.Beat:
    return script.Beat(
        line=beat.line,
        feeling=script.Feeling(beat.feeling),
        answers=parse_answers(beat.answers),
        example=beat.example,
        why_ja=beat.why_ja,
        why_en=beat.why_en,
    )
