"""Choosing the one thing to tell the player, after a reply or while it is being typed."""

from game.judges.embedded.assessment import Assessment
from game.judges.embedded.credits import Merit
from game.judges.embedded.flaws import Fault
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.phrasing import Tip
from game.judges.embedded.reading import Reading
from game.judges.embedded.subject import find_subject
from game.judges.verdict import Flaw

_STRONG_ASPECT = 80
_WORTH_SENDING = 72
"""At a good pace this is an A, and polishing would cost more in speed than it earns."""
_SURE_OF_NEWS = 0.65
_COURTESY_TIPS = {
    Cue.BLAME: "apologise",
    Cue.APOLOGY: "reassure",
    Cue.FAREWELL: "part",
    Cue.GREETING: "greet",
}
_WHOLE_SENTENCES = frozenset({Merit.QUESTION, Merit.ANSWER, Merit.REMARK})
_TRUE_OF_ANY_BEGINNING = frozenset(
    {Flaw.CURT, Flaw.STOCK, Flaw.PARROT, Flaw.DODGE, Flaw.OFF_TOPIC, Flaw.GIBBERISH, Flaw.HIJACK}
)


def advise(reading: Reading, assessment: Assessment) -> Tip:
    if assessment.faults:
        return _mend(reading, assessment.faults[0])
    aspects = assessment.aspects
    if min(aspects.empathy, aspects.topic_expansion, aspects.emotion) >= _STRONG_ASPECT:
        quotable = [c for c in assessment.credits if c.spans and c.merit not in _WHOLE_SENTENCES]
        best = max(quotable, key=lambda credit: credit.share, default=None)
        return Tip("well_done", reading.reply.quote(best.spans[0]) if best else "")
    return _improve(reading, assessment)


def suggest(reading: Reading, assessment: Assessment) -> Tip:
    """For a draft, which is not scolded for what its next few words may put right."""
    if not reading.reply.sound:
        return _opening(reading) or Tip("take_up", find_subject(reading.line))
    for fault in assessment.faults:
        if fault.check.flaw not in _TRUE_OF_ANY_BEGINNING:
            return _mend(reading, fault)
    if assessment.aspects.quality >= _WORTH_SENDING:
        return Tip("send")
    return _improve(reading, assessment)


def _mend(reading: Reading, fault: Fault) -> Tip:
    flaw, spans = fault.check.flaw, fault.finding.spans
    culprit = reading.reply.quote(spans[0]) if spans else ""
    match flaw:
        case Flaw.RUDE:
            return Tip(flaw, culprit)
        case Flaw.WRONG_FEELING if reading.situation.good_news > reading.situation.bad_news:
            return Tip("wrong_pity")
        case Flaw.WRONG_FEELING:
            return Tip("wrong_cheer", culprit)
        case Flaw.CURT if reading.situation.asks > 0.5:
            return Tip("curt_answer")
        case _:
            return Tip(flaw, find_subject(reading.line))


def _opening(reading: Reading) -> Tip | None:
    """What the line is still waiting for, if anything."""
    situation, offered = reading.situation, reading.toward_partner
    courtesy = next((tip for act, tip in _COURTESY_TIPS.items() if reading.line.cues[act]), None)
    if situation.asks > 0.5 and not reading.line.cues[Cue.BLAME]:
        return None if reading.answers else Tip("answer")
    if courtesy and not reading.courtesies:
        return Tip(courtesy)
    if situation.bad_news > _SURE_OF_NEWS and not offered(
        Cue.SYMPATHY, Cue.CARE, Cue.REASSURANCE, Cue.APOLOGY
    ):
        return Tip("sympathise")
    if situation.good_news > _SURE_OF_NEWS and not offered(Cue.CELEBRATION, Cue.PRAISE, Cue.GLADNESS):
        return Tip("celebrate")
    return None


def _improve(reading: Reading, assessment: Assessment) -> Tip:
    if opening := _opening(reading):
        return opening
    aspects, subject = assessment.aspects, find_subject(reading.line)
    may_ask = not (reading.reply.questions or reading.line.cues[Cue.FAREWELL])
    if may_ask and aspects.topic_expansion < _STRONG_ASPECT:
        return Tip("ask_back") if reading.situation.asks > 0.5 else Tip("ask", subject)
    if reading.aptness < 0.6 or aspects.empathy < min(aspects.emotion, aspects.topic_expansion):
        return Tip("take_up", subject)
    if aspects.topic_expansion < aspects.emotion and not reading.own_story:
        return Tip("share", subject)
    return Tip("feel")
