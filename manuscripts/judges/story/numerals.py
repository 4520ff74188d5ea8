"""Numbers and their counters, in digits, kanji or native words."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.story.lexicon import cue, forms, meaning, table, words
from manuscripts.judges.story.spots import Spot, find
from manuscripts.text.analysis import Analysis

_DIGITS = str.maketrans("〇零一二三四五六七八九", "00123456789", ",")
_PLACES = {"十": 10, "百": 100, "千": 1_000}
_MYRIADS = {"万": 10**4, "億": 10**8}
_PIECES = re.compile(r"\d+(?:\.\d+)?|[十百千万億]")
_SCALES = {
    "週": ("日", 7),
    "世紀": ("年", 100),
    "km": ("m", 1_000),
    "cm": ("m", 0.01),
    "時間": ("分", 60),
}
ROUGHLY = 0.2


class Quantity(NamedTuple):
    value: float
    unit: str
    rough: bool = False

    def agrees_with(self, other: "Quantity") -> bool:
        if self.unit == other.unit == "時":
            return (self.value - other.value) % 12 == 0
        margin = ROUGHLY if self.rough or other.rough else 1e-9
        return abs(self.value - other.value) <= margin * max(self.value, other.value)

    def measures_as(self, other: "Quantity") -> bool:
        """Whether the two can be compared: 三つ can with 五本, and a bare 3 with any."""
        units = {self.unit, other.unit}
        return len(units) == 1 or "" in units or units <= words("counters_of_things")


def read_number(text: str) -> float | None:
    """None for what is no one number, as 二三 is in 二三日."""
    if native := meaning("native_numbers", text):
        return float(native)
    digits = unicodedata.normalize("NFKC", text).translate(_DIGITS)
    if len(text) > 1 and re.search(
        "(?<![〇一二三四五六七八九])[一二三四五六七八九]{2}(?![〇一二三四五六七八九])", text
    ):
        return None
    total = group = pending = 0.0
    pieces = _PIECES.findall(digits)
    for piece in pieces:
        if piece in _PLACES:
            group, pending = group + (pending or 1) * _PLACES[piece], 0
        elif piece in _MYRIADS:
            total, group, pending = total + (group + pending or 1) * _MYRIADS[piece], 0, 0
        else:
            pending = float(piece)
    return total + group + pending if pieces else None


def read_month(text: str) -> int | None:
    """ひと月 and 半月 are lengths of time, and no months of the year."""
    month = read_number(text)
    return int(month) if month and text[0] not in "ひふ半" else None


def years_of(era: str) -> range:
    first, last = map(int, table("era_years")[era].split())
    return range(first, last + 1)


def _quantity(found: re.Match[str]) -> Quantity | None:
    before = found.string[max(0, found.start() - 4) : found.start()]
    value = read_number(found["number"])
    unit = meaning("units", found["unit"] or "") or found["unit"] or ""
    if value is None or cue("vague").search(before):
        return None
    if found["number"] == "半" and unit in table("halves"):
        return Quantity(float(table("halves")[unit][:-1]), table("halves")[unit][-1], rough=True)
    if unit == "年" and (era := cue("in_an_era").search(before)):
        return Quantity(years_of(era[0]).start + value - 1, unit)
    if unit == "時" and value < 12 and cue("afternoon").search(before):
        value += 12
    rough = bool(cue("about").search(before) or cue("or_so").match(found.string, found.end()))
    unit, scale = _SCALES.get(unit, (unit, 1))
    return Quantity(value * scale, unit, rough)


def quantities_in(text: str) -> list[Quantity]:
    """Those with a counter or, failing any, the bare numbers: a bible may say ``年齢: 17``."""
    counted, bare = forms("quantity")
    matches = list(counted.finditer(text)) or ([found] if (found := bare.fullmatch(text.strip())) else [])
    return [quantity for found in matches if (quantity := _quantity(found))]


def find_quantities(analysis: Analysis) -> Iterator[tuple[Spot, Quantity]]:
    for spot, found in find(analysis, forms("quantity")[0]):
        if (quantity := _quantity(found)) and not cue("not_a_count").match(found.string, found.start()):
            yield spot, quantity
