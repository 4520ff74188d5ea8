from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from convdash.llm.gateway import site_gateway
from convdash.llm.ledger import PlayerLedger
from convdash.prepared import prepared
from convdash.sidecar import Parcel
from game.judges.panel import Panel
from game.judges.verdict import Engine
from game.models import Run, SpeakingStyle
from game.partner.embedded import Script
from game.persona import Persona
from game.services.scripts import load_script


@dataclass(frozen=True, slots=True)
class Stage:
    """Who speaks and who judges in a run: loaded once a connection, and not for each turn."""

    run_id: UUID
    script: Parcel[Script]
    persona: Persona
    panel: Panel


def load_stage(run_id: UUID) -> Stage:
    return stage_of(Run.objects.select_related("character").get(pk=run_id))


def stage_of(run: Run) -> Stage:
    ((guide,),) = _guide(run.style_id)
    persona = Persona(run.character.given_name, run.character.description, guide)
    panel = Panel(
        gateway=site_gateway() if run.judge == Engine.LLM else None,
        deadline=run.judge_deadline,
        ledger=PlayerLedger(run.player_id),
        persona=persona,
    )
    return Stage(run.pk, load_script(run), persona, panel)


@prepared
def _guide(style_id: int) -> QuerySet[SpeakingStyle, tuple[str]]:
    return SpeakingStyle.objects.filter(pk=style_id).values_list("guide")
