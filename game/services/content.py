"""The game's starting content, as rows."""

from convdash.content import Checklist
from convdash.progress.content import install_achievements
from game.content import files
from game.models import Beat, Character, Mode, Rulebook, Scene, SpeakingStyle
from game.partner.parsing import format_answers, load_yaml
from game.partner.script import Flow


def install_content(checklist: Checklist) -> None:
    Rulebook.current()
    catalog = files.catalog()
    for order, (slug, fields) in enumerate(catalog["modes"].items()):
        if checklist.claim("mode", slug):
            Mode.objects.get_or_create(slug=slug, defaults={**fields, "order": order})
    for slug, fields in catalog["styles"].items():
        if checklist.claim("style", slug):
            texts = {kind: files.read(f"{kind}s/{slug}.yaml") for kind in ("profile", "phrasebook")}
            SpeakingStyle.objects.get_or_create(slug=slug, defaults=fields | texts)
    styles = SpeakingStyle.objects.in_bulk(catalog["styles"], field_name="slug")
    for order, (slug, fields) in enumerate(catalog["characters"].items()):
        if (style := styles.get(fields["style"])) and checklist.claim("character", slug):
            Character.objects.get_or_create(slug=slug, defaults={**fields, "order": order, "style": style})
    for style in styles.values():
        for flow in Flow:
            _install_scenes(style, flow, checklist)
    install_achievements(load_yaml(files.read("achievements.yaml")), checklist, first_order=0)


def _install_scenes(style: SpeakingStyle, flow: Flow, checklist: Checklist) -> None:
    written = files.scenes(style.slug, flow)
    new = [scene for scene in written if checklist.claim("scene", style.slug, flow, scene.key)]
    rows = Scene.objects.bulk_create(
        Scene(style=style, flow=flow, position=scene.position, topic=scene.topic) for scene in new
    )
    Beat.objects.bulk_create(
        Beat(scene=row, order=order, **beat.model_dump() | {"answers": format_answers(beat.answers)})
        for row, scene in zip(rows, new, strict=True)
        for order, beat in enumerate(scene.beats, start=1)
    )
