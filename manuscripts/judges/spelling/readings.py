"""Every way in which a word can be read, where the tokenizer gives only the likeliest."""

from functools import lru_cache
from itertools import product

from convdash.japanese.kana import to_hiragana
from convdash.japanese.tokens import listed_readings

_PREFIXES = {"大": "おお", "小": "こ", "御": "お"}


@lru_cache(maxsize=4096)
def _listed(word: str) -> tuple[str, ...]:
    return tuple(map(to_hiragana, listed_readings(word)))


def readings_of(word: str) -> set[str]:
    """皇女 is おうじょ or こうじょ. A coinage of two kanji, such as 竜人, is read a kanji at a time."""
    if (listed := _listed(word)) or len(word) != 2:
        prefixed = _listed(word[1:]) if len(word) == 3 and word[0] in _PREFIXES else ()
        return {*listed, *(_PREFIXES[word[0]] + it for it in prefixed)}
    return set(map("".join, product(*map(_listed, word))))
