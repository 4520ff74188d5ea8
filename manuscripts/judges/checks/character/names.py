"""A name that is one slip of the pen from one in the bible."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from convdash.japanese.kana import fold
from convdash.japanese.tokens import tokenize
from manuscripts.bible.entries import Bible
from manuscripts.judges.case import Case
from manuscripts.judges.checks.alarms import Alarms, cite
from manuscripts.judges.findings import Finding
from manuscripts.judges.story.lexicon import cue, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.told import Story

_KATAKANA = re.compile("[ァ-ヶ][ァ-ヶー]+")
_MOST_SLIPS = 2
"""A spelling used more often than this in an episode is someone else's name."""


def misspelt_names(case: Case, story: Story, alarms: Alarms) -> Iterator[Finding]:
    reading = story.reading
    names = {spelling: name for spelling, name in reading.cast.people.items() if name}
    if not names:
        return
    characters, known = {it.name: it for it in case.bible.characters}, _written_in(case.bible)
    slips = [*_in_katakana(reading, names), *_in_kanji(reading, names)]
    counts = Counter(spot.words for spot, _ in slips)
    for spot, right in slips:
        if counts[spot.words] <= _MOST_SLIPS and spot.words not in known:
            character = characters[names[right]]
            yield alarms.at(
                spot, "misspelt-name", cite(character, character.name), replacement=right, right=right
            )


def _written_in(bible: Bible) -> str:
    entities = (*bible.characters, *bible.settings)
    parts = [text for it in entities for text in (*it.names, *it.facts.values(), it.notes)]
    return "\n".join([*parts, *(kin for it in bible.characters for kin in it.relations)])


def _in_katakana(reading: Reading, names: dict[str, str]) -> Iterator[tuple[Spot, str]]:
    spellings = [it for it in names if len(it) > 2 and _KATAKANA.fullmatch(it)]
    if not spellings:
        return
    from rapidfuzz.distance import OSA

    near: dict[str, list[str]] = {}
    for spot, found in find(reading.analysis, _KATAKANA):
        word = found[0]
        if word not in near:
            near[word] = [it for it in spellings if OSA.distance(word, it, score_cutoff=1) == 1]
        if (
            len(near[word]) == 1
            and word not in reading.cast.people
            and _is_used_as_a_name(spot, near[word][0])
        ):
            yield spot, near[word][0]


def _is_used_as_a_name(spot: Spot, right: str) -> bool:
    """マルタ is one letter from カルタ, and is called マルター from across a street."""
    if spot.words.rstrip("ーッァィゥェォ") == right and not (
        spot.is_narrated and spot.precedes("case_particle")
    ):
        return False
    is_a_word = len(spot.tokens) == 1 and spot.tokens[0].known and spot.tokens[0].pos[2] != "人名"
    return len(spot.words) > 2 and (not is_a_word or bool(spot.precedes("title")))


def _in_kanji(reading: Reading, names: dict[str, str]) -> Iterator[tuple[Spot, str]]:
    """One kanji for another that looks or sounds the same."""
    text, by_rest = reading.text, defaultdict(list)
    for name in names:
        if len(name) > 1 and cue("kanji_name").fullmatch(name):
            for at in range(len(name)):
                by_rest[name[:at], name[at + 1 :]].append(name)
    lengths = sorted({len(head) + len(tail) + 1 for head, tail in by_rest}, reverse=True)
    for sentence in reading.analysis.sentences if lengths else ():
        for token in sentence.tokens:
            for length in lengths if token.pos[0] == "名詞" else ():
                word = text[token.start : token.start + length]
                near = {it for at in range(length) for it in by_rest.get((word[:at], word[at + 1 :]), ())}
                spot = Spot(sentence, token.start, token.start + length)
                if near and word not in reading.cast.people and spot.end <= sentence.end and _is_a_name(spot):
                    yield from ((spot, it) for it in sorted(near) if _is_mistaken_for(word, it))


def _is_a_name(spot: Spot) -> bool:
    is_proper = any(token.pos[1] == "固有名詞" or not token.known for token in spot.tokens)
    return spot.is_whole and (is_proper or len(spot.tokens) > 1 or bool(spot.precedes("title")))


def _is_mistaken_for(word: str, name: str) -> bool:
    pair = next({one, other} for one, other in zip(word, name, strict=True) if one != other)
    if any(pair <= set(group) for group in words("lookalikes")):
        return True
    sounds = {fold("".join(token.reading for token in tokenize(f"{it}さん"))) for it in (word, name)}
    return len(sounds) == 1 and bool(cue("kanji_name").fullmatch(word))
