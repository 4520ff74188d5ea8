from functools import cache
from pathlib import Path
from typing import Any

from game.partner.parsing import load_yaml
from game.partner.script import Flow, Scene

FOLDER = Path(__file__).parent
DEFAULT_MODE = "casual-sprint"


def read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


@cache
def catalog() -> dict[str, dict[str, dict[str, Any]]]:
    """The fields of each mode, style and character, by slug."""
    found: dict[str, dict[str, dict[str, Any]]] = load_yaml(read("catalog.yaml"))
    return found


@cache
def scenes(style: str, flow: Flow) -> tuple[Scene, ...]:
    return tuple(Scene.model_validate(scene) for scene in load_yaml(read(f"scenes/{style}/{flow}.yaml")))
