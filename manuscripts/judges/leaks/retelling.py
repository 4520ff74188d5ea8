"""An episode as ideas: where each occurs, which are no news, and whom a sentence is about."""

from collections import defaultdict
from functools import cached_property

from convdash.japanese.tokens import tokenize
from manuscripts.judges.case import Case
from manuscripts.judges.leaks.ideas import Idea, read_ideas
from manuscripts.judges.leaks.likeness import Vocabulary
from manuscripts.judges.leaks.stance import cue
from manuscripts.judges.story.cast import cast_of
from manuscripts.text.analysis import Voice

_MOST_WORDS = 200
"""Of one sentence, whose ideas are compared in pairs."""
_FREQUENT = 4
_REACH, _LOOSE_REACH = 3, 10
"""Sentences across which a subject may go unnamed."""
_OBLIQUE = ("を", "へ", "と", "から", "に")


class Retelling:
    def __init__(self, case: Case) -> None:
        bible, cast = case.bible, cast_of(case.bible)
        self.text = case.episode.prose.text
        self.sentences = case.episode.analysis.sentences
        self.narrator = cast.narrator
        self.people = {spelling: name for spelling, name in cast.people.items() if name}
        self.ideas = [list(read_ideas(it.tokens[:_MOST_WORDS], self.people)) for it in self.sentences]
        self._sentence_of = {idea: index for index, ideas in enumerate(self.ideas) for idea in ideas}
        self.places: defaultdict[str, set[int]] = defaultdict(set)
        for idea, index in self._sentence_of.items():
            self.places[idea.word].add(index)
        self.echoing = Vocabulary(self._sentence_of).echoing
        public = [secret.content for secret in bible.secrets if not secret.is_kept_in(case.episode.number)]
        public += [name for it in bible.settings for name in it.names]
        public += [word for thread in bible.threads for word in thread.keywords]
        self.public = {idea.word for text in public for idea in read_ideas(tokenize(text), self.people)}
        """The words of places' and threads' names, and of secrets that are already out."""

    def lacks(self, subject: Idea) -> bool:
        return subject.is_person and subject.word != self.narrator and not self.places[subject.word]

    def naming(self, subject: Idea, names: tuple[str, ...]) -> set[int]:
        """The sentences that name a subject, or the object of the thread that it belongs to."""
        if subject.is_person and not names:
            return self.places[subject.word] | (self._confessions if subject.word == self.narrator else set())
        names = (*names, subject.word)
        found = {index for index, it in enumerate(self.sentences) if any(name in it.text for name in names)}
        return found | self.places[subject.word]

    @cached_property
    def _confessions(self) -> set[int]:
        told = ((index, it) for index, it in enumerate(self.sentences) if it.voice is Voice.NARRATION)
        return {index for index, it in told if cue("first_person").search(it.text)}

    def is_frequent(self, term: Idea) -> bool:
        return len(self.places[term.word]) >= max(_FREQUENT, len(self.sentences) // 40)

    def is_predicate(self, idea: Idea) -> bool:
        """Not a modifier, as 死んだ is in 死んだ猫."""
        following = [it for it in self.ideas[self._sentence_of[idea]] if it.start > idea.start]
        if idea.role == "だ" or any(it.is_person and it.role == "だ" for it in following):
            return True
        between = self.text[idea.end : following[0].start] if following else "、"
        return not idea.role and any(mark in between for mark in ("、", "こと", "の", "と"))

    def is_about(self, subject: Idea, index: int, told: list[Idea], *, loosely: bool) -> bool:
        """``loosely`` is for a disclosure, which likes to call its subject この男 or nothing at all."""
        own = self.ideas[index]
        before = self._within(index - (_LOOSE_REACH if loosely else _REACH), index)
        if not subject.is_person:
            words = self.echoing(subject)
            return any(it.word in words and it not in told for it in own + before[-_REACH:])
        if named := [idea for idea in own if idea.word == subject.word]:
            # The に of 蓮に殺された marks the doer.
            is_passive = any(idea.is_passive for idea in told)
            return any(idea.role not in _OBLIQUE or (idea.role == "に" and is_passive) for idea in named)
        said = self.sentences[index].text
        if self.sentences[index].voice is Voice.NARRATION:
            if subject.word == self.narrator and cue("first_person").search(said):
                return True
        elif cue("first_person").search(said) or cue("second_person").search(said):
            beside = before + self._within(index + 1, index + 2)
            return any(idea.word == subject.word for idea in beside)
        start, told_of = min(idea.start for idea in told), {idea.word for idea in told}
        others = [it for it in own if it.is_person and it.word not in told_of]
        if any(
            it.role in ("が", "だ", "こそ") or (it.role == "は" and it.start < start and not loosely)
            for it in others
        ):
            return False
        named_before = [idea.word for idea in before if idea.is_person and idea.word not in told_of]
        return subject.word in (named_before if loosely else named_before[-1:])

    def _within(self, start: int, stop: int) -> list[Idea]:
        return [idea for ideas in self.ideas[max(0, start) : stop] for idea in ideas]
