"""What a reply does well. Each credit closes a share of the gap between an aspect and full marks."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.judges.embedded.grading import blend, either, ramp
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.reading import Reading
from game.judges.embedded.utterance import REACTIONS, weigh
from game.judges.embedded.words import Role, Span


class Merit(StrEnum):
    COURTESY = auto()
    SYMPATHY = auto()
    JOY = auto()
    AGREEMENT = auto()
    LISTENING = auto()
    REMARK = auto()
    ECHO = auto()
    ANSWER = auto()
    QUESTION = auto()
    INVITATION = auto()
    OWN_STORY = auto()
    DETAIL = auto()
    FEELING = auto()
    TONE = auto()


class Credit(NamedTuple):
    merit: Merit
    share: float
    spans: Sequence[Span] = ()


def _for_words(merit: Merit, share: float, spans: Sequence[Span]) -> Credit:
    """A second phrase of a kind adds half as much, and a third nothing."""
    return Credit(merit, either([share, share / 2][: len(spans)]), spans[:2])


def credit_empathy(reading: Reading) -> Iterator[Credit]:
    reply, situation, offered = reading.reply, reading.situation, reading.toward_partner
    sympathy = blend(0.45, 0.62, situation.bad_news) * (1 - 0.6 * situation.good_news)
    joy = blend(0.48, 0.62, situation.good_news) * (1 - 0.6 * situation.bad_news)
    yield _for_words(Merit.COURTESY, 0.55, reading.courtesies[:1])
    yield _for_words(Merit.SYMPATHY, sympathy, offered(Cue.SYMPATHY, Cue.CARE, Cue.REASSURANCE))
    yield _for_words(Merit.JOY, joy, offered(Cue.CELEBRATION, Cue.PRAISE))
    yield _for_words(Merit.COURTESY, 0.35, reply.find(Cue.THANKS, Cue.APOLOGY)[:1])
    yield _for_words(Merit.AGREEMENT, 0.4, reply.find(Cue.AGREEMENT, Cue.ME_TOO))
    yield _for_words(Merit.FEELING, 0.25, offered(Cue.GLADNESS)[:1])
    yield _for_words(Merit.LISTENING, 0.22, reply.find(Cue.ACKNOWLEDGEMENT, Cue.SURPRISE)[:1])
    yield _for_words(Merit.TONE, 0.22, reply.find(Cue.WARM_ENDING)[:1])
    yield Credit(Merit.REMARK, 0.3 * (1 - situation.asks) * bool(reading.remarks), reading.remarks[:1])
    yield Credit(
        Merit.ECHO, 0.3 * reading.kinship, [topic.span for topic in reading.echoes if topic.weight > 0.3][:2]
    )
    yield Credit(Merit.ANSWER, 0.5 * situation.asks * bool(reading.answers), reading.answers[:1])
    yield Credit(Merit.QUESTION, 0.3 * bool(reply.questions))


def credit_expansion(reading: Reading) -> Iterator[Credit]:
    reply = reading.reply
    if reply.questions:
        best = max(reply.questions, key=lambda question: _rate_question(reading, question))
        yield Credit(Merit.QUESTION, _rate_question(reading, best), [best])
    yield _for_words(Merit.INVITATION, 0.3 if reply.questions else 0.55, reply.find(Cue.INVITATION)[:1])
    if story := reading.own_story:
        told = ramp(weigh(reply.topics_in(story)), -0.5, 1.5)
        yield Credit(Merit.OWN_STORY, 0.4 * told, reply.find(Cue.SELF, within=story)[:1])
    nouns = [topic for topic in reading.fresh if topic.word.role in (Role.NOUN, Role.NAME)]
    rarest = sorted(nouns, key=lambda topic: -topic.weight)[:1]
    detail = 0.6 * either(0.45 * weight for weight in {t.word.form: t.weight for t in reading.fresh}.values())
    # Praise, however detailed, leaves the partner nothing to say but thanks.
    only_reacts = reply.find(*REACTIONS) and not (
        reply.questions or reading.own_story or reading.situation.asks
    )
    yield Credit(Merit.DETAIL, detail * (0.6 if only_reacts else 1), [topic.span for topic in rarest])


def _rate_question(reading: Reading, question: Span) -> float:
    """An open question about something new is best; one that only checks what was said is least."""
    is_open = bool(reading.reply.find(Cue.QUESTION_WORD, within=question))
    topics = reading.reply.topics_in(question)
    is_new = any(topic in reading.fresh for topic in topics)
    if topics and not is_open and not is_new and not reading.situation.asks:
        return 0.45
    return 0.64 + 0.08 * is_open + 0.06 * bool(topics)


def credit_emotion(reading: Reading) -> Iterator[Credit]:
    find = reading.reply.find
    feelings = find(Cue.SYMPATHY, Cue.CELEBRATION, Cue.PRAISE, Cue.GLADNESS, Cue.DISTRESS)
    yield _for_words(Merit.FEELING, 0.55, feelings)
    yield _for_words(
        Merit.FEELING, 0.35, find(Cue.THANKS, Cue.APOLOGY, Cue.CARE, Cue.REASSURANCE, Cue.AGREEMENT)
    )
    yield _for_words(Merit.FEELING, 0.35, find(Cue.SURPRISE)[:1])
    yield _for_words(Merit.TONE, 0.25, find(Cue.INTENSIFIER)[:1])
    yield _for_words(Merit.TONE, 0.33, find(Cue.EXCLAMATION, Cue.LAUGHTER, Cue.BRIGHT_FACE, Cue.SAD_FACE))
    yield _for_words(Merit.TONE, 0.22, find(Cue.LINGERING, Cue.WARM_ENDING))
    yield Credit(Merit.REMARK, 0.2 * bool(reading.remarks))
    yield Credit(Merit.DETAIL, 0.25 * ramp(len(reading.reply.sound), 5, 45))
