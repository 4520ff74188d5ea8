"""Every rule. To add one, write it in the module of its score and give it words in ``data/wording.yaml``."""

from manuscripts.judges.quality.rule import Rule
from manuscripts.judges.quality.rules import (
    character,
    coherence,
    conventions,
    diction,
    excitement,
    guide,
    pacing,
    prose,
    resonance,
    slips,
    style,
)

RULES = tuple(
    found
    for module in (
        coherence,
        pacing,
        prose,
        diction,
        slips,
        character,
        guide,
        style,
        conventions,
        excitement,
        resonance,
    )
    for found in vars(module).values()
    if isinstance(found, Rule)
)
