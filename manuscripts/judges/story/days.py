"""How time passes in an episode, and when it says that things happened."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from manuscripts.judges.episode import StoryDate
from manuscripts.judges.story.lexicon import cue, meaning, scan, words
from manuscripts.judges.story.numerals import Quantity
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, find
from manuscripts.judges.story.stance import happens, is_granted
from manuscripts.judges.story.statements import Statement, Topic

DAYS_IN = {"日": 1, "月": 30, "年": 365}
_OPENING_SENTENCES = 3
_EVENT_WORDS = 3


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
            if lapse.spot.is_narrated and lapse.spot.start >= self.opening_ends and _moves_on(lapse):
                so_far = self._passed[-1][1]
                is_known = lapse.days is not None and not lapse.margin and not lapse.since
                total = so_far + (lapse.days or 0) if so_far is not None and is_known else None
                self._passed.append((lapse.spot.sentence.start, total))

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
        days, margin = _in_days(quantity, spot)
        link = spot.follows("counted_from")
        if link and link[0] == "の" and not spot.precedes("later"):
            continue
        if not link and (not spot.precedes("later") or not cue("lead_in").fullmatch(spot.before)):
            continue
        if spot.precedes("still_to_come") or not is_granted(spot) or (not link and reading.is_recalled(spot)):
            continue
        since = event_before(spot._replace(start=spot.start - len(link[0]))) if link else ()
        later = spot.precedes("later")
        whole = spot._replace(end=spot.end + (later.end() if later else 0))
        if link and not since and not spot.follows("from_the_last_scene"):
            since = ("",)
        yield Lapse(whole if later and not link else spot, days, margin, since)


def _is_a_month(spot: Spot) -> bool:
    return bool(cue("calendar_date").match(spot.words) or spot.before.endswith("月"))


def _in_days(quantity: Quantity, spot: Spot) -> tuple[int, int]:
    days = round(quantity.value * DAYS_IN[quantity.unit])
    if quantity.unit != "日":
        return days, max(DAYS_IN[quantity.unit] // 3, days // 4 * quantity.rough)
    is_loose = quantity.rough or "週" in spot.words or spot.after.startswith("目")
    return days, max(1, days // 5) if is_loose else 0


def _worded(reading: Reading) -> Iterator[Lapse]:
    for spot, found in find(reading.analysis, scan("time_passes")):
        if not spot.is_narrated or reading.is_recalled(spot) or spot.precedes("still_to_come"):
            continue
        days = meaning("days_later", found[0])
        if cue("lead_in").fullmatch(spot.before):
            yield Lapse(spot, int(days) if days else None)
        elif days and spot.before.endswith("の"):
            yield Lapse(spot, int(days), since=event_before(spot) or ("",))
        elif happens(spot):
            yield Lapse(spot, None)


def _event_words(spots: Spot, *, backwards: bool) -> tuple[str, ...]:
    found: list[str] = []
    for token in reversed(spots.preceding) if backwards else spots.following:
        if len(found) == _EVENT_WORDS or (found and token.pos[0] == "補助記号"):
            break
        if (
            token.pos[0] in ("名詞", "動詞")
            and token.pos[1] != "数詞"
            and token.lemma not in words("light_words")
        ):
            found.append(meaning("events", token.lemma) or token.lemma)
    return tuple(found)


def event_before(spot: Spot) -> tuple[str, ...]:
    return _event_words(spot, backwards=True)


def vocabulary(reading: Reading) -> str:
    """The nouns and verbs by which a later episode may refer back to this one."""
    tokens = (token for sentence in reading.analysis.sentences for token in sentence.tokens)
    lemmas = {token.lemma for token in tokens if token.pos[0] in ("名詞", "動詞")} - words("light_words")
    return " ".join(sorted({meaning("events", lemma) or lemma for lemma in lemmas}))


def find_times(days: Days, date: StoryDate | None) -> Iterator[Statement]:
    """The subject is an event's words, and the value its years ago or its ``day_number``."""
    yield from _years_ago(days.reading)
    if date is None:
        return
    for lapse in days.lapses:
        passed = days.passed_by(lapse.spot.start)
        if any(lapse.since) and lapse.days and lapse.days > 1 and not lapse.margin and passed is not None:
            yield Statement(
                Topic.DAY, " ".join(lapse.since), str(day_number(date) + passed - lapse.days), lapse.spot
            )
    for spot, quantity in days.reading.quantities:
        link, passed = spot.follows("counting_down"), days.passed_by(spot.start)
        if link and quantity.unit == "日" and passed is not None and not _in_days(quantity, spot)[1]:
            event = event_before(spot._replace(start=spot.start - len(link[0])))[:1]
            if event and not days.reading.is_recalled(spot) and spot.precedes("to_go"):
                yield Statement(
                    Topic.DAY, event[0], str(day_number(date) + passed + round(quantity.value)), spot
                )


def _years_ago(reading: Reading) -> Iterator[Statement]:
    for spot, quantity in reading.quantities:
        if quantity.unit != "年" or quantity.rough:
            continue
        if (
            (link := spot.follows("counted_from"))
            and link[0] != "の"
            and spot.precedes("elapsed")
            and not spot.precedes("later")
        ):
            event = event_before(spot._replace(start=spot.start - len(link[0])))
        elif (ago := spot.precedes("ago")) and not spot.follows("before_another"):
            spot = spot._replace(end=spot.end + ago.end())
            event = _event_words(spot, backwards=False) if not spot.precedes("predicates") else ()
            event = event or event_before(spot)
        else:
            continue
        if is_granted(spot):
            yield Statement(
                Topic.YEARS_AGO, " ".join(event), f"{quantity.value:g}", spot, _context(reading, spot)
            )


def _context(reading: Reading, spot: Spot) -> str:
    """The nouns of the sentence and the next, which often says what happened then."""
    index = reading.people.index_of(spot.sentence)
    following = [
        it
        for it in reading.analysis.sentences[index + 1 : index + 2]
        if it.paragraph == spot.sentence.paragraph
    ]
    tokens = [*spot.preceding, *spot.following, *(token for it in following for token in it.tokens[:40])]
    lemmas = {it.lemma for it in tokens if it.pos[0] in ("名詞", "動詞") and it.pos[1] != "数詞"}
    return " ".join(sorted({meaning("events", it) or it for it in lemmas - words("light_words")}))
