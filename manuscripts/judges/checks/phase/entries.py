from manuscripts.bible.entries import Entity, Phase
from manuscripts.judges.checks.alarms import cite
from manuscripts.judges.findings import Reference


def cite_phase(entity: Entity, phase: Phase, entry: str) -> Reference:
    first, last = phase.episodes
    return cite(entity, f"{phase.name} ({first}-{last or ''}) {entry}".strip())
