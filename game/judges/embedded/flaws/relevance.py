"""Replies that pass the line by."""

from game.judges.embedded.flaws.finding import NOTHING, Finding
from game.judges.embedded.grading import blend, ramp
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.reading import Reading
from game.judges.embedded.utterance import REACTIONS, weigh


def off_topic(reading: Reading) -> Finding:
    reply = reading.reply
    strays = ramp(reading.fit.belonging + reading.kinship, 1, -2.5) * ramp(weigh(reading.fresh), 0.3, 1.2)
    # 台風といえば… keeps the word and drops the subject, which the network is slow to see.
    pivots = (
        reply.cues[Cue.PIVOT] and not reply.cues[Cue.YES_OR_NO] and not reading.toward_partner(*REACTIONS)
    )
    severity = max(
        strays * blend(1, 0.35, reading.listens), 0.7 * bool(pivots) * (0.6 if reply.questions else 1)
    )
    return Finding(severity, [topic.span for topic in reading.fresh])


def stock(reading: Reading) -> Finding:
    """Pleasant words that name nothing, and would do after any line."""
    reply = reading.reply
    phrases = reply.find(
        *REACTIONS, Cue.ACKNOWLEDGEMENT, Cue.INVITATION, Cue.GLADNESS, Cue.SURPRISE, Cue.EVASION
    )
    is_hollow = reading.hollowness * ramp(len(phrases) + 0.4 * len(reply.cues[Cue.VAGUE]), 0.7, 2.7)
    # それは焦るね names nothing either, but it is just what this line called for.
    cheers = (
        reading.situation.good_news * bool(reply.cues[Cue.CELEBRATION]) * ramp(reading.fit.belonging, 0, 3)
    )
    only_gushes = 0 if reply.questions else ramp(len(phrases), 2, 3)
    excuse = max(bool(reading.courtesies), max(reading.consoles, 0.8 * cheers) * (1 - 0.5 * only_gushes))
    # A story of one's own may be just as ready-made, but the judge cannot be sure enough to say so.
    is_canned = 0.49 * reading.digression * ramp(reading.aptness, 0.8, 0.3)
    return Finding(max(is_hollow, is_canned) * (1 - 0.75 * excuse), phrases)


def dodge(reading: Reading) -> Finding:
    reply, asks = reading.reply, reading.situation.asks
    evasions = reply.find(Cue.EVASION, Cue.SWITCH, Cue.PIVOT)
    if not asks or reading.courtesies:
        return NOTHING
    if reading.answers:
        says = weigh(topic for topic in reading.fresh if any(map(topic.span.overlaps, reading.answers)))
        return Finding(asks * 0.6 * bool(evasions) * ramp(says, 1.5, 0), evasions)
    if evasions:
        return Finding(asks * 0.9, evasions)
    # 秋がいいですよね sounds like talk around the question, and yet may answer it.
    leads_with_their_word = reading.echoes and reading.echoes[0].span.start <= 1
    likely = max(reading.listens, 0.8 * ramp(reading.fit.belonging, 0, 3)) * (
        0.4 if leads_with_their_word else 1
    )
    may_answer = ramp(weigh(reading.fresh), 0, 0.8) * likely
    return Finding(asks * (0.8 - 0.6 * may_answer))
