"""The word lists and patterns in the data folder."""

import re
from functools import cache
from importlib.resources import files
from typing import Annotated

import yaml
from pydantic import BeforeValidator

from game.partner.phrasebook import Ask, FactKind, Occasion
from game.partner.script import Written

Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: re.compile(text, re.VERBOSE))]
Words = Annotated[frozenset[str], BeforeValidator(str.split)]


class Frame(Written):
    """The words on either side of a noun phrase that give it a role."""

    before: Pattern = re.compile("")
    after: Pattern = re.compile("")
    only: Pattern = re.compile("")
    """What the phrase itself must contain."""


class QuestionPatterns(Written):
    kinds: dict[Ask, Pattern]
    not_asking: Pattern
    ending: Pattern
    soft_ending: Pattern
    asking_to_be_told: Pattern
    wondering: Pattern
    hedge: Pattern
    rhetorical: Pattern
    backchannel: Pattern
    you: Pattern
    handing_back: Pattern
    pointing: Pattern
    mine: Pattern
    taste: Pattern
    trailing_off: Pattern
    past: Pattern
    implied_words: dict[str, Pattern]
    ambiguous_words: Words
    things: Words
    habitual: Pattern
    identifying: Pattern
    any_amount: Pattern
    offering: Pattern
    intents: dict[Occasion, Pattern]


class FactPatterns(Written):
    frames: dict[FactKind, tuple[Frame, ...]]
    answers: tuple[Frame, ...]
    assertion: Pattern
    reflecting: Pattern
    errands: Pattern
    prompts: dict[FactKind, Pattern]
    asked_for: dict[FactKind, Pattern]
    subjects: dict[FactKind, str]


class NamePatterns(Written):
    announced: Pattern
    implied: Pattern
    preamble: Pattern
    honorific: Pattern
    unmistakable: Pattern
    introducing: Pattern
    not_a_name: Pattern


class Lexicon(Written):
    empty_words: Words
    weak_cues: Words
    framing_words: Words
    adverbial_nouns: Words
    vague_nouns: Words
    same_as: dict[str, str]
    me: Pattern
    others: Pattern
    animals: Pattern
    unrepeatable: Pattern
    insult: Pattern
    connective: Pattern
    self_starting: Pattern
    negation: Pattern
    questions: QuestionPatterns
    gestures: dict[Occasion, Pattern]
    news: dict[Occasion, Pattern]
    own_news: Pattern
    not_news: Pattern
    facts: FactPatterns
    names: NamePatterns


@cache
def lexicon() -> Lexicon:
    sections: dict[str, object] = {}
    for name in ("words", "questions", "gestures", "facts", "names"):
        sections |= yaml.safe_load((files(__package__) / "data" / f"{name}.yaml").read_text(encoding="utf-8"))
    return Lexicon.model_validate(sections)
