"""People whom the text names and the bible does not."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from convdash.japanese.tokens import Token
from manuscripts.bible.entries import Bible, Character
from manuscripts.judges.story.cast import cast_of
from manuscripts.judges.story.lexicon import cue, words
from manuscripts.judges.story.spots import Spot, is_nominal
from manuscripts.text.analysis import Analysis, Sentence

FEWEST_MENTIONS = 3
_PERSONAL = 0.12
"""The share of a word's uses that must be a person's."""
_LONGEST_NAME = 16
_GAPS = "・＝ \u3000"


class Newcomers:
    def __init__(self, bible: Bible) -> None:
        self.bible, self.cast = bible, cast_of(bible)
        self.uses: Counter[str] = Counter()
        self.personal: Counter[str] = Counter()
        """Uses with a title, or as the subject of something that people do."""
        self.in_dictionary: set[str] = set()
        self.full_names: dict[str, list[str]] = {}

    def read(self, analysis: Analysis) -> None:
        for spot in (it for sentence in analysis.sentences for it in _nouns(sentence)):
            word, tokens = spot.words, spot.tokens
            self.uses[word] += 1
            if len(tokens) == 1 and tokens[0].pos[2] == "人名":
                self.in_dictionary.add(word)
            if [token.pos[3] for token in tokens] == ["姓", "名"]:
                self.full_names[word] = [token.surface for token in tokens]
            elif len(parts := re.split(f"[{_GAPS}]", word)) > 1 and _could_be_a_name(spot):
                self.full_names[word] = parts
            self.personal[word] += _could_be_a_name(spot) and _is_used_of_a_person(spot)

    def characters(self) -> tuple[Character, ...]:
        """The bible's, with any new aliases, and then the new ones."""
        known = {it.name: it for it in self.bible.characters}
        aliases = {name: list(it.aliases) for name, it in known.items()}
        for word in sorted(filter(self._is_a_new_name, self.uses)):
            if owner := self._whose(word):
                aliases.setdefault(owner, []).extend({word} - {owner})
        return tuple(
            replace(known.get(name) or Character(name=name), aliases=tuple(own))
            for name, own in aliases.items()
        )

    def _is_a_new_name(self, word: str) -> bool:
        if self.uses[word] < FEWEST_MENTIONS or word in self.cast.people or word in self.cast.places:
            return False
        enough = max(1 if word in self.in_dictionary else 2, _PERSONAL * self.uses[word])
        return self.personal[word] >= enough and not cue("no_name").fullmatch(word)

    def _whose(self, word: str) -> str:
        """The full name that a word is short for, if any. Nobody's, where a family shares it."""
        is_katakana = cue("katakana_word").fullmatch(word)
        listed = [
            it.name for it in self.bible.characters if word in (it.name[: len(word)], it.name[-len(word) :])
        ]
        if listed and not is_katakana:
            return listed[0] if len(listed) == 1 else ""
        wholes = [name for name, parts in self.full_names.items() if word in parts]
        if not wholes:
            parts = self.full_names.get(word, ())
            return next(filter(None, map(self.cast.people.get, parts[1:])), word)
        likeliest = max(wholes, key=self.uses.__getitem__)
        is_shared = len(wholes) > 1 and self.full_names[likeliest][0] == word and not is_katakana
        return word if is_shared else likeliest


def _could_be_a_name(spot: Spot) -> bool:
    """Sudachi takes a name that it does not know for an unknown word, or for a string of single kanji."""
    tokens = [token for token in spot.tokens if token.surface not in _GAPS]
    if any(token.pos[1] == "数詞" for token in tokens) or spot.words.endswith(("っ", "ッ")):
        return False
    if cue("katakana_word").fullmatch(spot.words):
        return True
    is_split = 1 < len(tokens) < 4 and all(len(token.surface) == 1 for token in tokens)
    is_a_nickname = len(spot.words) == 1 and bool(spot.precedes("plain_title"))
    return is_split or is_a_nickname or all(it.pos[1] == "固有名詞" or not it.known for it in tokens)


def _is_used_of_a_person(spot: Spot) -> bool:
    if spot.precedes("plain_title") or spot.precedes("acts_as_a_person"):
        return True
    is_named = all(token.pos[2] == "人名" for token in spot.tokens)
    is_subject = spot.after[:1] == "は" or (is_named and spot.after[:1] == "が")
    return is_subject and any(token.lemma in words("deed") for token in spot.following)


def _nouns(sentence: Sentence) -> Iterator[Spot]:
    """Runs of nouns, without their titles."""
    run: list[Token] = []
    for token in sentence.tokens:
        is_a_title = run and cue("title").match(sentence.text, token.start - sentence.start)
        belongs = (is_nominal(token) and token.pos[2] != "副詞可能") or (run and token.surface in _GAPS)
        if belongs and not is_a_title and (not run or run[-1].end == token.start):
            run.append(token)
        elif run:
            yield from _as_a_spot(sentence, run)
            run = []
    yield from _as_a_spot(sentence, run)


def _as_a_spot(sentence: Sentence, run: list[Token]) -> Iterator[Spot]:
    ends = [token.end for token in run if token.surface not in _GAPS]
    if ends and ends[-1] - run[0].start <= _LONGEST_NAME:
        yield Spot(sentence, run[0].start, ends[-1])
