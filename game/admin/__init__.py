from game.admin import boards, catalog, duels, runs, scenes

__all__ = ["boards", "catalog", "duels", "runs", "scenes"]
