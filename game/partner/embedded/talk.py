"""Opening and continuing a conversation: a reaction, an answer, a transition, and the next line."""

from collections.abc import Sequence

from game.judges.verdict import Verdict
from game.partner.embedded.answers import Response, answer
from game.partner.embedded.hearing import hear
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.names import address
from game.partner.embedded.manner import MANNERS
from game.partner.embedded.memory import Memory, Script, Speech
from game.partner.embedded.moment import UNHEARD, Moment
from game.partner.embedded.plot import Step, first_step, next_step
from game.partner.embedded.reactions import react
from game.partner.embedded.recall import take_notes
from game.partner.embedded.story import story_so_far
from game.partner.embedded.voice import Voice
from game.partner.phrasebook import Transition, fill
from game.partner.script import Flow

TRANSITION_LENGTH = 8


def open_talk(
    script: Script, *, turns: int, seed: int, player_name: str, recent_scenes: Sequence[str]
) -> Speech:
    """Begin a run. ``recent_scenes`` are the keys that this player has met before, oldest first."""
    known = script.flow is not Flow.INTRODUCTION and address(player_name, script.phrasebook.honorific)
    memory = Memory(seed=seed, turns=turns, name=player_name if known else "")
    step = first_step(script, memory, recent_scenes=recent_scenes)
    return _speech(script, step, step.memory, lead="", line=step.beat.line)


def continue_talk(script: Script, memory: Memory, *, reply: str, verdict: Verdict) -> Speech:
    """Respond to a reply and say the next line. The same arguments always give the same speech."""
    heard = hear(
        "" if verdict.flaw in UNHEARD else reply,
        partner_name=script.name,
        asked_for_name=script.flow is Flow.INTRODUCTION and memory.turn == 1,
    )
    moment = Moment(script, memory, story_so_far(script, memory), heard, verdict)
    memory = take_notes(memory, heard, answer=moment.answer_given)
    step = next_step(script, memory.but(turn=memory.turn + 1, chill=moment.chill), wants_out=moment.wants_out)

    voice = Voice(script, step.memory)
    response = _respond(moment, step, voice)
    line, transition = step.beat.line, step.transition
    if response.wanders and step.continues:
        line, transition = lexicon().connective.sub("", line), Transition.RESUMING
    lead = response.text
    if transition and not lexicon().self_starting.match(line):
        room = MANNERS[script.flow].length - len(lead + line)
        lead += voice.insist(script.phrasebook.transitions[transition], room=room)
    return _speech(script, step, voice.remembered_in(step.memory), lead=lead, line=line)


def _respond(moment: Moment, step: Step, voice: Voice) -> Response:
    """The answer has first claim on the room, though it is spoken after the reaction."""
    manner = MANNERS[moment.script.flow]
    room = manner.length - len(step.beat.line) - (TRANSITION_LENGTH if step.transition else 0)
    coming = step.beat.line if step.continues else ""
    answered = Response() if moment.letdown else answer(moment, voice, coming=coming, room=room)
    room = min(room - len(answered.text), manner.reaction_length)
    reaction = react(moment, voice, room=room, answering=bool(answered.text))
    return Response(reaction.text + answered.text, (answered if answered.text else reaction).wanders)


def _speech(script: Script, step: Step, memory: Memory, *, lead: str, line: str) -> Speech:
    beat = step.beat
    return Speech(
        text=lead + fill(line, me=script.name),
        memory=memory,
        scene=step.scene,
        example=fill(beat.example, me=script.name),
        why_ja=beat.why_ja,
        why_en=beat.why_en,
    )
