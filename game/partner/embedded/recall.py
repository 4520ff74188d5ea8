"""Keeping what the player said about themselves, and bringing it back as a line."""

from game.partner.embedded.cues import profile_entry
from game.partner.embedded.hearing import Heard
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.manner import MANNERS
from game.partner.embedded.memory import Memory, Note, Script
from game.partner.phrasebook import Ask, FactKind, fill
from game.partner.script import Beat, Feeling, Scene

TURNS_BEFORE_RECALL = 2
TURNS_BETWEEN_RECALLS = 7

# A person has one of each, so asking again shows that the partner was not listening.
_SETTLED = frozenset({FactKind.HOME, FactKind.WORK})


def take_notes(memory: Memory, heard: Heard) -> Memory:
    notes = {note.kind: note for note in memory.notes}
    for fact in heard.facts:
        notes[fact.kind] = Note(fact.kind, fact.thing, memory.turn)
    return memory.but(
        name=heard.name or memory.name,
        notes=tuple(sorted(notes.values(), key=lambda note: note.turn)),
        last_words=heard.facts[-1].thing if heard.facts else heard.answer or memory.last_words,
    )


def due_note(script: Script, memory: Memory) -> Note | None:
    """A note old enough that remembering it means something."""
    too_soon = memory.recalled and memory.turn - memory.recalled[-1].turn < TURNS_BETWEEN_RECALLS
    if too_soon or memory.chill or not MANNERS[script.flow].recalls:
        return None
    spent = {note.kind for note in memory.recalled}
    ripe = (note for note in memory.notes if memory.turn - note.turn >= TURNS_BEFORE_RECALL)
    return next((note for note in ripe if note.kind not in spent), None)


def asks_the_known(scene: Scene, memory: Memory) -> bool:
    """Whether a scene would ask for a home town or a job that the player has already given."""
    subjects = {lexicon().facts.subjects[note.kind] for note in memory.notes if note.kind in _SETTLED}
    questions = (beat for beat in scene.beats if beat.feeling is Feeling.QUESTION)
    return any(
        subject in text for beat in questions for text in (beat.line, *beat.answers) for subject in subjects
    )


def recall_beat(script: Script, memory: Memory, note: Note) -> Beat:
    recall = script.phrasebook.recalls[note.kind]
    line, example = list(recall.lines.items())[memory.variant % len(recall.lines)]
    own_answer = profile_entry(script.profile, lexicon().facts.subjects[note.kind])
    return Beat(
        line=fill(line, thing=note.thing),
        feeling=Feeling.QUESTION,
        answers={Ask.BACK: own_answer} if own_answer else {},
        example=fill(example, thing=note.thing),
        why_ja=recall.why_ja,
        why_en=recall.why_en,
    )
