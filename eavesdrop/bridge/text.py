"""Text on its way from Discord and to it."""

from collections.abc import Iterator

import regex

from convdash.japanese.cleaning import clean_line, shorten

LIMIT = 2000
_SPOILER = regex.compile(r"\|\|.+?\|\|", regex.DOTALL)
_EMOJI = regex.compile(r"<a?(:\w+:)\d+>")
_PAUSES = tuple(map(regex.compile, (r"(?r)\n", r"(?r)[。！？!?]", r"(?r)[、,\s]")))
_WHOLE = regex.compile(r"\\?\X")


def heard(content: str) -> str:
    """Spoilers are left out, since the listener may quote what it hears."""
    shown = _EMOJI.sub(r"\1", _SPOILER.sub("…", content))
    return shorten("\n".join(filter(None, map(clean_line, shown.splitlines()))), LIMIT)


def split(text: str) -> Iterator[str]:
    """Parts that Discord accepts, each ending at the best pause in its second half."""
    while text := text.strip():
        end = _room(text)
        if end < len(text):
            pauses = (pause.search(text, end // 2, end) for pause in _PAUSES)
            end = next((found.end() for found in pauses if found), end)
        yield text[:end].rstrip()
        text = text[end:]


def _room(text: str) -> int:
    """Counted in UTF-16, the stricter reading of the limit. An emoji or an escape is never cut in two."""
    end = units = 0
    for whole in _WHOLE.finditer(text):
        units += len(whole[0].encode("utf-16-le", "replace")) // 2
        if units > LIMIT:
            break
        end = whole.end()
    return end or LIMIT // 2
