"""What a stretch of talk is about, in words that are safe to say back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from convdash.japanese.tokens import Token
from convdash.japanese.vectors import rarity
from eavesdrop.listener.embedded.lines import Line
from eavesdrop.listener.embedded.nouns import is_matter, is_sayable, is_thing, noun_runs, spelling, things_in
from eavesdrop.listener.embedded.turns import Turn

_RAREST = 6.0


def find_subject(turns: Sequence[Turn], weights: Sequence[float], *, wary: bool = True) -> str:
    """The noun phrase that the weighted turns dwell on most, or "". It is never a person or a slur.

    Naming the wrong thing is worse than naming none, so a ``wary`` search passes over mere mentions.
    """
    scores: Counter[str] = Counter()
    names = {turn.author for turn in turns}
    uses = Counter(lemma for turn in turns for lemma in {word.lemma for word in things_in(turn.line)})
    # No list holds every insult, so a word that anyone has used in heat must be a plainly practical one.
    thrown = {word.lemma for turn in turns if turn.is_heated for word in things_in(turn.line)}
    for turn, weight in zip(turns, weights, strict=True):
        if not weight or turn.is_heated:
            continue
        for words in _phrases(turn.line):
            things = [word.lemma for word in words if is_thing(word)]
            is_name_calling = turn.line.text.endswith("この", 0, words[0].start) and wary
            if is_name_calling or not all(map(is_matter, thrown.intersection(things))):
                continue
            echoes = max(uses[thing] for thing in things) - 1
            is_practical = any(map(is_matter, things))
            phrase = spelling(turn.line, words)
            if (echoes or is_practical or not wary) and is_sayable(phrase, words, names):
                telling = min(max(rarity(thing) or _RAREST for thing in things), _RAREST) + len(things)
                score = round(100 * weight * telling * (1 + echoes + wary * is_practical))
                scores[phrase] = max(scores[phrase], score)
    return next((phrase for phrase, _ in scores.most_common(1)), "")


def _phrases(line: Line) -> Iterator[list[Token]]:
    """Each run of nouns, and each two that の joins."""
    nouns = noun_runs(line)
    yield from nouns
    yield from (
        first + second
        for first, second in pairwise(nouns)
        if line.text[first[-1].end : second[0].start] == "の"
    )
