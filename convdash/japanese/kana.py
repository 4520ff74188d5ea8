"""Folding the many ways of typing one Japanese word into one."""

import unicodedata

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_FOLDED = {**_HIRAGANA, ord("〜"): ord("ー"), ord("~"): ord("ー")}


def to_hiragana(text: str) -> str:
    """Rewrite katakana as hiragana, and leave the rest alone."""
    return text.translate(_HIRAGANA)


def fold(text: str) -> str:
    """Erase differences of width, case, kana script and long-vowel mark: ｽｺﾞ〜ｲ becomes すごーい."""
    return unicodedata.normalize("NFKC", text).lower().translate(_FOLDED)
