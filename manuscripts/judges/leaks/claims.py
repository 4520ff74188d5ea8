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
    granted: int
    """Where the part ends that it takes as known: 井戸が涸れたのは, before the reason."""
    names: tuple[str, ...]
    """The keywords of the thread whose payoff it is."""


def read_claims(secret: Secret, people: Mapping[str, str], names: tuple[str, ...]) -> Iterator[Claim]:
    """One for each sentence. A sentence with no subject is about whoever the secret belongs to."""
    owner = next((it for it in read_ideas(tokenize(secret.about), people) if it.is_person), None)
    own = {it.word for name in names for it in read_ideas(tokenize(name), people)}
    for start, end in split_sentences(secret.content):
        text = secret.content[start:end]
        ideas = list(read_ideas(tokenize(text), people))
        thing = next((it for it in ideas if it.word in own and not it.is_person), None)
        subject = thing or _subject(ideas) or owner or _matter(ideas, text)
        terms: list[Idea] = []
        for idea in ideas:
            if idea.role == "だ":
                terms = [term for term in terms if not _repeats(idea, term)]
            if not any(_repeats(idea, other) for other in (*terms, subject) if other):
                terms.append(idea)
        if news := tuple(it for it in terms if it.word not in own):
            yield Claim(text, subject, news, 0 if subject and subject.is_person else text.find("のは"), names)


def _subject(ideas: list[Idea]) -> Idea | None:
    """A person who is the topic, the answer (盗んだのは蓮だ) or the doer. Failing that, the topic."""
    people = (it for role in ("は", "だ", "で", "が") for it in ideas if it.is_person and it.role == role)
    return next(people, None) or next((it for it in ideas[:_LONGEST_TOPIC] if it.role == "は"), None)


def _matter(ideas: list[Idea], text: str) -> Idea | None:
    """The 葉書 of 葉書を送ったのは母だ, without which a passage on 母 tells nothing."""
    return next((it for it in ideas if it.role in ("を", "が") and it.start < text.find("のは")), None)


def _repeats(idea: Idea, other: Idea) -> bool:
    return idea.word == other.word or (bool(idea.notions) and idea.notions <= other.notions)
