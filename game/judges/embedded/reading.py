"""A reply read against its line: the facts that flaws, credits and tips all draw on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.judges.embedded.fit import Fit, measure_fit, read_trace
from game.judges.embedded.grading import blend, either, ramp
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.network import EARLIER_LINES, Network
from game.judges.embedded.situation import Situation, read_situation
from game.judges.embedded.utterance import REACTIONS, Sentence, Topic, Utterance, read_utterance, weigh
from game.judges.embedded.words import Role, Span
from game.judges.verdict import Exchange

_READ_LENGTH = 300
"""Twice the length that costs points. Reading no further bounds the time that any text can take."""
_REMEMBERED_REPLIES = 15
_OPENING_LENGTH = 12


@dataclass(frozen=True)
class Reading:
    reply: Utterance
    line: Utterance
    length: int
    """Of the whole reply, of which ``reply`` may be only the beginning."""
    earlier_replies: Sequence[str]
    situation: Situation
    fit: Fit
    garble: float

    @cached_property
    def echoes(self) -> list[Topic]:
        """The partner's own words, taken up."""
        said = {word.form for word in self.line.gist.content}
        return [topic for topic in self.reply.topics if topic.weight and topic.word.form in said]

    @cached_property
    def fresh(self) -> list[Topic]:
        """What the reply brings of its own."""
        return [t for t in self.reply.topics if t.weight and not t.is_set_phrase and t not in self.echoes]

    @cached_property
    def substance(self) -> float:
        return weigh(self.echoes + self.fresh)

    @cached_property
    def hollowness(self) -> float:
        """How little the reply names, for the number of pleasantries in it."""
        pleasantries = self.reply.find(*REACTIONS, Cue.GLADNESS)
        is_platitude = ramp(self.fit.breadth, 4.6, 5.3) * ramp(
            self.substance + 2 * weigh(self.echoes), 2, 0.8
        )
        return max(ramp(self.substance / max(1.5, len(pleasantries)), 0.5, 0.08), is_platitude)

    @cached_property
    def kinship(self) -> float:
        """How near the reply's topics come to the line's in meaning, as 焚き火 does to キャンプ."""
        closeness = self.reply.gist.closeness_to(self.line.gist)
        return max(
            (t.weight * ramp(closeness[t.row], 0.25, 0.55) for t in self.echoes + self.fresh), default=0
        )

    @cached_property
    def courtesies(self) -> list[Span]:
        """Set phrases that the line was waiting for."""
        return self.reply.find(*self.situation.courtesies)

    @cached_property
    def own_story(self) -> Span | None:
        """From where the player turns to their own affairs to where they turn back with a question."""
        reply = self.reply
        opener = next((s for s in reply.cues[Cue.SELF] if any(map(s.overlaps, reply.statements))), None)
        if opener is None:
            return None
        turns_back = [span.start for span in (*reply.questions, *reply.cues[Cue.INVITATION])]
        return Span(opener.start, min((n for n in turns_back if n > opener.start), default=len(reply.text)))

    @cached_property
    def remarks(self) -> list[Span]:
        """Comments on what the partner said that are in the player's own words, such as 小旅行じゃん."""
        reply, story = self.reply, self.own_story or Span(0, 0)
        return [
            statement
            for statement in reply.statements
            if reply.find(Cue.WARM_ENDING, within=statement)
            and not statement.overlaps(story)
            and not reply.find(Cue.PIVOT, Cue.SWITCH, within=statement)
            and any(topic.span.overlaps(statement) for topic in self.fresh)
        ]

    def toward_partner(self, *cues: Cue) -> list[Span]:
        """Leaves out the 最高 of 俺の旅行は最高だった, but not that of 私も最高だと思う."""
        story = self.own_story
        if story is None or self.reply.find(Cue.ME_TOO, within=Span(story.start, story.start + 1)):
            return self.reply.find(*cues)
        addressed = self.reply.find(Cue.CARE, Cue.REASSURANCE, Cue.THANKS, Cue.APOLOGY)
        return [span for span in self.reply.find(*cues) if not span.overlaps(story) or span in addressed]

    @cached_property
    def answers(self) -> list[Span]:
        """The sentences that commit to something, and are not just talk around a question."""
        return [sentence.span for sentence in self.reply.sentences if self._commits(sentence)]

    def _commits(self, sentence: Sentence) -> bool:
        reply, span = self.reply, sentence.span
        if sentence.asks:
            return bool(reply.find(Cue.SUGGESTION, within=span)) and any(
                t in self.fresh for t in reply.topics_in(span)
            )
        if reply.find(Cue.EVASION, Cue.SWITCH, Cue.PIVOT, within=span):
            return False
        if reply.find(Cue.YES_OR_NO, Cue.SELF, Cue.APOLOGY, Cue.THANKS, Cue.REASSURANCE, within=span):
            return True
        has_number = any(word.role is Role.NUMBER and word.span.overlaps(span) for word in reply.gist.words)
        says_something = has_number or reply.topics_in(span) or reply.find(Cue.GLADNESS, within=span)
        return bool(says_something) and not reply.find(Cue.GENERALITY, within=span)

    @cached_property
    def listens(self) -> float:
        """How far the reply has the shape of a response, whatever it is about."""
        reply = self.reply
        if reply.find(Cue.PIVOT, Cue.SWITCH, within=Span(0, _OPENING_LENGTH)):
            return 0
        signs = (
            0.7 * bool(self.courtesies),
            0.5 * bool(self.toward_partner(*REACTIONS, Cue.GLADNESS, Cue.SURPRISE)),
            0.4 * bool(reply.cues[Cue.POINTER]),
            0.25 * bool(self.remarks),
            0.6 * (len(reply.sentences) > 1 and bool(reply.questions or reply.cues[Cue.INVITATION])),
            0.3 * self.situation.asks * bool(self.answers),
        )
        return either(signs)

    @cached_property
    def consoles(self) -> float:
        return self.situation.bad_news * bool(self.toward_partner(Cue.SYMPATHY))

    @cached_property
    def aptness(self) -> float:
        """How surely the reply was written for this line. A reply that would do anywhere is near 0."""
        # The network knows few of the things that an open question may be answered with.
        leeway = self.listens * (0.5 + self.situation.asks * bool(self.answers))
        evidence = (
            self.fit.belonging + 1.5 * self.kinship + leeway - 2 * self.hollowness - 2.5 * self.digression
        )
        return max(
            ramp(evidence, -0.8, 1.6) * blend(1, 0.45, self.hollowness),
            0.7 * self.consoles * ramp(self.fit.belonging, -3.5, -0.5),
            0.7 * bool(self.courtesies) * ramp(self.fit.belonging, -6, -2),
        )

    @cached_property
    def digression(self) -> float:
        """How far a story of one's own, unprompted by any 私も, is all that the reply names."""
        story = self.own_story
        if story is None or self.reply.cues[Cue.ME_TOO]:
            return 0
        share = weigh(self.reply.topics_in(story)) / (self.substance or 1)
        return ramp(share, 0.5, 0.9) * ramp(weigh(self.echoes), 0.6, 0.1) * (1 - 0.5 * self.situation.asks)


def read_exchange(network: Network, exchange: Exchange) -> Reading:
    reply = read_utterance(network, exchange.reply[:_READ_LENGTH])
    line = read_utterance(network, exchange.line[-_READ_LENGTH:])
    history = exchange.history[::-1]
    earlier = [read_trace(network, text[-_READ_LENGTH:]) for text in history[:EARLIER_LINES]]
    return Reading(
        reply=reply,
        line=line,
        length=len(exchange.reply.strip()),
        earlier_replies=[text[:_READ_LENGTH] for text in history[::2][:_REMEMBERED_REPLIES]],
        situation=read_situation(network, line),
        fit=measure_fit(network, reply.gist, line.gist, earlier),
        garble=network.garble(reply.gist.summary),
    )
