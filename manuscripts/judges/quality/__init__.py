"""The embedded quality engine: seven scores, and findings that point at the words."""

from manuscripts.judges.quality.engine import VERSION, assess

__all__ = ["VERSION", "assess"]
