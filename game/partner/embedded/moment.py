"""One reply in its context, and how it sits with the partner."""

from dataclasses import dataclass
from functools import cached_property

from game.judges.verdict import Flaw, Verdict
from game.partner.embedded.hearing import Heard
from game.partner.embedded.lookup import look_up
from game.partner.embedded.memory import Memory, Script
from game.partner.embedded.story import Story
from game.partner.phrasebook import Occasion

COLD = 2

# Nothing in a reply like this is answered, echoed or remembered.
UNHEARD = {Flaw.EMPTY: Occasion.SILENCE, Flaw.RUDE: Occasion.INSULT, Flaw.ORDERS: Occasion.ORDERS}
_LETDOWNS = {
    Flaw.NOT_JAPANESE: Occasion.NONSENSE,
    Flaw.GIBBERISH: Occasion.NONSENSE,
    Flaw.PARROT: Occasion.PARROT,
    Flaw.REPEAT: Occasion.REPETITION,
    Flaw.CURT: Occasion.CURT,
    Flaw.OFF_TOPIC: Occasion.TANGENT,
}


@dataclass(frozen=True)
class Moment:
    script: Script
    memory: Memory
    """As it was before this reply."""
    story: Story
    heard: Heard
    verdict: Verdict

    @cached_property
    def written_answers(self) -> tuple[str, ...]:
        """One for each question heard: "" where there is none."""
        return tuple(look_up(q, self.heard, self.story, self.script) for q in self.heard.questions)

    @cached_property
    def letdown(self) -> Occasion | None:
        """How the reply fell flat, if it did."""
        flaw = self.verdict.flaw
        if Occasion.INSULT in self.heard.gestures:
            return Occasion.INSULT
        if flaw in UNHEARD:
            return UNHEARD[flaw]
        if flaw is None or (flaw is not Flaw.REPEAT and self._has_substance):
            return None
        if flaw is Flaw.CURT and self.memory.chill:
            return Occasion.CURT_AGAIN
        return _LETDOWNS.get(flaw)

    @property
    def chill(self) -> int:
        if self.letdown is None:
            return 0
        return self.memory.chill + (COLD if self.letdown is Occasion.INSULT else 1)

    @property
    def wants_out(self) -> bool:
        """One flat reply is forgiven, and a new topic gets a second line before it is given up."""
        return self.letdown is Occasion.INSULT or (self.chill >= COLD and bool(self.story.earlier))

    @property
    def _has_substance(self) -> bool:
        """The judge calls 田中です curt and 趣味は？ off topic. A person would still respond to both."""
        heard = self.heard
        if heard.name or heard.news or heard.facts or any(self.written_answers):
            return True
        if any(question.insistent or question.intent for question in heard.questions):
            return self.verdict.flaw is not Flaw.PARROT
        return bool(heard.gestures or (heard.answer and self.verdict.flaw is Flaw.CURT))
