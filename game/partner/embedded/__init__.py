"""The partner that needs no LLM: written scenes, joined up by what it hears in each reply."""

from game.partner.embedded.comments import comment_on_run, comment_on_turn
from game.partner.embedded.memory import Memory, Script, Speech
from game.partner.embedded.talk import continue_talk, open_talk

__all__ = ["Memory", "Script", "Speech", "comment_on_run", "comment_on_turn", "continue_talk", "open_talk"]
