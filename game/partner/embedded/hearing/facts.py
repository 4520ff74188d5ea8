"""What the player says about themselves, and which of their words are safe to say back."""

from collections.abc import Sequence
from typing import NamedTuple

from game.partner.embedded.hearing.clauses import Clause, NounPhrase, noun_phrases
from game.partner.embedded.hearing.lexicon import Frame, lexicon
from game.partner.phrasebook import FactKind

LONGEST_ECHO = 12


class Fact(NamedTuple):
    kind: FactKind
    thing: str


def find_facts(statements: Sequence[Clause], *, asked: str) -> list[Fact]:
    """``asked`` is the partner's question, if any: after 出身は？ a bare place name is a home town."""
    patterns = lexicon().facts
    prompted = {kind for kind, prompt in patterns.prompts.items() if prompt.search(asked)}
    return [
        Fact(kind, phrase.text)
        for clause in statements
        if not _is_about_someone_else(clause)
        for phrase in noun_phrases(clause)
        for kind, frames in patterns.frames.items()
        if _fits(phrase, frames + patterns.answers if kind in prompted else frames) and _can_be(kind, phrase)
        if asked or kind is FactKind.PLAN or not _may_be_about_the_partner(clause)
    ]


def find_answer(statements: Sequence[Clause]) -> str:
    """The noun phrase that would answer a question: カレー in やっぱりカレーかな."""
    frames = lexicon().facts.answers
    phrases = (phrase for clause in statements for phrase in noun_phrases(clause))
    return next((phrase.text for phrase in phrases if _fits(phrase, frames)), "")


def _fits(phrase: NounPhrase, frames: Sequence[Frame]) -> bool:
    return any(_stands_in(phrase, frame) for frame in frames) and _is_safe_to_echo(phrase)


def _stands_in(phrase: NounPhrase, frame: Frame) -> bool:
    after = frame.after.match(phrase.after)
    return bool(
        after
        and lexicon().facts.assertion.match(phrase.after, after.end())
        and frame.before.search(phrase.before)
        and frame.only.search(phrase.text)
    )


def _is_safe_to_echo(phrase: NounPhrase) -> bool:
    words = lexicon()
    head = phrase.tokens[-1]
    return (
        len(phrase.text) <= LONGEST_ECHO
        and all(token.known for token in phrase.tokens)
        and phrase.tokens[0].pos[0] != "接尾辞"
        and "形状詞可能" not in head.pos
        and head.lemma not in words.vague_nouns
        and not words.unrepeatable.search(phrase.text)
        and not words.others.search(phrase.text)
    )


def _is_about_someone_else(clause: Clause) -> bool:
    up_to_here = clause.sentence[: clause.sentence.find(clause.text) + len(clause.text)]
    return bool(lexicon().others.search(up_to_here))


def _may_be_about_the_partner(clause: Clause) -> bool:
    words = lexicon()
    return bool(words.facts.reflecting.search(clause.text)) and not words.me.search(clause.sentence)


def _can_be(kind: FactKind, phrase: NounPhrase) -> bool:
    match kind:
        case FactKind.HOME:
            return any("地名" in token.pos for token in phrase.tokens)
        case FactKind.PET:
            return bool(lexicon().animals.search(phrase.text))
        case FactKind.PLAN:
            return not lexicon().facts.errands.search(phrase.text)
        case _:
            return True
