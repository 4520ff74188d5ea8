"""All that an episode says, read once for its digest and for the checks that run side by side."""

import threading
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from manuscripts.bible.entries import Bible
from manuscripts.judges.episode import Episode
from manuscripts.judges.story.abilities import find_abilities
from manuscripts.judges.story.absences import find_absences
from manuscripts.judges.story.bereavements import find_bereavements
from manuscripts.judges.story.bodies import find_deaths, find_marks
from manuscripts.judges.story.cast import cast_of
from manuscripts.judges.story.conditions import find_conditions
from manuscripts.judges.story.counts import find_numbers
from manuscripts.judges.story.days import Days
from manuscripts.judges.story.events import find_events
from manuscripts.judges.story.experience import find_experiences
from manuscripts.judges.story.figures import find_figures
from manuscripts.judges.story.happenings import find_happenings
from manuscripts.judges.story.losses import find_losses
from manuscripts.judges.story.nevers import find_nevers
from manuscripts.judges.story.opposites import find_qualities
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.rites import find_rites
from manuscripts.judges.story.statements import Statement, Topic
from manuscripts.judges.story.things import find_things
from manuscripts.judges.story.ties import find_first_persons, find_roles
from manuscripts.judges.story.times import find_times
from manuscripts.judges.story.traits import find_traits


@dataclass(frozen=True)
class Story:
    reading: Reading
    days: Days
    statements: list[Statement]
    """In the order of the text."""

    def about(self, *topics: Topic) -> list[Statement]:
        return [said for said in self.statements if said.topic in topics]


@dataclass
class _Shelf:
    lock: threading.Lock = field(default_factory=threading.Lock)
    bible: Bible | None = None
    story: Story | None = None


_shelves: WeakKeyDictionary[Episode, _Shelf] = WeakKeyDictionary()
_shelving = threading.Lock()


def read_story(episode: Episode, bible: Bible) -> Story:
    """Remembered for as long as the episode lives. Checks that ask at once wait for one reading."""
    with _shelving:
        shelf = _shelves.setdefault(episode, _Shelf())
    with shelf.lock:
        if shelf.story is None or shelf.bible is not bible:
            shelf.story, shelf.bible = _story(episode, bible), bible
        return shelf.story


def _story(episode: Episode, bible: Bible) -> Story:
    reading = Reading(episode.analysis, cast_of(bible))
    days = Days(reading)
    finders = (
        find_traits,
        find_roles,
        find_first_persons,
        find_marks,
        find_deaths,
        find_bereavements,
        find_abilities,
        find_qualities,
        find_experiences,
        find_things,
        find_conditions,
        find_events,
        find_happenings,
        find_absences,
        find_numbers,
        find_losses,
        find_rites,
        find_nevers,
        find_figures,
    )
    statements = [
        *(said for finder in finders for said in finder(reading)),
        *find_times(days, episode.story_date),
    ]
    return Story(reading, days, sorted(statements, key=lambda said: said.spot.start))
