from game.models.catalog import Character, InstalledContent, Mode
from game.models.rulebook import Rulebook
from game.models.runs import Run, Turn
from game.models.scenes import Beat, Scene, SpeakingStyle

__all__ = [
    "Beat",
    "Character",
    "InstalledContent",
    "Mode",
    "Rulebook",
    "Run",
    "Scene",
    "SpeakingStyle",
    "Turn",
]
