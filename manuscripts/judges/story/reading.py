"""An episode read against a cast: who does a thing, whose a thing is, and whether it is only recalled."""

from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

from convdash.japanese.tokens import Token
from manuscripts.judges.story import stance
from manuscripts.judges.story.cast import Cast
from manuscripts.judges.story.company import Company
from manuscripts.judges.story.lexicon import cue, meaning
from manuscripts.judges.story.memories import find_memories
from manuscripts.judges.story.mentions import Mentions
from manuscripts.judges.story.numerals import Quantity, find_quantities
from manuscripts.judges.story.people import People, Person
from manuscripts.judges.story.speakers import Speakers
from manuscripts.judges.story.spots import REACH, Spot, is_nominal, noun_before
from manuscripts.text.analysis import Analysis, Sentence

NOBODY = Person(0, 0, "", sure=False)
_SUBJECT_LASTS = 4


class Reading:
    def __init__(self, analysis: Analysis, cast: Cast) -> None:
        self.analysis, self.cast, self.text = analysis, cast, analysis.prose.text
        self.people = People(analysis, cast)
        self.speakers = Speakers(self.people)
        self.places = Mentions(analysis, cast.places)
        self.company = Company(self.people, self.speakers)
        self.memories = find_memories(analysis)

    @cached_property
    def quantities(self) -> list[tuple[Spot, Quantity]]:
        return list(find_quantities(self.analysis))

    def quantities_between(self, start: int, end: int) -> list[tuple[Spot, Quantity]]:
        first, last = (bisect_left(self.quantities, at, key=lambda it: it[0].start) for at in (start, end))
        return self.quantities[first:last]

    @cached_property
    def _concordance(self) -> dict[str, list[tuple[Sentence, Token]]]:
        places = defaultdict(list)
        for sentence in self.analysis.sentences:
            for token in sentence.tokens:
                places[meaning("synonyms", token.lemma) or token.lemma].append((sentence, token))
        return places

    def occurrences(self, lemma: str) -> list[tuple[Sentence, Token]]:
        return self._concordance.get(lemma, [])

    def is_recalled(self, spot: Spot) -> bool:
        return spot.sentence.start in self.memories

    def happens_now(self, spot: Spot) -> bool:
        return not self.is_recalled(spot) and stance.happens(spot)

    def people_around(self, spot: Spot) -> list[Person]:
        people = self.people.in_sentence(spot.sentence)
        edges = (spot.start - REACH, spot.end + REACH)
        first, last = (bisect_left(people, edge, key=lambda it: it.start) for edge in edges)
        return [self.company.in_speech(it, spot.sentence) for it in people[first:last]]

    def described(self, spot: Spot) -> Person | None:
        """The person whom a spot qualifies, as in 青い目のエリオ and 泳ぎの得意なリッカ."""
        link = spot.precedes("qualifies")
        is_apposed = spot.after[:1] == "、" and spot.follows("role_of") and meaning("roles", spot.words)
        end = spot.end + (link.end() if link else bool(is_apposed))
        person = next((it for it in self.people_around(spot) if it.start == end), None)
        if (
            link
            and spot.is_narrated
            and cue("epithet").match(self.text, end)
            and not (person and person.name)
        ):
            return self.actor(spot._replace(end=spot.start))._replace(sure=False)
        return person

    def possessor(self, spot: Spot) -> Person | None:
        """The X of Xの, past any adjectives; ``NOBODY`` where X is no person."""
        if not (link := spot.follows("possessed")):
            return None
        end = spot.start - len(link[0])
        for person in reversed(self.people_around(spot)):
            if end <= person.end < spot.start and person.particle == "の":
                return person
        noun = noun_before(spot, len(link[0]))
        return NOBODY if noun and not cue("no_owner").fullmatch(noun.words) else None

    def actor(self, spot: Spot) -> Person:
        """The subject of a spot's clause, which Japanese often leaves to an earlier sentence."""
        people = self.people_around(spot)
        before = (it for it in reversed(people) if it.is_subject and it.end <= spot.start)
        subject = next((it for it in before if it.particle == "は" or not self._is_done_with(it, spot)), None)
        if not subject or subject.particle == "は":
            subject = self._head_of_clause(spot, people) or subject
        if subject:
            return subject
        if later := next((it for it in people if it.particle == "は" and it.start >= spot.end), None):
            return later._replace(start=spot.start, end=spot.start, sure=False)
        return self._implied(spot.sentence)._replace(start=spot.start, end=spot.start, sure=False)

    def owner(self, spot: Spot) -> Person:
        """Whose a feature or a belonging is."""
        if person := self.possessor(spot) or (spot.after[:1] in "のを" and self.described(spot)):
            return person
        if spot.follows("pointing") or (spot.precedes("someone_elses") and not spot.precedes("part_of_it")):
            return NOBODY
        actor = self.actor(spot)
        if actor.start == actor.end and (self.follows_a_look(spot) or cue("this_way").search(spot.after)):
            return NOBODY
        others = {it.name for it in self.people_around(spot)} - {actor.name}
        return actor._replace(sure=actor.sure and not others)

    def carries_on(self, spot: Spot, name: str) -> bool:
        """Whether narration goes straight on from a sentence that is about one person alone.

        Not after 奈緒は振り返った, when 青い目が may well be those that she meets.
        """
        before = self.people.leading_to(spot.sentence, 1)
        if not spot.is_narrated or not before or before[0].paragraph != spot.sentence.paragraph:
            return False
        if cue("turning_to_look").search(before[0].text[-REACH:]):
            return False
        return before[0].utterance is None and {it.name for it in self.people.last_in(before[0])} == {name}

    def follows_a_look(self, spot: Spot) -> bool:
        """After 奈緒は写真を見た, what is described is what she saw."""
        narrated = [it for it in self.people.leading_to(spot.sentence, 3) if it.utterance is None]
        return any(
            cue("looking_at").search(it.text[-REACH:]) for it in narrated[: 2 if spot.is_narrated else 1]
        )

    def _head_of_clause(self, spot: Spot, people: list[Person]) -> Person | None:
        """The エリオ of 腕を吊ったエリオ."""
        tokens = [*spot.tokens[-1:], *stance.clause_after(spot)]
        verb = next((at for at, token in enumerate(tokens) if token.pos[0] == "動詞"), None)
        if verb is None or not stance.modifies_a_noun(tokens, verb):
            return None
        head = next(
            (token.start for token in tokens[verb:] if is_nominal(token) or token.pos[0] == "代名詞"), None
        )
        return next((it for it in people if it.start == head), None)

    def _is_done_with(self, person: Person, spot: Spot) -> bool:
        """A subject marked by が ends with its relative clause, or with its "when" or "because"."""
        if person.particle == "が" and cue("ends_a_subject").search(self.text, person.end, spot.start):
            return True
        between = Spot(spot.sentence, person.end, spot.start + 1).tokens
        verbs = (index for index, token in enumerate(between) if token.pos[0] == "動詞")
        return any(stance.modifies_a_noun(between, index) for index in verbs)

    def _implied(self, sentence: Sentence) -> Person:
        if sentence.utterance is not None:
            return self._spoken_of(sentence)
        narrated = [it for it in self.people.leading_to(sentence) if it.utterance is None]
        for earlier in narrated[:_SUBJECT_LASTS]:
            people = self.people.last_in(earlier)
            if (
                people
                and people[-1].name
                and cue("introduces").fullmatch(self.text, people[-1].end, earlier.end)
            ):
                return people[-1]
            if subjects := [it for it in people if it.is_subject]:
                return min(reversed(subjects), key=lambda it: it.particle != "は")
        return NOBODY._replace(name=self.cast.narrator)

    def _spoken_of(self, sentence: Sentence) -> Person:
        """Whoever the talk has just been about, or else the speaker."""
        for earlier in self.people.leading_to(sentence, 3):
            people = self.people.last_in(earlier) if earlier.utterance is not None else []
            if topics := [it for it in people if it.particle in ("は", "が", "を", "って")]:
                return self.company.in_speech(topics[-1], earlier)
        is_a_question = sentence.text.rstrip("」』").endswith(("？", "?", "か"))
        return NOBODY if is_a_question else NOBODY._replace(name=self.company.speaker(sentence).name)
