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
_DENIABLE = ("", "だ", "で", "じゃ", "など", "なんか")
_STEM = re.compile(f"({KANJI.pattern})[ぁ-ゖ]*")


class Idea(NamedTuple):
    word: str
    """Its dictionary form, or the full name of the person that it is."""
    notions: frozenset[str]
    """The thesaurus's groups that hold it."""
    start: int
    end: int
    role: str
    """The particle after it, だ where it is a predicate, and nothing for a verb or an adjective."""
    is_denied: bool
    is_person: bool
    is_passive: bool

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
    words, parts = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    openings = set()
    groups = data["telling"] | data["kin"] | data["plain"] | {"": data["idioms"]}
    for notion, members in groups.items():
        for member in members.split():
            if member.startswith("~"):
                parts[member[1:]].add(notion)
                continue
            tokens = tokenize(member)
            for form in (member, "".join(token.lemma for token in tokens)):
                words[form].update(filter(None, [notion]))
            openings.add(tokens[0].lemma)
    return Thesaurus(
        dict(words),
        dict(parts),
        *map(frozenset, (openings, data["telling"], data["kin"], data["light"].split())),
    )


def read_ideas(tokens: Sequence[Token], people: Mapping[str, str]) -> Iterator[Idea]:
    """``people`` gives the full name for each way of naming someone. The longest reading wins."""
    # An adverb may sit inside a phrase: 光をほとんど失う.
    tokens = [token for token in tokens if token.surface in people or not _is_padding(token)]
    index = 0
    while index < len(tokens):
        length, word, is_person = _longest(tokens[index : index + _LONGEST_PHRASE], people)
        first, last = tokens[index], tokens[index + length - 1]
        index += length
        if not (is_person or length > 1 or _has_content(first)):
            continue
        following = tokens[index : index + 8]
        is_verbal = last.pos[4] != "*" or any(token.lemma == "為る" for token in following[:1])
        role = "" if is_verbal or last.pos[0] == "形状詞" else role_of(following)
        yield Idea(
            word=word,
            notions=frozenset() if is_person else _notions(word),
            start=first.start,
            end=last.end,
            role=role,
            # The は of 彼はいない leads to a negation that is not about him.
            is_denied=role in _DENIABLE and is_denied(following),
            is_person=is_person,
            is_passive=is_verbal and any(token.lemma in ("れる", "られる") for token in following[:2]),
        )


def _is_padding(token: Token) -> bool:
    return token.pos[0] == "副詞" or token.lemma in ("殆ど", "全て")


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
    if (
        first.pos[1] == "数詞"
        and first.lemma not in ("1", "一")
        and any(it.pos[0] != "助詞" for it in tokens[1:2])
    ):
        return 2, first.lemma + tokens[1].lemma, False
    return 1, first.base if not _notions(first.lemma) and _notions(first.base) else first.lemma, False


def _has_content(token: Token) -> bool:
    return token.pos[0] in _CONTENT and token.pos[1] != "数詞" and token.lemma not in thesaurus().light


@lru_cache(maxsize=20_000)
def _notions(word: str) -> frozenset[str]:
    known, word = thesaurus(), word.removeprefix("実の")
    if word in known.words:
        return frozenset(known.words[word])
    # 盗賊団 and 大火災 are what their longer part is.
    is_compound = len(word) > 2 and all(map(KANJI.match, word))
    inner = [known.words[part] for part in (word[:-1], word[1:]) if is_compound and part in known.words]
    return frozenset().union(*(inner or (notions for part, notions in known.parts.items() if part in word)))
