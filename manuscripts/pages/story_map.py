"""Who appears in which episode, and each thread from its planting to its payoff."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from manuscripts.bible.entries import Bible, Character, Status, Thread
from manuscripts.judges.checks.digest import Digest


class Presence(NamedTuple):
    mentions: int | None
    """None where the episode has not been read with this bible."""
    state: str


class Moment(NamedTuple):
    events: list[str]
    words: str
    """In which the thread shows in the text, if it does."""
    is_planned: bool
    is_open: bool
    """Between the planting and the payoff."""


def columns(bible: Bible, written: Sequence[int]) -> list[int]:
    """The episodes that exist, and those for which something is planned."""
    planned = {thread.planned_episode for thread in bible.threads if thread.planned_episode is not None}
    return sorted(
        {*written, *planned, *(event.episode for thread in bible.threads for event in thread.events)}
    )


def presences(character: Character, numbers: Sequence[int], digests: Mapping[int, Digest]) -> list[Presence]:
    return [
        Presence(
            digests[number].appearances.get(character.name, 0) if number in digests else None,
            phase.state if (phase := character.phase_in(number)) else "",
        )
        for number in numbers
    ]


def moments(thread: Thread, numbers: Sequence[int], digests: Mapping[int, Digest]) -> list[Moment]:
    planted = thread.first(Status.PLANTED)
    end = thread.first(Status.REVEALED) or thread.first(Status.ABANDONED) or thread.planned_episode
    return [
        Moment(
            [event.type for event in thread.events if event.episode == number],
            digests[number].threads.get(thread.id, "").partition("\n")[0] if number in digests else "",
            number == thread.planned_episode and thread.status is not Status.REVEALED,
            planted is not None and planted <= number and (end is None or number <= end),
        )
        for number in numbers
    ]
