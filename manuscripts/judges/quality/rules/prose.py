"""Variety and repetition, in words and in the shapes of sentences."""

import re
from collections import Counter
from itertools import pairwise

from convdash.japanese.tokens import Token
from manuscripts.judges.quality.conjugation import reword
from manuscripts.judges.quality.draft import Draft, Line, grouped
from manuscripts.judges.quality.rewriting import divided
from manuscripts.judges.quality.rule import Place, Result, over, percent, rule
from manuscripts.judges.quality.viewpoint import is_name, subjects

WINDOW = 100
"""Content words. A ratio over a window of one size does not fall as the text grows."""
NEARBY = 60
_CHAIN = re.compile("(?:[一-鿿ァ-ヶー]{1,8}+の){4,8}[一-鿿ァ-ヶー]{1,8}")
_UNMARKED = frozenset({"た", "ました", "る"})


@rule(fine=86, poor=62, prose=0.4)
def vocabulary(draft: Draft) -> Result | None:
    """The moving-average type-token ratio of Covington and McFall."""
    words = [token.lemma for token in draft.content]
    if len(words) < WINDOW:
        return None
    # A word is a repeat in every window that holds both it and its previous use.
    last: dict[str, int] = {}
    windows, repeats = len(words) - WINDOW + 1, 0
    for index, word in enumerate(words):
        if word in last and index - last[word] < WINDOW:
            repeats += min(last[word], windows - 1) - max(index - WINDOW, -1)
        last[word] = index
    value = 100 - percent(repeats, windows * WINDOW)
    return Result(value, _commonest(draft, words) if value < 75 else ())


def _commonest(draft: Draft, words: list[str]) -> list[Place]:
    """The second use of each of the words that come most, names aside."""
    uses: dict[str, list[Token]] = {word: [] for word, _ in Counter(words).most_common(3)}
    for token in draft.content:
        if token.lemma in uses and not is_name(token):
            uses[token.lemma].append(token)
    return [
        Place(found[1].start, found[1].end, details={"word": found[1].base, "count": len(found)})
        for found in uses.values()
        if len(found) > 3
    ]


@rule(fine=34, poor=58, prose=0.55, pacing=0.3, style=0.2)
def same_ending(draft: Draft) -> Result | None:
    """A bare た or る is how stories are told, so it wears on the ear later than ていた or のだ."""
    if len(draft.narration) < 4:
        return None
    repeats = sum(
        0.7 if after.ending.form in _UNMARKED else 1
        for before, after in pairwise(draft.narration)
        if after.ending.form and before.ending.form == after.ending.form
    )
    places = [
        _varied(draft, run)
        for run in grouped(draft.lines, lambda line: (line.ending.form, line.sentence.scene))
        if (form := run[0].ending.form) and len(run) >= (6 if form in _UNMARKED else 4)
    ]
    return Result(percent(repeats, len(draft.narration), least=10), places)


def _varied(draft: Draft, run: list[Line]) -> Place:
    """Only the start of a long run is marked, which leaves it short enough to show mended."""
    start, end, ending = run[0].sentence.start, run[:5][-1].sentence.end, run[1].ending
    edit = reword(run[1].sentence.tokens, past=not ending.past, polite=ending.polite)
    example = draft.text[start : edit.start] + edit.words + draft.text[edit.end : end] if edit else None
    return Place(start, end, example=example, details={"ending": ending.form, "count": len(run)})


@rule(fine=84, poor=100, prose=0.22, pacing=0.1)
def sentence_shapes(draft: Draft) -> Result | None:
    """The share of the commonest shape: a past statement, a present one, or anything else."""
    if len(draft.narration) < 10:
        return None
    shapes = Counter((bool(line.ending.form), line.ending.past) for line in draft.narration)
    return Result(percent(max(shapes.values()), len(draft.narration)))


@rule(fine=35, poor=70, prose=0.3, style=0.15)
def repeated_subject(draft: Draft) -> Result | None:
    """Japanese leaves a known subject out, and sounds translated when every sentence names one."""
    if len(draft.narration) < 8:
        return None
    opening = [it for it in draft.derived(subjects) if it.line.sentence.text.startswith(it.name)]
    places = []
    for before, after in pairwise(opening):
        start, words = after.line.sentence.start, after.name + "は"
        follows = before.line.sentence.end == start and before.name == after.name
        if follows and after.line.sentence.text.startswith(words):
            end = start + len(words) + after.line.sentence.text.startswith("、", len(words))
            places.append(Place(start, end, example=""))
    return Result(percent(len(opening), len(draft.narration)), places)


@rule(fine=2, poor=12, prose=0.35)
def repeated_word(draft: Draft) -> Result:
    """A verb or modifier used a third time in a short space. Nouns must often repeat."""
    uses: dict[str, tuple[Token | None, Token]] = {}
    places = []
    for line in draft.narration:
        for token in line.content:
            if token.pos[0] == "名詞":
                continue
            earlier, previous = uses.get(token.lemma, (None, None))
            # A word doubled on purpose, as in 一歩、また一歩, is one use.
            if previous and token.start - previous.end < 5:
                continue
            if earlier and token.start - earlier.start < 3 * NEARBY:
                places.append(Place(token.start, token.end))
            uses[token.lemma] = (previous, token)
    return Result(draft.rate(len(places)), places)


@rule(fine=2.5, poor=12, prose=0.35, pacing=0.2)
def repeated_phrase(draft: Draft) -> Result:
    """Three content words that have come in the same order within a page."""
    last: dict[tuple[str, str, str], int] = {}
    places: list[Place] = []
    for line in draft.lines:
        for first, second, third in zip(line.content, line.content[1:], line.content[2:], strict=False):
            phrase = (first.lemma, second.lemma, third.lemma)
            if phrase in last and first.start - last[phrase] < 1000:
                is_compound = first.end == second.start and second.end == third.start
                if not is_compound and not (places and first.start < places[-1].end):
                    places.append(Place(first.start, third.end))
            last[phrase] = first.start
    return Result(draft.rate(len(places)), places)


@rule(fine=28, poor=75, prose=0.5, pacing=0.35, coherence=0.25)
def long_sentence(draft: Draft) -> Result:
    longest = sorted((line for line in draft.lines if line.length > 90), key=lambda line: -line.length)
    return Result(draft.share(longest), [divided(draft, line) for line in longest if line.length > 130])


@rule(fine=45, poor=75, prose=0.45, pacing=0.3)
def fragment(draft: Draft) -> Result | None:
    """Sentences that stop at a noun, a particle or a question."""
    if len(draft.narration) < 10:
        return None
    value = percent(sum(not line.ending.form for line in draft.narration), len(draft.narration))
    runs = grouped(draft.lines, lambda line: line.narrates and not line.ending.form)
    return Result(
        value, [over(run) for run in runs if len(run) > 5 and run[0].narrates and not run[0].ending.form]
    )


@rule(fine=0.5, poor=5, prose=0.25)
def particle_chain(draft: Draft) -> Result:
    """Four の in one phrase, as in 母の店の棚の上の箱."""
    crowded = (line.sentence for line in draft.lines if line.sentence.text.count("の") > 3)
    places = [
        Place(it.start + found.start(), it.start + found.end())
        for it in crowded
        for found in _CHAIN.finditer(it.text)
    ]
    return Result(draft.rate(len(places)), places)
