"""Every way in which a word can be read, where the tokenizer gives only the likeliest."""

from functools import lru_cache
from itertools import product

from convdash.japanese.kana import to_hiragana
from convdash.japanese.tokens import listed_readings


@lru_cache(maxsize=4096)
def _listed(word: str) -> tuple[str, ...]:
    return tuple(map(to_hiragana, listed_readings(word)))


def readings_of(word: str) -> set[str]:
    """皇女 is おうじょ or こうじょ. A coinage of two kanji, such as 竜人, is read a kanji at a time."""
    if (listed := _listed(word)) or len(word) != 2:
        return set(listed)
    return set(map("".join, product(*map(_listed, word))))
