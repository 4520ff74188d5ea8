"""What a secret claims, and of whom."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from convdash.japanese.sentences import split_sentences
from convdash.japanese.tokens import tokenize
from manuscripts.bible.entries import Secret
from manuscripts.judges.leaks.ideas import Idea, read_ideas

_LONGEST_TOPIC = 4


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    subject: Idea | None
    """The person or thing that a passage must be about to tell it."""
    terms: tuple[Idea, ...]
    """What is said of the subject, each notion once."""


def read_claims(secret: Secret, people: Mapping[str, str]) -> Iterator[Claim]:
    """One for each sentence. A sentence with no subject is about whoever the secret belongs to."""
    owner = next((it for it in read_ideas(tokenize(secret.about), people) if it.is_person), None)
    for start, end in split_sentences(secret.content):
        text = secret.content[start:end]
        ideas = list(read_ideas(tokenize(text), people))
        subject = _subject(ideas) or owner
        terms: list[Idea] = []
        for idea in ideas:
            if not any(_repeats(idea, other) for other in (*terms, subject) if other):
                terms.append(idea)
        if terms:
            yield Claim(text, subject, tuple(terms))


def _subject(ideas: list[Idea]) -> Idea | None:
    """A person who is the topic, the answer (盗んだのは蓮だ) or the doer; else the thing that is the topic."""
    topic = next((idea for idea in ideas[:_LONGEST_TOPIC] if idea.role in ("は", "に", "が")), None)
    if topic and topic.role != "は":
        topic = next((idea for idea in ideas[:_LONGEST_TOPIC] if idea.role == "は"), None)
    people = [
        idea for role in ("は", "だ", "で", "が") for idea in ideas if idea.is_person and idea.role == role
    ]
    return people[0] if people else topic


def _repeats(idea: Idea, other: Idea) -> bool:
    return idea.word == other.word or (bool(idea.notions) and idea.notions == other.notions)
