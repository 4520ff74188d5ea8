"""Which line comes next."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.partner.embedded.manner import MANNERS
from game.partner.embedded.memory import Memory, Place, Script
from game.partner.embedded.recall import asks_the_known, due_note, recall_beat
from game.partner.phrasebook import Transition
from game.partner.script import Beat, Position, Scene


@dataclass(frozen=True, slots=True)
class Step:
    beat: Beat
    scene: str
    memory: Memory
    transition: Transition | None = None
    continues: bool = False
    """It carries on from the line before."""


def first_step(script: Script, memory: Memory, *, recent_scenes: Sequence[str]) -> Step:
    """Plan the run, and take its opening."""
    scenes = _freshest_first(script.scenes, recent_scenes, seed=memory.seed)
    openings, middles, closings = (_at(position, scenes) for position in Position)
    memory = memory.but(
        ahead=_deal(middles, turns=memory.turns - 2),
        closing=closings[0].key if closings else "",
        # Successive runs get different openings, so this tells them apart where a random seed would not.
        variant=_at(Position.OPENING, script.scenes).index(openings[0]) if openings else memory.seed,
    )
    if memory.turns == 1:
        return _close(script, memory)
    return _enter(openings[0], memory) if openings else _stand_in(script, memory, Position.OPENING)


def next_step(script: Script, memory: Memory, *, wants_out: bool) -> Step:
    """The line for ``memory.turn``. ``wants_out`` drops the topic, if there is a scene to spare."""
    if memory.turn >= memory.turns:
        return _close(script, memory)

    ahead = [scene for key in memory.ahead if (scene := script.scene(key))]
    adapts = not memory.same_for_all
    ahead.sort(key=lambda scene: adapts and asks_the_known(scene, memory))
    manner = MANNERS[script.flow]
    transition = manner.transition if len(memory.trail) > 1 else manner.first_transition
    if step := _carry_on(script, memory):
        if not (adapts and wants_out and _beats_in(ahead) >= memory.turns - memory.turn):
            return step
        transition = Transition.GIVING_UP
    elif adapts and (note := due_note(script, memory)):
        recalled = (*memory.recalled, note._replace(turn=memory.turn))
        return Step(recall_beat(script, memory, note), "", memory.but(recalled=recalled))

    played = [place.scene for place in memory.trail]
    choices = ahead or _freshest_first(_at(Position.MIDDLE, script.scenes), played, seed=memory.seed)
    if not choices:
        return _stand_in(script, memory, Position.MIDDLE, transition)
    return _enter(choices[0], memory.but(ahead=tuple(scene.key for scene in ahead[1:])), transition)


def _deal(middles: Sequence[Scene], *, turns: int) -> tuple[str, ...]:
    """Enough scenes for the run and one more. Dropping topics freely would use up the next run's."""
    needed = next((n for n in range(len(middles)) if _beats_in(middles[:n]) >= turns), len(middles))
    return tuple(scene.key for scene in middles[: needed + 1])


def _carry_on(script: Script, memory: Memory) -> Step | None:
    if not memory.trail:
        return None
    *before, place = memory.trail
    scene, beat = script.scene(place.scene), place.beat + 1
    if scene is None or beat >= len(scene.beats):
        return None
    trail = (*before, Place(scene.key, beat))
    return Step(scene.beats[beat], scene.key, memory.but(trail=trail), continues=True)


def _close(script: Script, memory: Memory) -> Step:
    closings = _at(Position.CLOSING, script.scenes)
    if not closings:
        return _stand_in(script, memory, Position.CLOSING, Transition.CLOSING)
    planned = next((scene for scene in closings if scene.key == memory.closing), closings[0])
    return _enter(planned, memory, Transition.CLOSING)


def _enter(scene: Scene, memory: Memory, transition: Transition | None = None) -> Step:
    return Step(scene.beats[0], scene.key, memory.but(trail=(*memory.trail, Place(scene.key, 0))), transition)


def _stand_in(
    script: Script, memory: Memory, position: Position, transition: Transition | None = None
) -> Step:
    beat = Beat(**script.phrasebook.stand_ins[position].model_dump())
    return Step(beat, "", memory.but(trail=(*memory.trail, Place("", 0))), transition)


def _freshest_first(scenes: Sequence[Scene], seen: Sequence[str], *, seed: int) -> list[Scene]:
    last_seen = {key: index for index, key in enumerate(seen)}
    shuffled = random.Random(seed).sample(scenes, len(scenes))
    return sorted(shuffled, key=lambda scene: last_seen.get(scene.key, -1))


def _at(position: Position, scenes: Sequence[Scene]) -> list[Scene]:
    return [scene for scene in scenes if scene.position is position]


def _beats_in(scenes: Sequence[Scene]) -> int:
    return sum(len(scene.beats) for scene in scenes)
