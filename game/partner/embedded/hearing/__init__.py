"""Understanding a reply, as far as patterns over Sudachi's words allow. When in doubt, it hears nothing."""

from game.partner.embedded.hearing.reply import Heard, hear

__all__ = ["Heard", "hear"]
