"""The content that ships with the game, read without Django."""

from functools import cache
from pathlib import Path

import yaml

import game
from game.partner.embedded import Script
from game.partner.phrasebook import Phrasebook
from game.partner.script import Flow, Scene

CONTENT = Path(game.__file__).parent / "content"
NAMES = {"polite": "真面目くん", "cheerful": "明るい女子", "geeky": "オタク仲間", "cool": "冷静タイプ"}


def load(path: str):
    return yaml.safe_load((CONTENT / f"{path}.yaml").read_text(encoding="utf-8"))


@cache
def phrasebook(style: str) -> Phrasebook:
    return Phrasebook.model_validate(load(f"phrasebooks/{style}"))


@cache
def script(style: str, flow: Flow) -> Script:
    scenes = tuple(Scene.model_validate(scene) for scene in load(f"scenes/{style}/{flow}"))
    return Script(NAMES[style], flow, scenes, phrasebook(style), load(f"profiles/{style}"))
