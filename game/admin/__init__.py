from game.admin import catalog, runs, scenes

__all__ = ["catalog", "runs", "scenes"]
