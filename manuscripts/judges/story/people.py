"""Who the words of a sentence stand for: names, aliases, kin, pronouns and strangers."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from convdash.japanese.tokens import Token
from manuscripts.judges.story.cast import Cast
from manuscripts.judges.story.lexicon import cue, meaning, words
from manuscripts.judges.story.mentions import Mentions
from manuscripts.judges.story.spots import is_nominal
from manuscripts.text.analysis import Analysis, Sentence, Voice

SPEAKER, LISTENER = "\0speaker", "\0listener"
"""Stand in for a name until it is known who is speaking."""
_SENTENCES_BACK = 8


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


def unlisted_name(sentence: Sentence, index: int) -> int:
    """Where a name that opens at a word ends; 0 where Sudachi saw one inside a compound such as 鐘守."""
    tokens = sentence.tokens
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

    def index_of(self, sentence: Sentence) -> int:
        return bisect_left(self.analysis.sentences, sentence.start, key=lambda it: it.start)

    def leading_to(self, sentence: Sentence, count: int = _SENTENCES_BACK) -> list[Sentence]:
        """The sentences before it in its scene, the nearest first."""
        index = self.index_of(sentence)
        before = self.analysis.sentences[max(0, index - count) : index]
        return [it for it in reversed(before) if it.scene == sentence.scene]

    def in_sentence(self, sentence: Sentence) -> list[Person]:
        if sentence.start not in self._resolved:
            self._resolved[sentence.start] = [self._resolve(it, sentence) for it in self._nouns(sentence)]
        return self._resolved[sentence.start]

    def _nouns(self, sentence: Sentence) -> list[Person]:
        if sentence.start not in self._found:
            found = list(self._find(sentence))
            for index in reversed(range(len(found) - 1)):
                if found[index].particle == "と" and found[index + 1].start == found[index].end + 1:
                    found[index] = found[index]._replace(particle=found[index + 1].particle)
            self._found[sentence.start] = found
        return self._found[sentence.start]

    def _find(self, sentence: Sentence) -> Iterator[Person]:
        named = {it.spot.start: it for it in self.mentions.between(sentence.start, sentence.end)}
        text, position, humans = self.analysis.prose.text, 0, cue("person")
        for index, token in enumerate(sentence.tokens):
            if token.end <= position:
                continue
            start = next((at for at in range(token.start, token.end) if at in named), None) if named else None
            if start is not None:
                end, name = named[start].spot.end, named[start].name
            elif token.pos[2] == "人名" and (end := unlisted_name(sentence, index)):
                start, name = token.start, text[token.start : end]
            elif token.pos[0] == "代名詞":
                start, end, name = token.start, token.end, self._name_of(token, sentence)
                if name is None:
                    continue
            elif token.pos[0] in ("名詞", "接頭辞", "接尾辞") and (found := humans.match(text, token.start)):
                start, end, name = token.start, found.end(), self._kin(token.start, found[0], sentence)
            else:
                continue
            tail = cue("person_tail").match(text, end)
            position = tail.end("title") if tail else end
            is_many = bool(tail and tail["many"])
            is_a_topic = name in (SPEAKER, LISTENER) and text[position : position + 1] == "、"
            particle = "は" if is_a_topic else (tail and tail["particle"]) or ""
            yield Person(start, position, "" if is_many else name, particle)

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
        is_possessed = self.analysis.prose.text[start - 1 : start] == "の"
        if not role or is_possessed or sentence.voice is not Voice.NARRATION:
            return ""
        unlisted = role if self.cast.narrator and role in words("only_one") else ""
        return self.cast.kin_of(self.viewpoint, role) or unlisted

    def _resolve(self, person: Person, sentence: Sentence) -> Person:
        gender = meaning("third_persons", person.name)
        if not gender:
            return person
        own = [it for it in self._nouns(sentence) if it.start < person.start][-_SENTENCES_BACK:]
        earlier = [self._nouns(it) for it in self.leading_to(sentence) if it.voice is Voice.NARRATION]
        for people in (own, *earlier) if sentence.voice is Voice.NARRATION else ():
            names = [
                it.name
                for it in sorted(people[-_SENTENCES_BACK:], key=lambda it: not it.is_subject)
                if not meaning("third_persons", it.name)
                and it.name not in (self.cast.narrator or None, LISTENER)
                and self.cast.genders.get(it.name, gender) == gender
            ]
            if names:
                is_close = any(people is it for it in (own, *earlier[:2]))
                is_plain = is_close and len(set(names)) == 1 and names[0] in self.cast.genders
                return person._replace(name=names[0], sure=is_plain)
        return person._replace(name="", sure=False)
