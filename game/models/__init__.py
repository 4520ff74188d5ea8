from game.models.boards import DailyChallenge, Season, Standing
from game.models.catalog import Character, Mode
from game.models.duel_lines import DuelLine
from game.models.duel_lobby import DuelBlock, DuelReport, Race, Ticket
from game.models.duels import Duel, Seat
from game.models.rulebook import Rulebook
from game.models.runs import Run
from game.models.scenes import Beat, Scene, SpeakingStyle
from game.models.turns import Turn

__all__ = [
    "Beat",
    "Character",
    "DailyChallenge",
    "Duel",
    "DuelBlock",
    "DuelLine",
    "DuelReport",
    "Mode",
    "Race",
    "Rulebook",
    "Run",
    "Scene",
    "Season",
    "Seat",
    "SpeakingStyle",
    "Standing",
    "Ticket",
    "Turn",
]
