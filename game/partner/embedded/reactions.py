"""Responding to what the player said, as opposed to what they asked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.judges.verdict import Flaw
from game.partner.embedded.answers import Response
from game.partner.embedded.manner import MANNERS
from game.partner.embedded.moment import COLD, Moment
from game.partner.embedded.voice import Voice
from game.partner.phrasebook import Occasion
from game.partner.script import Feeling

_ANY = frozenset(Feeling)
# Most pressing first, each with the lines after which it makes sense: 大変 is no comfort after good news.
_GESTURES = {
    Occasion.APOLOGY: _ANY - {Feeling.GOOD},
    Occasion.OFFER: _ANY,
    Occasion.INVITATION: _ANY,
    Occasion.REASSURANCE: frozenset({Feeling.BAD, Feeling.AWKWARD}),
    Occasion.CONGRATULATION: frozenset({Feeling.GOOD, Feeling.NEUTRAL}),
    Occasion.SYMPATHY: frozenset({Feeling.BAD, Feeling.AWKWARD}),
    Occasion.SUGGESTION: _ANY,
    Occasion.ENCOURAGEMENT: _ANY,
    Occasion.REQUEST: _ANY,
    Occasion.PERMISSION: _ANY,
    Occasion.PRAISE: _ANY - {Feeling.BAD},
    Occasion.GOODBYE: _ANY,
    Occasion.AGREEMENT: _ANY,
    Occasion.THANKS: _ANY,
    Occasion.LAUGHTER: _ANY,
}
# The rest may be passed over when there is also a question to answer.
_OWED_A_WORD = frozenset({Occasion.APOLOGY, Occasion.CONGRATULATION, Occasion.SYMPATHY})
_MISSTEPS = {
    Flaw.TOO_LONG: Occasion.RAMBLE,
    Flaw.DODGE: Occasion.EVASION,
    Flaw.WRONG_FEELING: Occasion.MISREADING,
}
_WANDERING = frozenset({Occasion.INSULT, Occasion.ORDERS, Occasion.TANGENT})


class Option(NamedTuple):
    phrases: Sequence[str]
    thing: str = ""
    wanders: bool = False


def react(moment: Moment, voice: Voice, *, room: int, answering: bool) -> Response:
    """The most particular reaction that fits in ``room``. An answer needs no なるほど before it."""
    reactions = voice.phrasebook.reactions
    if letdown := moment.letdown:
        speak = voice.insist if letdown is Occasion.INSULT else voice.say
        text = speak(reactions[letdown], room=room)
        return Response(text, wanders=bool(text) and letdown in _WANDERING)
    if moment.heard.name and voice.you:
        return Response(voice.insist(voice.phrasebook.echoes.name, thing=voice.you, room=room))
    if moment.heard.news is Occasion.GRIEF:
        return Response(voice.insist(reactions[Occasion.GRIEF], room=room), wanders=True)

    options = [*_personal(moment), *_gestures(moment, answering=answering)]
    if not answering and MANNERS[moment.script.flow].attentive:
        options += _general(moment)
    for option in options:
        if text := voice.say(option.phrases, thing=option.thing, room=room):
            return Response(text, option.wanders)
    return Response()


def _personal(moment: Moment) -> Iterator[Option]:
    heard, book = moment.heard, moment.script.phrasebook
    unasked = moment.story.feeling is not Feeling.QUESTION
    if heard.news:
        yield Option(book.reactions[heard.news], wanders=unasked)
    if moment.memory.chill >= COLD and Occasion.APOLOGY in heard.gestures:
        yield Option(book.reactions[Occasion.APOLOGY])
    if moment.memory.chill >= COLD and moment.verdict.flaw is None:
        yield Option(book.reactions[Occasion.THAW])
    known = {note.thing for note in moment.memory.notes}
    for fact in heard.facts:
        if fact.thing not in known:
            yield Option(book.echoes.facts[fact.kind], fact.thing)
    if heard.answer and heard.answer not in known:
        yield Option(book.echoes.answer, heard.answer)


def _gestures(moment: Moment, *, answering: bool) -> Iterator[Option]:
    made = moment.heard.gestures & _OWED_A_WORD if answering else moment.heard.gestures
    for gesture, feelings in _GESTURES.items():
        if gesture in made and moment.story.feeling in feelings:
            yield Option(moment.script.phrasebook.reactions[gesture])


def _general(moment: Moment) -> Iterator[Option]:
    # The next beat is the whole response to それで？
    if any(question.intent is Occasion.GO_ON for question in moment.heard.questions):
        return
    book, flaw, feeling = moment.script.phrasebook, moment.verdict.flaw, moment.story.feeling
    occasions = [Occasion.GREETING] if Occasion.GREETING in moment.heard.gestures else []
    if flaw in _MISSTEPS:
        occasions.append(_MISSTEPS[flaw])
    elif feeling is Feeling.QUESTION:
        occasions.append(Occasion.ANSWERED)
    elif flaw is None and moment.verdict.aspects.quality >= book.pleased_at:
        occasions.append(Occasion.RELIEVED if feeling in (Feeling.AWKWARD, Feeling.BAD) else Occasion.PLEASED)
    for occasion in (*occasions, Occasion.HEARD):
        yield Option(book.reactions[occasion])
