"""Where an episode echoes a claim, and how much of it."""

from typing import NamedTuple

from convdash.japanese.sentences import Span
from manuscripts.judges.leaks.claims import Claim
from manuscripts.judges.leaks.ideas import Idea, thesaurus
from manuscripts.judges.leaks.likeness import CLOSE, FAINT, SAME
from manuscripts.judges.leaks.reporting import is_within
from manuscripts.judges.leaks.retelling import Retelling
from manuscripts.judges.leaks.stance import cue

_TELLING, _PLAIN, _FAMILIAR = 1.5, 1.0, 0.5
"""What a term weighs: the stuff of secrets, any other word, and one that the work uses anyway."""
_MOST, _NEARLY_ALL = 0.5, 0.75
_SEXES = frozenset({"male", "female"})
_OBJECTS = ("を", "に", "と", "へ", "から")


class Echo(NamedTuple):
    """A term of the claim, where a sentence has it."""

    term: Idea
    idea: Idea
    weight: float
    likeness: float


class Evidence:
    def __init__(self, claim: Claim, episode: Retelling, allowed: list[Span]) -> None:
        self.claim, self.episode, self.allowed = claim, episode, allowed
        self.weights = {term: self._weight(term) for term in claim.terms}
        self.has_a_heart = _TELLING in self.weights.values()
        self.anchors = episode.naming(claim.subject or claim.terms[0], claim.names)
        """The sentences that name its subject."""
        self.words = {term: episode.echoing(term) for term in claim.terms}
        places = {index for words in self.words.values() for word in words for index in episode.places[word]}
        self.echoes = {index: found for index in places if (found := self._echoes_in(index))}
        """By sentence."""
        self.best = {index: _best(found) for index, found in self.echoes.items()}

    def _weight(self, term: Idea) -> float:
        if term.is_person and term.role == "だ" and self.claim.names:
            return _TELLING  # Whoever a payoff names as its answer.
        if term.is_person or term.word in self.episode.public or term.start < self.claim.granted:
            return _FAMILIAR
        if term.notions & thesaurus().telling or (term.notions & thesaurus().kin and term.role == "だ"):
            return _TELLING
        return _FAMILIAR if self.episode.is_frequent(term) else _PLAIN

    def _echoes_in(self, index: int) -> list[Echo]:
        """None at all where the sentence doubts or denies what it says."""
        text, ideas, subject = (
            self.episode.sentences[index].text,
            self.episode.ideas[index],
            self.claim.subject,
        )
        own = [idea for idea in ideas if subject and idea.word == subject.word]
        if cue("hedge").search(text) or cue("unknown").search(text) or any(it.is_denied for it in own):
            return []
        echoes = []
        for idea in ideas:
            for term, words in self.words.items():
                if idea in own or not (likeness := words.get(idea.word)):
                    continue
                is_done_to = (
                    idea.is_passive and not term.is_passive and any(it.role in ("は", "が") for it in own)
                )
                if (
                    likeness == SAME
                    and self.weights[term] == _TELLING
                    and (term.is_denied != idea.is_denied or is_done_to)
                ):
                    return []
                if term.is_denied == idea.is_denied and not is_within(
                    Span(idea.start, idea.end), self.allowed
                ):
                    likeness = FAINT if _is_other_kin(term, idea) else likeness
                    weight = _FAMILIAR if _is_another(term, idea, ideas) else self.weights[term]
                    echoes.append(Echo(term, idea, likeness * weight, likeness))
        return echoes

    def share(self, echoes: list[Echo]) -> float:
        return sum(it.weight for it in echoes) / sum(self.weights.values())

    def is_telling(self, term: Idea) -> bool:
        return self.weights[term] == _TELLING

    def is_its_point(self, echo: Echo) -> bool:
        """Japanese says it last. What comes before, and any death in it, is often the story's known past."""
        is_telling = self.is_telling(echo.term) and "dead" not in echo.term.notions
        return echo.likeness > FAINT and (is_telling or echo.term in self.claim.terms[-2:])

    def is_of_another(self, index: int) -> bool:
        """Whether the sentence has someone else for its subject."""
        subject, told = self.claim.subject, [it.idea for it in self.best[index]]
        if not (subject and subject.is_person) or self.episode.is_about(subject, index, told, loosely=True):
            return False
        roles = {it.role for it in self.episode.ideas[index] if it.is_person}
        return "こそ" in roles or (index not in self.anchors and not roles.isdisjoint(("は", "が")))

    def is_stated(self, index: int) -> bool:
        """Said outright, which takes no particular manner: 宗助は先代に毒を盛った."""
        echoes, subject = [it for it in self.best[index] if it.likeness > FAINT], self.claim.subject
        told = [it.idea for it in echoes]
        telling = (it for it in self.echoes[index] if it.weight == _TELLING)
        asserted = [it for it in telling if self.episode.is_predicate(it.idea)]
        if not (told and subject):
            return False
        others = [it for it in self.claim.terms if it.is_person]
        if others and any(it.term.notions & thesaurus().kin for it in asserted):
            return self._ties(subject, others, index, told)
        if not self.episode.is_about(subject, index, told, loosely=False):
            return False
        if self.share(echoes) >= _NEARLY_ALL:
            return len(echoes) > 2 or bool(asserted and index in self.anchors)
        return bool(asserted) and len(echoes) > 1 and self.share(echoes) >= _MOST

    def _ties(self, subject: Idea, others: list[Idea], index: int, told: list[Idea]) -> bool:
        """ノアはレオンの弟だ, or a bare 我が子だった just after a sentence on the two of them."""
        if any(idea.is_person and idea.role in ("の", "と") for idea in told):
            return self.episode.is_about(subject, index, told, loosely=False)
        is_bare = not any(it.is_person or it.role == "の" for it in self.episode.ideas[index])
        return is_bare and all(index - 1 in self.episode.places[it.word] for it in (subject, *others))

    def is_slight(self, index: int) -> bool:
        """One shared kanji tells nothing, however knowingly it is said. Nor do the story's own names."""
        echoes, public = self.best[index], self.episode.public
        is_known = all(it.term.is_person or {it.term.word, it.idea.word} & public for it in echoes)
        return is_known or sum(it.weight for it in echoes) < CLOSE * _PLAIN

    def is_of_a_thing(self, index: int) -> bool:
        """屋根が傷んで、建て替えが決まった names nobody, and so tells nobody's secret."""
        subject, ideas = self.claim.subject, self.episode.ideas[index]
        if not (subject and subject.is_person) or index in self.anchors or any(it.is_person for it in ideas):
            return False
        is_echoed = any(it.idea == ideas[0] for it in self.echoes[index])
        is_pointed_at = cue("epithet").search(self.episode.sentences[index].text)
        return ideas[0].role == "が" and not (is_echoed or is_pointed_at)


def _best(echoes: list[Echo]) -> list[Echo]:
    """The heaviest first, with no term or word counted twice."""
    best: list[Echo] = []
    for echo in sorted(echoes, key=lambda echo: -echo.weight):
        if all(echo.term != other.term and echo.idea != other.idea for other in best):
            best.append(echo)
    return best


def _is_other_kin(term: Idea, idea: Idea) -> bool:
    """父 and 息子 tell the same tie where it is the secret, and are two people where it is not."""
    kin = thesaurus().kin
    if term.word == idea.word or not term.notions & idea.notions & kin:
        return False
    return term.role != "だ" or (term.notions & idea.notions <= _SEXES and not term.notions <= _SEXES)


def _is_another(term: Idea, idea: Idea, ideas: list[Idea]) -> bool:
    """彼は父だ and 父は彼だ say who the father is, and 彼は父を呼んだ speaks of someone else."""
    if term.role != "だ" or idea.role in ("", "だ") or idea.word.startswith("同じ"):
        return False
    if term.is_person:
        return idea.role not in ("が", "こそ")
    is_equated = idea.role in ("は", "が") and any(
        it.role in ("だ", "で") and it.start > idea.start for it in ideas
    )
    return not is_equated if term.notions & thesaurus().kin else idea.role in _OBJECTS
