"""Responding to the player's questions: an answer, or an honest dodge."""

from typing import NamedTuple

from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.questions import Question
from game.partner.embedded.hearing.wording import read
from game.partner.embedded.moment import Moment
from game.partner.embedded.story import Story
from game.partner.embedded.voice import Voice
from game.partner.phrasebook import Ask, Occasion
from game.partner.script import Feeling

# No scene can answer these, however well its cues happen to fit.
_ABOUT_THE_TALK = frozenset({Occasion.YOUR_NAME, Occasion.YOUR_WORDS})


class Response(NamedTuple):
    text: str = ""
    wanders: bool = False
    """It leaves the scene's topic, so the next beat needs leading back to."""


def answer(moment: Moment, voice: Voice, *, coming: str, room: int) -> Response:
    """Answer the questions that fit in ``room``, and at least one. ``coming`` is the scene's next line."""
    questions = moment.heard.questions
    for question in questions:
        if question.intent in _ABOUT_THE_TALK:
            return Response(_about_the_talk(question, moment, voice), wanders=True)

    written = list(dict.fromkeys(filter(None, moment.written_answers)))
    if fresh := [text for text in written if not voice.has_said(text)]:
        chosen = fresh if len("".join(fresh)) <= room else fresh[-1:]
        lead = voice.say(voice.phrasebook.dodges.nearly) if _is_near_miss(chosen[0], moment) else ""
        return Response(lead + "".join(map(voice.quote, chosen)), not _is_from_scene(chosen[-1], moment))

    reactions = voice.phrasebook.reactions
    for question, known in reversed(list(zip(questions, moment.written_answers, strict=True))):
        if known and question.insistent:
            return Response(voice.insist(reactions[Occasion.ALREADY_TOLD], room=room))
        if question.intent is Occasion.GO_ON and coming:
            break
        if question.intent and not _may_mean_someone_else(question, moment):
            return Response(voice.insist(reactions[question.intent], room=room))
        if question.insistent and not _needs_no_answer(question, moment.story, coming):
            return Response(_dodge(question, voice, room))
    return Response()


def _about_the_talk(question: Question, moment: Moment, voice: Voice) -> str:
    book = voice.phrasebook
    if question.intent is Occasion.YOUR_NAME and voice.you:
        return voice.insist(book.echoes.name_recalled, thing=voice.you)
    if question.intent is Occasion.YOUR_WORDS and (thing := _remembered(question, moment)):
        return voice.insist(book.echoes.words_recalled, thing=thing)
    return voice.insist(book.reactions[question.intent or Occasion.YOUR_WORDS])


def _remembered(question: Question, moment: Moment) -> str:
    """The note of the kind asked for, or the latest thing said when no kind is named."""
    things = {note.kind: note.thing for note in moment.memory.notes}
    for kind, pattern in lexicon().facts.asked_for.items():
        if pattern.search(question.wording.text):
            return things.get(kind, "")
    return moment.memory.last_words


def _is_from_scene(text: str, moment: Moment) -> bool:
    story = moment.story
    return any(text in beat.answers.values() for beat in (story.beat, *story.earlier) if beat)


def _is_near_miss(text: str, moment: Moment) -> bool:
    """猫は好き？ finds the favourite animal, which may be the beaver."""
    question = moment.heard.questions[moment.written_answers.index(text)]
    asked = question.wording
    if question.kind or _is_from_scene(text, moment) or not lexicon().questions.taste.search(asked.text):
        return False
    return not any(noun in read(text).words or noun in text for noun in asked.nouns)


def _may_mean_someone_else(question: Question, moment: Moment) -> bool:
    """名前は？ after a line about a dog."""
    return question.intent is Occasion.MY_NAME and moment.story.mentions_someone and not question.addressed


def _needs_no_answer(question: Question, story: Story, coming: str) -> bool:
    """The next line is about to tell, or it is itself an answer (手紙はどう？), or it echoes the line."""
    patterns, asked = lexicon().questions, question.wording
    if coming and (asked.words - story.words) & read(coming).words:
        return True
    if story.feeling in (Feeling.QUESTION, Feeling.AWKWARD) and patterns.offering.search(asked.text):
        return True
    told = lexicon().weak_cues.union(*(read(line).lemmas for line in story.lines))
    return question.kind is None and not question.addressed and asked.lemmas <= told


def _dodge(question: Question, voice: Voice, room: int) -> str:
    dodges = voice.phrasebook.dodges
    if question.kind:
        fitting = dodges.kinds[question.kind]
    elif lexicon().questions.trailing_off.search(question.wording.text):
        fitting = dodges.kinds[Ask.WHAT]
    else:
        fitting = dodges.yes_or_no
    return voice.say(fitting, room=room) or voice.insist((*fitting, *dodges.anything), room=room)
