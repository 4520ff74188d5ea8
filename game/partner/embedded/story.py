"""What the player has been told so far, which is what their reply is read against."""

from dataclasses import dataclass

from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.wording import read
from game.partner.embedded.memory import Memory, Place, Script
from game.partner.embedded.recall import recall_beat
from game.partner.script import Beat, Feeling


@dataclass(frozen=True, slots=True)
class Story:
    beat: Beat | None
    """The line being replied to, unless it has been deleted since."""
    earlier: tuple[Beat, ...]
    """The beats before it in its scene, latest first."""
    past: tuple[Beat, ...]
    """The beats of the scenes before that, latest first."""

    @property
    def feeling(self) -> Feeling:
        return self.beat.feeling if self.beat else Feeling.NEUTRAL

    @property
    def question(self) -> str:
        return self.beat.line if self.beat and self.beat.feeling is Feeling.QUESTION else ""

    @property
    def lines(self) -> list[str]:
        """The current scene's lines."""
        return [beat.line for beat in (self.beat, *self.earlier) if beat]

    @property
    def words(self) -> frozenset[str]:
        return frozenset(word for line in self.lines for word in read(line).words)

    @property
    def mentions_someone(self) -> bool:
        words = lexicon()
        return any(words.others.search(line) or words.animals.search(line) for line in self.lines)


def story_so_far(script: Script, memory: Memory) -> Story:
    scenes = [_beats_up_to(place, script) for place in reversed(memory.trail)]
    if memory.recalled and memory.recalled[-1].turn == memory.turn:
        scenes.insert(0, [recall_beat(script, memory, memory.recalled[-1])])
    current, *before = scenes or [[]]
    return Story(
        beat=current[0] if current else None,
        earlier=tuple(current[1:]),
        past=tuple(beat for scene in before for beat in scene),
    )


def _beats_up_to(place: Place, script: Script) -> list[Beat]:
    scene = script.scene(place.scene)
    if scene is None or place.beat >= len(scene.beats):
        return []
    return list(scene.beats[place.beat :: -1])
