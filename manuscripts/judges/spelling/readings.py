"""Every way in which a word can be read, where the tokenizer gives only the likeliest."""

from functools import cache, lru_cache
from itertools import product
from typing import Any

from convdash.japanese.kana import to_hiragana


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="core")


@lru_cache(maxsize=4096)
def _listed(word: str) -> tuple[str, ...]:
    entries = _dictionary().lookup(word)
    return tuple(to_hiragana(it.reading_form()) for it in entries if it.part_of_speech()[1] != "固有名詞")


def readings_of(word: str) -> set[str]:
    """皇女 is おうじょ or こうじょ. A coinage of two kanji, such as 竜人, is read a kanji at a time."""
    if (listed := _listed(word)) or len(word) != 2:
        return set(listed)
    return set(map("".join, product(*map(_listed, word))))
