from game.models.boards import DailyChallenge, Season, Standing
from game.models.catalog import Character, Mode
from game.models.rulebook import Rulebook
from game.models.runs import Run
from game.models.scenes import Beat, Scene, SpeakingStyle
from game.models.turns import Turn

__all__ = [
    "Beat",
    "Character",
    "DailyChallenge",
    "Mode",
    "Rulebook",
    "Run",
    "Scene",
    "Season",
    "SpeakingStyle",
    "Standing",
    "Turn",
]
