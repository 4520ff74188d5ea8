"""Fills a scratch SQLite site with copies of its one real player, who has finished one run."""

import sqlite3
from contextlib import closing
from pathlib import Path

_NUMBERS = "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < :players)"
_RUN_ID = "printf('%08x%024x', n * 2654435761 % 4294967296, n)"  # Scattered, as real UUIDs are.

# What differs in each copy, as SQL. Every other column keeps the real row's value.
_CHANGES = {
    "players_player": {"id": "n", "username": "'player' || n", "display_name": "'選手' || n"},
    "progress_progress": {"player_id": "n"},
    "progress_award": {"id": "NULL", "player_id": "n"},
    "progress_unlock": {"id": "NULL", "player_id": "n"},
    "game_run": {"id": _RUN_ID, "player_id": "n"},
    "game_turn": {"id": "NULL", "run_id": _RUN_ID},
    # Everyone is ahead of the real player, which makes their rank the longest possible count.
    "game_standing": {"id": "NULL", "player_id": "n", "value": "value + 1 + n * 7919 % 97"},
}


def multiply_player(database: Path, players: int) -> dict[str, int]:
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("PRAGMA synchronous=OFF; PRAGMA cache_size=-500000")
        for table, changes in _CHANGES.items():
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changes.get(column, f'"{column}"') for column in columns)
            connection.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
            copy = f"{_NUMBERS} INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN original"
            connection.execute(copy, {"players": players})
            connection.executescript("DROP TABLE original")
        counted = {"players": "players_player", "turns": "game_turn"}
        return {
            name: connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for name, table in counted.items()
        }
