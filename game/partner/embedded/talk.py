"""Opening and continuing a conversation: a reaction, an answer, a transition, and the next line."""

from collections.abc import Sequence
from dataclasses import replace

from game.judges.verdict import Flaw, Verdict
from game.partner.embedded.answers import Response, answer
from game.partner.embedded.hearing import hear
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.names import address
from game.partner.embedded.manner import MANNERS, Manner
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
    script: Script,
    *,
    turns: int,
    seed: int,
    player_name: str,
    recent_scenes: Sequence[str],
    same_for_all: bool = False,
) -> Speech:
    """Begin a run. ``recent_scenes`` are the keys that this player has met before, oldest first."""
    known = script.flow is not Flow.INTRODUCTION and address(player_name, script.phrasebook.honorific)
    memory = Memory(seed=seed, turns=turns, name=player_name if known else "", same_for_all=same_for_all)
    step = first_step(script, memory, recent_scenes=recent_scenes)
    return _speech(script, step, fill(step.beat.line, me=script.name), step.memory)


def continue_talk(script: Script, memory: Memory, *, reply: str, verdict: Verdict) -> Speech:
    """Respond to a reply and say the next line. The same arguments always give the same speech."""
    if not reply.strip():
        verdict = replace(verdict, flaw=Flaw.EMPTY)
    story = story_so_far(script, memory)
    heard = hear(
        "" if verdict.flaw in UNHEARD else reply,
        partner_name=script.name,
        asked=story.question,
        asked_for_name=script.flow is Flow.INTRODUCTION and memory.turn == 1,
    )
    moment = Moment(script, memory, story, heard, verdict)
    updated = take_notes(memory, heard).but(turn=memory.turn + 1, chill=moment.chill)
    step = next_step(script, updated, wants_out=moment.wants_out)

    voice = Voice(script, step.memory)
    response = _respond(moment, step, voice)
    line = _lead_into(step, response, voice, MANNERS[script.flow], me=script.name)
    # The line gets a row of its own, so that a player against the clock sees at once what to reply to.
    text = f"{response.text}\n{line}" if response.text else line
    return _speech(script, step, text, voice.remembered_in(step.memory))


def _respond(moment: Moment, step: Step, voice: Voice) -> Response:
    """The answer has first claim on the room, though it is spoken after the reaction."""
    manner = MANNERS[moment.script.flow]
    room = manner.length - len(step.beat.line) - (TRANSITION_LENGTH if step.transition else 0)
    coming = step.beat.line if step.continues else ""
    answered = Response() if moment.letdown else answer(moment, voice, coming=coming, room=room)
    room = min(room - len(answered.text), manner.reaction_length)
    reaction = react(moment, voice, room=room, answering=bool(answered.text))
    return Response(reaction.text + answered.text, (answered if answered.text else reaction).wanders)


def _lead_into(step: Step, response: Response, voice: Voice, manner: Manner, *, me: str) -> str:
    """The next line, behind whatever transition it needs."""
    transitions = voice.phrasebook.transitions
    line = fill(step.beat.line, me=me)
    room = manner.length - len(response.text + line)
    if step.continues and response.wanders:
        line = lexicon().connective.sub("", line)
        return voice.say(transitions[Transition.RESUMING], room=room) + line
    if step.transition is None or lexicon().self_starting.match(line):
        return line
    if manner.attentive:
        return voice.insist(transitions[step.transition], room=room) + line
    return line if response.text else voice.say(transitions[step.transition], room=room) + line


def _speech(script: Script, step: Step, text: str, memory: Memory) -> Speech:
    beat = step.beat
    return Speech(text, memory, step.scene, fill(beat.example, me=script.name), beat.why_ja, beat.why_en)
