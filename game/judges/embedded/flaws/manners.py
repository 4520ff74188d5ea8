"""Replies that hurt: by what they say, or by the feeling that they show."""

import re

from game.judges.embedded.flaws.finding import NOTHING, Finding
from game.judges.embedded.grading import blend, ramp
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.reading import Reading
from game.judges.embedded.utterance import REACTIONS
from game.judges.embedded.words import Span

_CLAUSE_END = re.compile(
    r"(?:すぎ[るま]?|です|だ|な|ん|や|から|でしょ|[だや]ろ|じゃん|[よねわしかのw笑ーあぁっ]|けど)*(?:\W|$)"
)


def rude(reading: Reading) -> Finding:
    reply = reading.reply
    if insults := [span for span in reply.cues[Cue.INSULT] if not _is_quoted(reading, span)]:
        return Finding(1, insults)
    dismissals = [span for span in reply.cues[Cue.DISMISSAL] if not _is_excused(reading, span)]
    jabs = [
        span for span in reply.cues[Cue.HARSH] if _is_aimed(reading, span) and not _is_excused(reading, span)
    ]
    is_kind = bool(reading.toward_partner(Cue.SYMPATHY, Cue.CARE, Cue.AGREEMENT, Cue.APOLOGY, Cue.THANKS))
    if dismissals:
        return Finding(0.7 if is_kind else 0.95, dismissals + jabs)
    return Finding(0.2 if is_kind else 0.85, jabs) if jabs else NOTHING


def _is_quoted(reading: Reading, span: Span) -> bool:
    after = reading.reply.text[span.end : span.end + 4]
    return after.startswith(("」", "って言", "なんて", "と言", "とか言", "わけ", "じゃな", "なんかじ"))


def _is_aimed(reading: Reading, span: Span) -> bool:
    """Said to their face, and not in passing as in 邪魔にならない大きさ."""
    reply = reading.reply
    sentence = _sentence_around(reading, span)
    ends_clause = _CLAUSE_END.match(reply.text, span.end)
    has_subject = any(topic.span.overlaps(Span(sentence.start, span.start)) for topic in reading.fresh)
    is_blunt = (
        ends_clause and not has_subject and (sentence not in reply.questions or len(reply.sentences) == 1)
    )
    return bool(is_blunt or reply.find(Cue.YOU, within=sentence))


def _sentence_around(reading: Reading, span: Span) -> Span:
    return next((sentence.span for sentence in reading.reply.sentences if sentence.span.overlaps(span)), span)


def _is_excused(reading: Reading, span: Span) -> bool:
    """Hard words are fair when they are about oneself, or take the partner's side against something."""
    reply = reading.reply
    sentence = _sentence_around(reading, span)
    is_about_self = reply.find(Cue.SELF, within=Span(sentence.start, span.start))
    agrees = reply.find(Cue.WARM_ENDING, within=sentence) and not reply.find(Cue.DISMISSAL)
    takes_a_side = reading.situation.bad_news > 0.3 and agrees
    is_their_word = reply.quote(span) in reading.line.text and reply.find(Cue.WARM_ENDING, *REACTIONS)
    return bool(is_about_self or takes_a_side or is_their_word or _is_quoted(reading, span))


def wrong_feeling(reading: Reading) -> Finding:
    reply, situation = reading.reply, reading.situation
    cheer = reading.toward_partner(Cue.CELEBRATION)
    mirth = reading.toward_partner(Cue.LAUGHTER, Cue.BRIGHT_FACE, Cue.PRAISE, Cue.GLADNESS)
    pity = reading.toward_partner(Cue.SYMPATHY)
    comfort = pity + reply.find(Cue.CARE, Cue.REASSURANCE, Cue.APOLOGY, Cue.THANKS)
    brightness = 0.8 * len(cheer) + 0.4 * min(2, len(mirth)) - 1.2 * len(comfort)
    gloom = 0.9 * len(pity) - 1.2 * len(cheer) - 0.6 * len(mirth)
    # Whoever goes on to ask about it has probably understood the line better than the judge has.
    doubt = blend(1, 0.55, ramp(reading.substance, 0.3, 1)) if reply.questions else 1
    if brightness > 0 and not reading.courtesies:
        return Finding(situation.bad_news * min(1, brightness * doubt), cheer + mirth)
    return Finding(situation.good_news * min(1, gloom * doubt), pity) if gloom > 0 else NOTHING


def hijack(reading: Reading) -> Finding:
    """One's own story, told before theirs has been heard and with no way back to it."""
    reply, situation = reading.reply, reading.situation
    grabs = reply.find(Cue.ONE_UPPING, Cue.SWITCH)
    turns = [span.start for span in (*grabs, reading.own_story) if span]
    if not turns or situation.asks > 0.5 or reading.courtesies:
        return NOTHING
    before = Span(0, min(turns))
    turns_back = reply.questions or reply.cues[Cue.INVITATION]
    relates = reply.cues[Cue.ME_TOO] and not grabs
    if reply.find(*REACTIONS, Cue.GLADNESS, within=before) or any(
        map(before.overlaps, reply.questions + reading.remarks)
    ):
        # 大変だね。それより私… hears them out only for form's sake.
        takes_over = max(bool(grabs and reading.own_story), ramp(before.end / len(reply.text), 0.35, 0.2))
        return Finding(0 if turns_back or relates else 0.55 * takes_over, grabs or reply.cues[Cue.SELF][:1])
    # After an idle remark, trading a fact about oneself is just how small talk goes.
    urgency = blend(0.5, 1, max(situation.good_news, situation.bad_news, bool(grabs and reading.own_story)))
    softens = (turns_back and not grabs) or reading.toward_partner(*REACTIONS)
    severity = 0.95 * urgency * (0.3 if softens else 1) * (0.55 if relates else 1)
    return Finding(severity, grabs or reply.cues[Cue.SELF][:1])
