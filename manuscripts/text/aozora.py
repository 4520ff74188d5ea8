"""What is peculiar to Aozora Bunko's files: the header, the colophon and the notes."""

import re
import sys
from collections.abc import Sequence

_INNER = "［[^［］]*+］"
NOTE = f"［＃(?:[^［］]++|［(?:[^［］]++|{_INNER})*+］)*+］"
"""A note, which may hold others."""

_SIGNS = re.compile("［＃|^底本：|^【テキスト中に現れる記号について】", re.MULTILINE)
_RULE = re.compile(r"-{10,}\s*")
_LEGEND = re.compile("記号について|《》：|［＃］：")
_COLOPHON = re.compile(r"\s*(?:底本：|［＃本文終わり］)")
_UNICODE = re.compile(r"U\+([0-9A-Fa-f]{4,6})")
_JIS = re.compile(r"(?:水準|、)([12])-(\d{1,2})-(\d{1,2})(?![\d-])")
_LONGEST_HEADER = 8
_LONGEST_TITLE = 80


def is_aozora(source: str) -> bool:
    return bool(_SIGNS.search(source))


def find_body(lines: Sequence[str]) -> range:
    """The lines between the header and the colophon. A text with no legend or colophon has no header."""
    end = next((number for number, line in enumerate(lines) if _COLOPHON.match(line)), len(lines))
    rules = [number for number, line in enumerate(lines[:end]) if _RULE.fullmatch(line)][:2]
    if len(rules) == 2 and _LEGEND.search("".join(lines[rules[0] : rules[1]])):
        return range(rules[1] + 1, end)
    if end < len(lines):
        for number, line in enumerate(lines[: min(end, _LONGEST_HEADER)]):
            if not line.strip():
                return range(number + 1, end)
            if len(line) > _LONGEST_TITLE or line.endswith(("。", "」")):
                break
    return range(end)


def outside_character(note: str) -> str:
    """The character that ``※［＃…］`` stands for, or ※ where the note gives no code."""
    if (found := _UNICODE.search(note)) and (code := int(found[1], 16)) <= sys.maxunicode:
        return chr(code) if chr(code).isprintable() else "※"
    if found := _JIS.search(note):
        plane, row, cell = map(int, found.groups())
        try:
            return bytes([0x8F] * (plane - 1) + [0xA0 + row, 0xA0 + cell]).decode("euc_jis_2004")
        except ValueError:
            pass
    return "※"
