"""Weighing how much of a claim a passage tells."""

from typing import NamedTuple

from convdash.japanese.sentences import Span
from manuscripts.judges.leaks.claims import Claim
from manuscripts.judges.leaks.ideas import Idea, thesaurus
from manuscripts.judges.leaks.likeness import CLOSE, FAINT, SAME
from manuscripts.judges.leaks.reporting import is_within
from manuscripts.judges.leaks.retelling import Retelling
from manuscripts.judges.leaks.stance import cue
from manuscripts.text.analysis import Voice

_ENOUGH, _WITH_A_DISCLOSURE, _IN_AN_ASIDE = 3.0, 1.4, 2.0
_LONGEST_ASIDE, _MANY_IDEAS = 70, 5
_EVERYDAY = frozenset({"dead", "parent", "sibling", "spouse"})
"""Notions that any story is full of."""
_TELLING, _PLAIN, _FAMILIAR = 1.5, 1.0, 0.5
"""What a term weighs: the stuff of secrets, any other word, and one that the work uses anyway."""
_DISCLOSED, _STATED, _CONFIDED, _EXPLAINED, _SPREAD = 2.0, 1.5, 1.0, 0.5, -0.5
"""What the manner of a passage adds. The last is for each sentence after the first."""
_LEAST_SHARE, _MOST, _NEARLY_ALL = 1 / 3, 0.5, 0.8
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
        self.words = {term: episode.echoing(term) for term in claim.terms}
        places = {index for words in self.words.values() for word in words for index in episode.places[word]}
        self.echoes = {index: found for index in places if (found := self._echoes_in(index))}
        """By sentence."""

    def _weight(self, term: Idea) -> float:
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
                    weight = _FAMILIAR if _is_another(term, idea, ideas) else self.weights[term]
                    echoes.append(Echo(term, idea, likeness * weight, likeness))
        return echoes

    def tells(self, passage: range) -> bool:
        return self._weigh(passage) >= _ENOUGH or (len(passage) == 1 and self._is_given_away(passage))

    def _is_given_away(self, passage: range) -> bool:
        """A scene uses a secret's own words. A narrator who gives it away stops, and finds others."""
        [index], subject = passage, self.claim.subject
        sentence, echoes, manner = (
            self.episode.sentences[index],
            _best(self.echoes[index]),
            self._manner(passage),
        )
        is_an_aside = sentence.voice is Voice.NARRATION and bool(cue("aside").search(sentence.text))
        reworded = [it for it in echoes if it.idea.word != it.term.word]
        if not reworded or len(sentence.text) > _LONGEST_ASIDE:
            return False
        if subject and not self.episode.is_in_view(subject, passage, [it.idea for it in echoes]):
            return False
        weight = sum(it.weight for it in echoes)
        if manner >= _DISCLOSED:
            # それが最後になるとは知らなかった is a hook, and too short to tell anything.
            says_much = len(self.episode.ideas[index]) >= _MANY_IDEAS and bool(subject and subject.is_person)
            return weight >= _WITH_A_DISCLOSURE if len(echoes) > 1 else says_much and weight >= _PLAIN
        if len(echoes) < 2:
            return False
        share = weight / sum(self.weights.values())
        if is_an_aside or manner >= _CONFIDED:
            return weight >= _IN_AN_ASIDE and share >= _LEAST_SHARE and any(map(self._is_its_point, echoes))
        close = [it for it in reworded if it.likeness >= CLOSE and not it.term.notions & _EVERYDAY]
        has_its_heart = len(close) > 1 and any(
            it.weight == _TELLING and self.episode.is_predicate(it.idea) for it in close
        )
        return share >= _MOST if len(close) > 2 else has_its_heart and share >= _LEAST_SHARE

    def _is_its_point(self, echo: Echo) -> bool:
        """Japanese says it last. What comes before, and any death in it, is often the story's known past."""
        is_telling = self.weights[echo.term] == _TELLING and "dead" not in echo.term.notions
        return echo.likeness > FAINT and (is_telling or echo.term in self.claim.terms[-2:])

    def _weigh(self, passage: range) -> float:
        found = [echo for index in passage for echo in self.echoes.get(index, ()) if echo.likeness > FAINT]
        if not found:
            return 0
        echoes, manner, subject = _best(found), self._manner(passage), self.claim.subject
        told = [echo.idea for echo in echoes]
        if subject and not self.episode.is_about(subject, passage, told, loosely=manner >= _DISCLOSED):
            return 0
        weight = sum(echo.weight for echo in echoes)
        share = weight / sum(self.weights.values())
        telling = [echo for echo in found if echo.weight == _TELLING]
        asserted = [echo for echo in telling if self.episode.is_predicate(echo.idea)]
        roles = self._roles_in(passage)
        if len(echoes) == 1 and subject and not roles:
            is_told = False
        elif manner >= _DISCLOSED:
            is_told = bool(asserted) or (len(echoes) > 1 and weight >= (_TELLING if roles else 2 * _PLAIN))
        elif _TELLING in self.weights.values():
            # Without the heart of a secret, its other words are only the work's furniture.
            is_told = share >= _LEAST_SHARE and bool(asserted or (telling and manner))
        else:
            is_told = share >= _LEAST_SHARE and echoes[0].weight >= _PLAIN and manner > 0
        # A short secret has few terms to add up, so stating nearly all of it counts too.
        if asserted and (share >= _NEARLY_ALL or _ties_two_people(asserted, told)):
            manner = max(manner, _STATED)
        return is_told * (weight + manner + _SPREAD * (len(passage) - 1))

    def _roles_in(self, passage: range) -> set[str]:
        """The subject's, wherever the passage names it."""
        ideas, subject = self.episode.ideas, self.claim.subject
        return {it.role for index in passage for it in ideas[index] if subject and it.word == subject.word}

    def _manner(self, passage: range) -> float:
        texts, roles = [self.episode.sentences[index].text for index in passage], self._roles_in(passage)

        def has(name: str) -> bool:
            return any(map(cue(name).search, texts))

        is_the_answer = "こそ" in roles or ("だ" in roles and any("のは" in text for text in texts))
        # In 蓮はそのことを知らなかった, the news is about someone other than 蓮.
        if is_the_answer or has("disclosure") or (has("irony") and roles != {"は"}):
            return _DISCLOSED
        return _CONFIDED if has("confidence") else _EXPLAINED * has("explanation")


def _ties_two_people(asserted: list[Echo], told: list[Idea]) -> bool:
    is_kin = any(echo.term.notions & thesaurus().kin for echo in asserted)
    return is_kin and any(idea.is_person and idea.role in ("の", "と") for idea in told)


def _is_another(term: Idea, idea: Idea, ideas: list[Idea]) -> bool:
    """彼は父だ and 父は彼だ say who the father is, and 彼は父を呼んだ speaks of someone else."""
    if term.role != "だ" or idea.role in ("", "だ"):
        return False
    is_equated = idea.role in ("は", "が") and any(
        it.role in ("だ", "で") and it.start > idea.start for it in ideas
    )
    return not is_equated if term.notions & thesaurus().kin else idea.role in _OBJECTS


def _best(echoes: list[Echo]) -> list[Echo]:
    """The heaviest first, with no term or word counted twice."""
    best: list[Echo] = []
    for echo in sorted(echoes, key=lambda echo: -echo.weight):
        if all(echo.term != other.term and echo.idea != other.idea for other in best):
            best.append(echo)
    return best
