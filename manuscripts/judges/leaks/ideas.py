"""A sentence as the people and notions in it, so that two wordings of one thing can be compared."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from convdash.japanese.tokens import Token, tokenize
from manuscripts.judges.leaks.stance import is_denied, role_of
from manuscripts.judges.spelling.phrases import KANJI
from manuscripts.judges.wording import read_data

_LONGEST_PHRASE = 7
_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞"})
_STEM = re.compile(f"({KANJI.pattern})[ぁ-ゖ]*")


class Idea(NamedTuple):
    word: str
    """Its dictionary form, or the full name of the person that it is."""
    notions: frozenset[str]
    """The thesaurus's groups that hold it."""
    start: int
    end: int
    role: str
    denied: bool
    is_person: bool = False
    is_verbal: bool = False

    @property
    def stem(self) -> str:
        """The one kanji of 沈む or 湖, by which it is akin to 沈没 or 湖底."""
        found = _STEM.fullmatch(self.word)
        return found[1] if found and found[1] not in thesaurus().light else ""


@dataclass(frozen=True)
class Thesaurus:
    words: Mapping[str, set[str]]
    """The notions of each word or phrase, both as it is written and as dictionary forms."""
    parts: Mapping[str, set[str]]
    openings: frozenset[str]
    telling: frozenset[str]
    kin: frozenset[str]
    light: frozenset[str]


@cache
def thesaurus() -> Thesaurus:
    data = read_data(Path(__file__).with_name("thesaurus.yaml"))
    words, parts, openings = defaultdict(set), defaultdict(set), set()
    for notion, members in (data["telling"] | data["kin"] | data["plain"]).items():
        for member in members.split():
            if member.startswith("~"):
                parts[member[1:]].add(notion)
                continue
            tokens = tokenize(member)
            for form in (member, "".join(token.lemma for token in tokens)):
                words[form].add(notion)
            openings.add(tokens[0].lemma)
    return Thesaurus(
        dict(words),
        dict(parts),
        *map(frozenset, (openings, data["telling"], data["kin"], data["light"].split())),
    )


def read_ideas(tokens: Sequence[Token], people: Mapping[str, str]) -> Iterator[Idea]:
    """``people`` gives the full name for each way of naming someone. The longest reading wins."""
    index = 0
    while index < len(tokens):
        length, word, is_person = _longest(tokens[index : index + _LONGEST_PHRASE], people)
        first, last = tokens[index], tokens[index + length - 1]
        index += length
        if is_person or length > 1 or _has_content(first):
            following = tokens[index : index + 8]
            notions = frozenset() if is_person else _notions(word)
            is_verbal = last.pos[4] != "*" or any(token.lemma == "為る" for token in following[:1])
            role = "" if is_verbal else role_of(following)
            # The は of 彼はいない leads to a negation that is not about him.
            denied = role in ("", "だ", "で", "じゃ", "など", "なんか") and is_denied(following)
            yield Idea(word, notions, first.start, last.end, role, denied, is_person, is_verbal)


def _longest(tokens: Sequence[Token], people: Mapping[str, str]) -> tuple[int, str, bool]:
    first, known = tokens[0], thesaurus()
    if first.pos[0] in ("助詞", "助動詞", "補助記号", "空白"):
        return 1, first.lemma, False
    for length in range(len(tokens), 0, -1):
        if (written := "".join([token.surface for token in tokens[:length]])) in people:
            return length, people[written], True
        if length > 1 and first.lemma in known.openings:
            for form in (written, "".join([token.lemma for token in tokens[:length]])):
                if form in known.words:
                    return length, form, False
    if first.pos[1] == "数詞" and len(tokens) > 1 and first.lemma not in ("1", "一"):
        return 2, first.lemma + tokens[1].lemma, False
    return (
        1,
        first.base if first.lemma not in known.words and first.base in known.words else first.lemma,
        False,
    )


def _has_content(token: Token) -> bool:
    return token.pos[0] in _CONTENT and token.pos[1] != "数詞" and token.lemma not in thesaurus().light


@lru_cache(maxsize=20_000)
def _notions(word: str) -> frozenset[str]:
    known = thesaurus()
    inside = (notions for part, notions in known.parts.items() if part in word)
    return frozenset(known.words.get(word, ())).union(*inside)
