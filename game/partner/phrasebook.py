"""A speaking style's stock phrases: everything a character says that is not part of a scene."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated

from pydantic import AfterValidator, Field

from game.judges.verdict import Flaw
from game.partner.script import Position, Text, Written

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Occasion(StrEnum):
    """What a reaction responds to. docs/partner.md says when each arises."""

    # A reply that went badly
    SILENCE = auto()
    INSULT = auto()
    NONSENSE = auto()
    ORDERS = auto()
    PARROT = auto()
    REPETITION = auto()
    RAMBLE = auto()
    TANGENT = auto()
    EVASION = auto()
    MISREADING = auto()
    CURT = auto()
    CURT_AGAIN = auto()
    # A reply that went well enough
    THAW = auto()
    PLEASED = auto()
    RELIEVED = auto()
    ANSWERED = auto()
    HEARD = auto()
    # Something the player did
    GREETING = auto()
    GOODBYE = auto()
    APOLOGY = auto()
    THANKS = auto()
    SYMPATHY = auto()
    CONGRATULATION = auto()
    PRAISE = auto()
    ENCOURAGEMENT = auto()
    REASSURANCE = auto()
    AGREEMENT = auto()
    LAUGHTER = auto()
    GRIEF = auto()
    BAD_NEWS = auto()
    GOOD_NEWS = auto()
    INVITATION = auto()
    SUGGESTION = auto()
    OFFER = auto()
    REQUEST = auto()
    PERMISSION = auto()
    # A question that needs no written answer
    CONCERN = auto()
    DISBELIEF = auto()
    CONFUSION = auto()
    GO_ON = auto()
    MACHINE = auto()
    MY_NAME = auto()
    YOUR_NAME = auto()
    YOUR_WORDS = auto()
    ALREADY_TOLD = auto()


class Ask(StrEnum):
    """The kinds of question, named as in a scene's cues."""

    WHAT = auto()
    WHICH = auto()
    WHERE = auto()
    WHEN = auto()
    WHO = auto()
    WHY = auto()
    HOW = auto()
    MANY = auto()
    LONG = auto()
    PRICE = auto()
    BACK = auto()


class Transition(StrEnum):
    FIRST_TOPIC = auto()
    NEW_TOPIC = auto()
    AWKWARD_TOPIC = auto()
    ABRUPT = auto()
    GIVING_UP = auto()
    RESUMING = auto()
    CLOSING = auto()


class FactKind(StrEnum):
    LIKE = auto()
    HOME = auto()
    WORK = auto()
    PET = auto()
    PLAN = auto()


class Skill(StrEnum):
    NATURALNESS = auto()
    EMPATHY = auto()
    TOPIC_EXPANSION = auto()
    EMOTION = auto()
    SPEED = auto()


def fill(phrase: str, **values: str) -> str:
    """Fill placeholders in a single pass, so that braces inside a value stay text."""
    return _PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), phrase)


def _allowing(*names: str) -> AfterValidator:
    def check(phrase: str) -> str:
        if set("{}") & set(fill(phrase, **dict.fromkeys(names, ""))):
            allowed = ", ".join(f"{{{name}}}" for name in names) or "none"
            raise ValueError(f"unknown placeholder in {phrase!r} (allowed here: {allowed})")
        return phrase

    return AfterValidator(check)


def _covering(keys: type[StrEnum]) -> AfterValidator:
    def check(table: Mapping[StrEnum, object]) -> Mapping[StrEnum, object]:
        if missing := [key for key in keys if key not in table]:
            raise ValueError(f"missing: {', '.join(missing)}")
        return table

    return AfterValidator(check)


_SOME = Field(min_length=1)
Plain = Annotated[Text, _allowing()]
AboutThing = Annotated[Text, _allowing("me", "thing")]
PlainPhrases = Annotated[tuple[Plain, ...], _SOME]
Phrases = Annotated[tuple[Annotated[Text, _allowing("me", "you")], ...], _SOME]
ThingPhrases = Annotated[tuple[AboutThing, ...], _SOME]
SkillPhrases = Annotated[tuple[Annotated[Text, _allowing("skill")], ...], _SOME]


class Dodges(Written):
    """Ways to admit to having no answer."""

    kinds: Annotated[dict[Ask, Phrases], _covering(Ask)]
    yes_or_no: Phrases
    anything: Phrases
    nearly: Phrases
    """Leads into an answer about something close to what was asked."""


class Echoes(Written):
    """Phrases that repeat the player's own words as ``{thing}``."""

    name: ThingPhrases
    name_recalled: ThingPhrases
    words_recalled: ThingPhrases
    answer: ThingPhrases
    facts: Annotated[dict[FactKind, ThingPhrases], _covering(FactKind)]


class Recall(Written):
    """A question about something the player mentioned earlier."""

    lines: Annotated[dict[AboutThing, AboutThing], _SOME]
    """Each line, with its example reply."""
    why_ja: Plain
    why_en: Plain


class StandIn(Written):
    """What to say where no scene is left for a position."""

    line: Annotated[Text, _allowing("me")]
    example: Annotated[Text, _allowing("me")]
    why_ja: Plain
    why_en: Plain


class TurnComments(Written):
    """Each phrase is one sentence. A comment is a first half followed by a second."""

    strengths: Annotated[dict[Skill, PlainPhrases], _covering(Skill)]
    no_strength: PlainPhrases
    improvements: Annotated[dict[Skill, PlainPhrases], _covering(Skill)]
    no_improvement: PlainPhrases
    flaws: Annotated[dict[Flaw, PlainPhrases], _covering(Flaw)]


class RunComments(Written):
    skills: Annotated[dict[Skill, Plain], _covering(Skill)]
    """What the character calls each skill: the value of ``{skill}``."""
    high: SkillPhrases
    middling: SkillPhrases
    no_strength: PlainPhrases
    improvement: SkillPhrases
    no_improvement: PlainPhrases


class Phrasebook(Written):
    honorific: Annotated[str, _allowing()]
    """What follows the player's name."""
    pleased_at: Annotated[int, Field(ge=0, le=100)]
    """The quality of reply that it takes to please this character."""
    reactions: Annotated[dict[Occasion, Phrases], _covering(Occasion)]
    echoes: Echoes
    dodges: Dodges
    transitions: Annotated[dict[Transition, Phrases], _covering(Transition)]
    recalls: Annotated[dict[FactKind, Recall], _covering(FactKind)]
    stand_ins: Annotated[dict[Position, StandIn], _covering(Position)]
    turn_comments: TurnComments
    run_comments: RunComments
