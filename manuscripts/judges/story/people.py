"""Who the words of a sentence stand for: names, aliases, kin, pronouns and strangers."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from convdash.japanese.tokens import Token
from manuscripts.judges.story.cast import Cast
from manuscripts.judges.story.lexicon import cue, meaning, words
from manuscripts.judges.story.mentions import Mentions
from manuscripts.judges.story.spots import is_nominal
from manuscripts.text.analysis import Analysis, Sentence, Voice

UNSETTLED = SPEAKER, LISTENER = "\0speaker", "\0listener"
"""Stand in for a name until it is known who is speaking."""
_EITHER = "人"
_SENTENCES_BACK = 8
_MOST_IN_MIND = 12
_LONGEST_EPITHET = 8


class Person(NamedTuple):
    start: int
    end: int
    name: str
    """Empty for someone whom we cannot name."""
    particle: str = ""
    sure: bool = True

    @property
    def is_subject(self) -> bool:
        return self.particle in ("は", "が", "も")


def _end_of_name(sentence: Sentence, index: int) -> int:
    """Where a name that opens at a word ends; 0 where Sudachi saw one inside a compound such as 鐘守."""
    tokens = sentence.tokens
    if cue("number").fullmatch(tokens[index].surface):
        return 0
    if index and is_nominal(tokens[index - 1]) and tokens[index - 1].pos[2] not in ("副詞可能", "地名"):
        return 0
    last = index + (
        tokens[index].pos[3] == "姓" and any(it.pos[3] == "名" for it in tokens[index + 1 : index + 2])
    )
    runs_on = any(is_nominal(it) for it in tokens[last + 1 : last + 2])
    is_titled = cue("title").match(sentence.text, tokens[last].end - sentence.start)
    return tokens[last].end if is_titled or not runs_on else 0


class People:
    def __init__(self, analysis: Analysis, cast: Cast) -> None:
        self.analysis, self.cast = analysis, cast
        self.mentions = Mentions(analysis, cast.people)
        self._found: dict[int, list[Person]] = {}
        self._resolved: dict[int, list[Person]] = {}

    @cached_property
    def viewpoint(self) -> str:
        """Whose 弟 a bare 弟 in narration is."""
        named = Counter(it.name for it in self.mentions.all if it.spot.is_narrated and it.name)
        return self.cast.narrator or max(named, key=named.__getitem__, default="")

    @cached_property
    def _titled(self) -> dict[str, str]:
        """Who 先輩 is, where only one person is called 桐生先輩."""
        holders = defaultdict(set)
        for spot, name in self.mentions.all:
            if name != self.cast.narrator and (title := spot.precedes("lone_title")):
                holders[title[0]].add(name)
        return {title: names.pop() for title, names in holders.items() if len(names) == 1}

    def index_of(self, sentence: Sentence) -> int:
        return bisect_left(self.analysis.sentences, sentence.start, key=lambda it: it.start)

    def leading_to(self, sentence: Sentence, count: int = _SENTENCES_BACK) -> list[Sentence]:
        """The sentences before it in its scene, the nearest first."""
        index = self.index_of(sentence)
        before = self.analysis.sentences[max(0, index - count) : index]
        return [it for it in reversed(before) if it.scene == sentence.scene]

    def in_sentence(self, sentence: Sentence) -> list[Person]:
        if sentence.start not in self._resolved:
            places = range(len(self._nouns(sentence)))
            self._resolved[sentence.start] = [self._resolve(sentence, index) for index in places]
        return self._resolved[sentence.start]

    def last_in(self, sentence: Sentence) -> list[Person]:
        """For looking over many sentences, one of which may never end."""
        return self.in_sentence(sentence)[-_MOST_IN_MIND:]

    def _nouns(self, sentence: Sentence) -> list[Person]:
        if sentence.start not in self._found:
            found = list(self._find(sentence))
            for index in reversed(range(len(found) - 1)):
                if found[index].particle == "と" and found[index + 1].start == found[index].end + 1:
                    found[index] = found[index]._replace(particle=found[index + 1].particle)
            self._found[sentence.start] = found
        return self._found[sentence.start]

    def _find(self, sentence: Sentence) -> Iterator[Person]:
        named = self.mentions.between(sentence.start, sentence.end)[::-1]
        position = 0
        for index, token in enumerate(sentence.tokens):
            if named and named[-1].spot.start < token.end:
                spot, name = named.pop()
                person: Person | None = Person(spot.start, spot.end, name)
            else:
                person = self._unlisted(sentence, index) if position <= token.start else None
            if person and position <= person.start:
                person = self._with_its_tail(person)
                position = person.end
                yield person

    def _unlisted(self, sentence: Sentence, index: int) -> Person | None:
        token, text = sentence.tokens[index], self.analysis.prose.text
        if token.pos[2] == "人名" and (end := _end_of_name(sentence, index)):
            return Person(token.start, end, text[token.start : end])
        if token.pos[0] == "代名詞":
            name = self._name_of(token, sentence)
            return None if name is None else Person(token.start, token.end, name)
        pointed_at = text[token.start - 2 : token.end]
        if sentence.voice is Voice.NARRATION and meaning("third_persons", pointed_at) and token.start > 1:
            return Person(token.start, token.end, pointed_at)
        is_alone = not index or not is_nominal(sentence.tokens[index - 1])
        if is_alone and token.surface in self._titled and text[token.start - 1 : token.start] != "の":
            return Person(token.start, token.end, self._titled[token.surface], sure=False)
        if is_nominal(token) and (found := cue("person").match(text, token.start)):
            return Person(token.start, found.end(), self._kin(token.start, found[0], sentence))
        return None

    def _with_its_tail(self, person: Person) -> Person:
        """Its title and particle. 奈緒たち is no one person, and 僕、 is as good as 僕は."""
        text = self.analysis.prose.text
        if not (tail := cue("person_tail").match(text, person.end)):
            return person
        is_a_topic = person.name in UNSETTLED and text.startswith("、", tail.end("title"))
        particle = "は" if is_a_topic else tail["particle"] or ""
        name = "" if tail["many"] else person.name
        return person._replace(end=tail.end("title"), name=name, particle=particle)

    def _name_of(self, token: Token, sentence: Sentence) -> str | None:
        """None for a pronoun that is no person's, such as それ."""
        if meaning("third_persons", token.surface):
            return token.surface
        if meaning("first_persons", token.surface):
            return self.cast.narrator if sentence.voice is Voice.NARRATION else SPEAKER
        if token.surface in words("second_persons"):
            return LISTENER
        return "" if token.surface in words("other_persons") else None

    def _kin(self, start: int, word: str, sentence: Sentence) -> str:
        role = meaning("roles", word)
        before = self.analysis.prose.text[max(0, start - _LONGEST_EPITHET) : start]
        is_possessed = before.endswith("の") and (word == "娘" or not cue("describes_kin").search(before))
        if not role or is_possessed or sentence.voice is not Voice.NARRATION:
            return ""
        unlisted = role if self.cast.narrator and role in words("only_one") else ""
        return self.cast.kin_of(self.viewpoint, role) or unlisted or self._only_holder(role)

    def _only_holder(self, role: str) -> str:
        """弟子 from her master's side, in a scene that is seen from hers."""
        holders = {self.cast.kin_of(name, role) for name in self.cast.ties} - {""}
        return holders.pop() if len(holders) == 1 and role in words("seen_from_the_other_side") else ""

    def _resolve(self, sentence: Sentence, index: int) -> Person:
        """彼 is the last one named who may be a man, a subject sooner than anyone else."""
        person = self._nouns(sentence)[index]
        gender = meaning("third_persons", person.name)
        if not gender:
            return person
        own = self._nouns(sentence)[max(0, index - _MOST_IN_MIND) : index]
        earlier = [self._nouns(it) for it in self.leading_to(sentence) if it.voice is Voice.NARRATION]
        for people in (own, *earlier) if sentence.voice is Voice.NARRATION else ():
            names = [
                it.name
                for it in sorted(people[-_MOST_IN_MIND:], key=lambda it: not it.is_subject)
                if not meaning("third_persons", it.name)
                and it.name not in (self.cast.narrator or None, LISTENER)
                and gender in (self.cast.genders.get(it.name, gender), _EITHER)
            ]
            if names:
                is_close = any(people is it for it in (own, *earlier[:2]))
                is_plain = is_close and len(set(names)) == 1 and names[0] in self.cast.genders
                return person._replace(name=names[0], sure=is_plain)
        return person._replace(name="", sure=False)
