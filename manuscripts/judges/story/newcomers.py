"""People whom the text names and the bible does not."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from convdash.japanese.tokens import Token
from manuscripts.bible.entries import Bible, Character
from manuscripts.judges.story.cast import cast_of
from manuscripts.judges.story.lexicon import cue
from manuscripts.judges.story.spots import Spot, is_nominal
from manuscripts.text.analysis import Analysis, Sentence

FEWEST_MENTIONS = 3
_PERSONAL = 0.25
"""The share of a word's uses that must be a person's, where the dictionary does not know it as a name."""
_LONGEST_NAME = 16
_GAPS = "・＝ \u3000"


class Newcomers:
    def __init__(self, bible: Bible) -> None:
        self.bible, self.cast = bible, cast_of(bible)
        self.uses: Counter[str] = Counter()
        self.personal: Counter[str] = Counter()
        """Uses with a title, or as the subject of something that people do."""
        self.listed: set[str] = set()

    def read(self, analysis: Analysis) -> None:
        for spot in (it for sentence in analysis.sentences for it in _nouns(sentence)):
            self.uses[spot.words] += 1
            tokens = [token for token in spot.tokens if token.surface not in _GAPS]
            if all(token.pos[2] == "人名" for token in tokens):
                self.listed.add(spot.words)
            is_odd = any(token.pos[1] == "固有名詞" or not token.known for token in tokens) or (
                len(tokens) > 1 and all(len(token.surface) == 1 for token in tokens)
            )
            if spot.precedes("plain_title") or (
                (is_odd or _is_katakana(spot)) and spot.precedes("acts_as_a_person")
            ):
                self.personal[spot.words] += 1

    def characters(self) -> tuple[Character, ...]:
        """The bible's, with any new aliases, and then the new ones."""
        names = [word for word in self.uses if self._is_a_name(word)]
        short = {word for word in names if self.uses[word] >= FEWEST_MENTIONS}
        aliases: dict[str, list[str]] = {it.name: list(it.aliases) for it in self.bible.characters}
        fuller = {word: self._parts(word, short) for word in self.uses}
        for word, parts in fuller.items():
            if parts and not any(it in self.cast.people for it in (word, *parts)):
                aliases[word] = []
        for word in sorted(short - set(aliases) - set(self.cast.people)):
            wholes = [name for name in aliases if len(name) > len(word) and _is_an_end_of(word, name)]
            if len(wholes) == 1:
                aliases[wholes[0]].append(word)
            elif not wholes:
                aliases[word] = []
        known = {it.name: it for it in self.bible.characters}
        return tuple(
            replace(known.get(name) or Character(name=name), aliases=tuple(own))
            for name, own in aliases.items()
        )

    def _is_a_name(self, word: str) -> bool:
        if word in self.cast.places or cue("no_name").fullmatch(word):
            return False
        shown = self.personal[word]
        return (word in self.listed and (shown > 0 or len(word) > 1)) or (
            shown > 1 and shown >= _PERSONAL * self.uses[word]
        )

    def _parts(self, word: str, short: set[str]) -> list[str]:
        """The everyday names inside a full one, such as 白石澪 or リッカ・オルネ."""
        is_full = (word in self.listed and len(word) > 2) or bool(re.search("[・＝]", word))
        ends = {part for at in range(1, len(word)) for part in (word[:at], word[at:])} if is_full else set()
        return sorted(it for it in ends & short if _is_an_end_of(it, word))


def _is_an_end_of(part: str, name: str) -> bool:
    """リン is part of リン・ハル, but not of リンダ."""
    if cue("katakana_word").fullmatch(part):
        return part in re.split(f"[{_GAPS}]", name)
    return name.startswith(part) or name.endswith(part)


def _is_katakana(spot: Spot) -> bool:
    return bool(cue("katakana_word").fullmatch(spot.words))


def _nouns(sentence: Sentence) -> Iterator[Spot]:
    """Runs of nouns, without their titles."""
    run: list[Token] = []
    for token in (*sentence.tokens, None):
        is_titled = token and run and cue("title").match(sentence.text, token.start - sentence.start)
        joins = token and (not run or run[-1].end == token.start) and not is_titled
        if (
            token
            and joins
            and ((is_nominal(token) and token.pos[2] != "副詞可能") or (run and token.surface in _GAPS))
        ):
            run.append(token)
            continue
        while run and run[-1].surface in _GAPS:
            run.pop()
        if run and run[-1].end - run[0].start <= _LONGEST_NAME:
            yield Spot(sentence, run[0].start, run[-1].end)
        run = []
