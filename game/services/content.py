"""Installing the starting content: each item once, so that staff's edits and deletions stand."""

from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from game.content import files
from game.models import Beat, Character, InstalledContent, Mode, Rulebook, Scene, SpeakingStyle
from game.partner.parsing import format_answers
from game.partner.script import Flow


def install_after_migrating(**kwargs: Any) -> None:
    # After a partial or backward migration, the tables do not match today's models.
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("game")):
        install_content()


@transaction.atomic
def install_content() -> None:
    Rulebook.current()
    ledger, catalog = _Ledger(), files.catalog()
    for order, (slug, fields) in enumerate(catalog["modes"].items()):
        if ledger.claim("mode", slug):
            Mode.objects.get_or_create(slug=slug, defaults={**fields, "order": order})
    for slug, fields in catalog["styles"].items():
        if ledger.claim("style", slug):
            texts = {kind: files.read(f"{kind}s/{slug}.yaml") for kind in ("profile", "phrasebook")}
            SpeakingStyle.objects.get_or_create(slug=slug, defaults=fields | texts)
    styles = SpeakingStyle.objects.in_bulk(catalog["styles"], field_name="slug")
    for order, (slug, fields) in enumerate(catalog["characters"].items()):
        if (style := styles.get(fields["style"])) and ledger.claim("character", slug):
            Character.objects.get_or_create(slug=slug, defaults={**fields, "order": order, "style": style})
    for style in styles.values():
        for flow in Flow:
            _install_scenes(style, flow, ledger)
    ledger.save()


class _Ledger:
    def __init__(self) -> None:
        self.installed = set(InstalledContent.objects.values_list("key", flat=True))
        self.claimed: list[str] = []

    def claim(self, *name: str) -> bool:
        key = "/".join(name)
        if is_new := key not in self.installed:
            self.claimed.append(key)
        return is_new

    def save(self) -> None:
        InstalledContent.objects.bulk_create(InstalledContent(key=key) for key in self.claimed)


def _install_scenes(style: SpeakingStyle, flow: Flow, ledger: _Ledger) -> None:
    new = [
        scene
        for scene in files.scenes(style.slug, flow)
        if ledger.claim("scene", style.slug, flow, scene.key)
    ]
    rows = Scene.objects.bulk_create(
        Scene(style=style, flow=flow, position=scene.position, topic=scene.topic) for scene in new
    )
    Beat.objects.bulk_create(
        Beat(scene=row, order=order, **beat.model_dump() | {"answers": format_answers(beat.answers)})
        for row, scene in zip(rows, new, strict=True)
        for order, beat in enumerate(scene.beats, start=1)
    )
