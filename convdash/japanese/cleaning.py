"""Making typed text safe to store and show, without changing what it says."""

import unicodedata

import regex

_SURROGATES = regex.compile(r"\p{Cs}")
# Control codes (PostgreSQL refuses NUL), and the overrides that would reorder the text around them.
_CONTROLS = regex.compile(r"[\p{Cc}\p{Bidi_Control}]")
_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\u2800]")


def clean_line(text: str) -> str:
    """One trimmed line in composed form, or "" where nothing in it can be seen."""
    text = _SURROGATES.sub("\ufffd", text)
    text = _CONTROLS.sub("", regex.sub(r"[\t-\r\x85\u2028\u2029]+", " ", text))
    return unicodedata.normalize("NFC", text).strip() if _VISIBLE.search(text) else ""


def shorten(text: str, length: int) -> str:
    """At most ``length`` code points, cut between graphemes so that no emoji is broken."""
    if len(text) <= length:
        return text
    ends = (grapheme.end() for grapheme in regex.finditer(r"\X", text[:length]))
    return text[: max((end for end in ends if end < length), default=0)] + "…"
