from game.admin import boards, catalog, runs, scenes

__all__ = ["boards", "catalog", "runs", "scenes"]
