"""The words by which a sentence refers to an event: the 村 of 村をなくした夜."""

from collections.abc import Iterable

from convdash.japanese.tokens import Token
from manuscripts.judges.story.lexicon import meaning, words
from manuscripts.judges.story.spots import Spot
from manuscripts.text.analysis import Analysis

_MOST_WORDS = 3


def telling_word(token: Token) -> str | None:
    if token.pos[0] not in ("名詞", "動詞") or token.pos[1] == "数詞" or token.lemma in words("light_words"):
        return None
    return meaning("events", token.lemma) or meaning("roles", token.lemma) or token.lemma


def _nearest(tokens: Iterable[Token]) -> tuple[str, ...]:
    found: list[str] = []
    for token in tokens:
        if len(found) == _MOST_WORDS or (found and token.pos[0] == "補助記号"):
            break
        found += filter(None, [telling_word(token)])
    return tuple(found)


def event_before(spot: Spot) -> tuple[str, ...]:
    return _nearest(reversed(spot.preceding))


def event_after(spot: Spot) -> tuple[str, ...]:
    return _nearest(spot.following)


def words_of(tokens: Iterable[Token]) -> str:
    return " ".join(sorted(set(filter(None, map(telling_word, tokens)))))


def vocabulary(analysis: Analysis) -> str:
    """Those by which a later episode may refer back to this one."""
    return words_of(token for sentence in analysis.sentences for token in sentence.tokens)
