"""The data files that ship beside the code."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from convdash.japanese.vectors import word_tables
from game.judges.embedded.network import Network

DATA = Path(__file__).parent / "data"
WEIGHTS = DATA / "model" / "weights.npz"


@cache
def read_yaml(name: str) -> Any:
    return yaml.safe_load((DATA / name).read_text(encoding="utf-8"))


@cache
def shipped_network() -> Network:
    with np.load(WEIGHTS, allow_pickle=False) as weights:
        return Network({**word_tables(), **weights})
