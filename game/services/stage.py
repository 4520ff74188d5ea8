from dataclasses import dataclass
from uuid import UUID

from convdash.llm.gateway import site_gateway
from convdash.llm.ledger import PlayerLedger
from game.judges.panel import Panel
from game.judges.verdict import Engine
from game.models import Run
from game.partner.embedded import Script
from game.persona import Persona
from game.services.scripts import load_script


@dataclass(frozen=True, slots=True)
class Stage:
    """Who speaks and who judges in a run: loaded once a connection, and not for each turn."""

    run_id: UUID
    script: Script
    persona: Persona
    panel: Panel


def load_stage(run_id: UUID) -> Stage:
    run = Run.objects.select_related("character", "style").defer("style__phrasebook").get(pk=run_id)
    persona = Persona(run.character.given_name, run.character.description, run.style.guide)
    panel = Panel(
        gateway=site_gateway() if run.judge == Engine.LLM else None,
        deadline=run.judge_deadline,
        ledger=PlayerLedger(run.player_id),
        persona=persona,
    )
    return Stage(run_id, load_script(run), persona, panel)
