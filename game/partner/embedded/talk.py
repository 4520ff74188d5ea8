"""Opening and continuing a conversation."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from game.judges.verdict import Verdict
from game.partner.phrasebook import Phrasebook, fill
from game.partner.script import Flow, Position, Scene


@dataclass(frozen=True, slots=True)
class Script:
    name: str
    flow: Flow
    scenes: tuple[Scene, ...]
    phrasebook: Phrasebook
    profile: Mapping[str, str]


class Memory(BaseModel):
    model_config = ConfigDict(frozen=True, extra="ignore")

    seed: int = 0
    turns: int = 10
    turn: int = 0


@dataclass(frozen=True, slots=True)
class Speech:
    text: str
    memory: Memory
    scene: str
    example: str
    why_ja: str
    why_en: str


def open_talk(
    script: Script, *, turns: int, seed: int, player_name: str, recent_scenes: Sequence[str]
) -> Speech:
    return _speak(script, Memory(seed=seed, turns=turns, turn=1))


def continue_talk(script: Script, memory: Memory, *, reply: str, verdict: Verdict) -> Speech:
    return _speak(script, memory.model_copy(update={"turn": memory.turn + 1}))


def _speak(script: Script, memory: Memory) -> Speech:
    position = {1: Position.OPENING, memory.turns: Position.CLOSING}.get(memory.turn, Position.MIDDLE)
    scenes = [scene for scene in script.scenes if scene.position is position] or list(script.scenes)
    random.Random(memory.seed).shuffle(scenes)
    beats = [(scene, beat) for scene in scenes for beat in scene.beats]
    scene, beat = beats[(memory.turn - 2) % len(beats)]
    text, example = (fill(phrase, me=script.name) for phrase in (beat.line, beat.example))
    return Speech(text, memory, scene.key, example, beat.why_ja, beat.why_en)
