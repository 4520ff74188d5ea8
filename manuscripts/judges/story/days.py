"""How time passes in an episode."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.episode import StoryDate
from manuscripts.judges.story.event_words import event_before
from manuscripts.judges.story.lexicon import cue, meaning, scan
from manuscripts.judges.story.numerals import Quantity
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import happens, is_granted

DAYS_IN = {"日": 1, "月": 30, "年": 365}
SOON = 400
"""Characters within which an episode may still be working up to its own day."""
_OPENING_SENTENCES = 3


class Lapse(NamedTuple):
    """翌朝, それから三日 or 弔いから七日."""

    spot: Spot
    days: int | None
    """None for 数日後 and the like."""
    margin: int = 0
    since: tuple[str, ...] = ()
    """The words for the event that it counts from, unless that is the scene before."""


def day_number(date: StoryDate) -> int:
    """Days since a fixed one. Any month or day is taken, and runs on into the next where it is too great."""
    year, month = divmod(date.year * 12 + date.month - 3, 12)
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date.day


def weekday_of(day: int) -> str:
    return "火水木金土日月"[day % 7]


class Days:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        sentences = reading.analysis.narration[:_OPENING_SENTENCES]
        self.opening_ends = max((it.end for it in sentences if not it.scene), default=0)
        self.lapses = sorted((*_counted(reading), *_worded(reading)), key=lambda it: it.spot.start)
        long = (it.spot for it in self.lapses if it.spot.is_narrated and it.spot.start >= self.opening_ends)
        self.long_lapse = next((it.start for it in long if cue("long_lapse").search(it.words)), None)
        """Where the episode first leaps by weeks or more."""
        self._passed: list[tuple[int, int | None]] = [(-1, 0)]
        for lapse in self.lapses:
            if lapse.spot.is_narrated and not self.opens_with(lapse) and _moves_on(lapse):
                so_far = self._passed[-1][1]
                is_known = lapse.days is not None and not lapse.margin and not lapse.since
                total = so_far + (lapse.days or 0) if so_far is not None and is_known else None
                self._passed.append((lapse.spot.sentence.start, total))

    def opens_with(self, lapse: Lapse) -> bool:
        """Whether it dates the episode's opening. After 船は夜に着いた, 翌朝 is only the next morning."""
        if lapse.spot.start >= self.opening_ends:
            return False
        before = lapse.spot.sentence.start
        if before and lapse.spot.before.endswith("その"):
            return False
        return bool(lapse.since) or not cue("a_time_of_day").search(self.reading.text, 0, before)

    def passed_by(self, offset: int) -> int | None:
        """Days since the episode opened, or None once the text has lost count."""
        return self._passed[bisect_right(self._passed, offset, key=lambda it: it[0]) - 1][1]


def _moves_on(lapse: Lapse) -> bool:
    return (
        not lapse.since or bool(lapse.spot.precedes("later")) or not lapse.spot.sentence.text.endswith("。")
    )


def _counted(reading: Reading) -> Iterator[Lapse]:
    for spot, quantity in reading.quantities:
        if quantity.unit not in DAYS_IN or not spot.precedes("elapsed") or _is_a_month(spot):
            continue
        days, margin = in_days(quantity, spot)
        link = spot.follows("counted_from")
        if spot.follows("into_the_month"):
            yield Lapse(spot, None, since=("",))
            continue
        if link and link[0] == "の" and not spot.precedes("later"):
            continue
        if not link and (not spot.precedes("later") or not cue("lead_in").fullmatch(spot.before)):
            continue
        if spot.precedes("still_to_come") or not is_granted(spot) or (not link and reading.is_recalled(spot)):
            continue
        since = event_before(spot._replace(start=spot.start - len(link[0]))) if link else ()
        later = spot.precedes("later")
        whole = spot._replace(end=spot.end + (later.end() if later else 0))
        if not since and (link or spot.after[:1] == "目") and not spot.follows("from_the_last_scene"):
            since = ("",)
        yield Lapse(whole if later and not link else spot, days, margin, since)


def _is_a_month(spot: Spot) -> bool:
    is_a_span = spot.follows("counted_from") and spot.precedes("have_passed")
    return bool((cue("calendar_date").match(spot.words) and not is_a_span) or spot.before.endswith("月"))


def in_days(quantity: Quantity, spot: Spot) -> tuple[int, int]:
    days = round(quantity.value * DAYS_IN[quantity.unit])
    if quantity.unit != "日":
        return days, max(DAYS_IN[quantity.unit] // 3, days // (4 if quantity.rough else 6))
    is_loose = quantity.rough or "週" in spot.words or spot.after.startswith("目")
    return days, max(1, days // 5) if is_loose else 0


def _worded(reading: Reading) -> Iterator[Lapse]:
    for spot, found in find(reading.analysis, scan("time_passes")):
        if not spot.is_narrated or reading.is_recalled(spot) or spot.precedes("still_to_come"):
            continue
        if spot.follows("an_appointed_date"):
            continue
        days = meaning("days_later", found[0])
        if cue("lead_in").fullmatch(spot.before):
            yield Lapse(spot, int(days) if days else None)
        elif days and spot.before.endswith("の"):
            yield Lapse(spot, int(days), since=event_before(spot) or ("",))
        elif happens(spot):
            yield Lapse(spot, None)
