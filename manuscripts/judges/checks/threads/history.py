"""Prose that forgets a thread's past: the state that its object was in, or that it has been paid off."""

from collections.abc import Iterator

from convdash.japanese.sentences import Span
from manuscripts.bible.entries import Status
from manuscripts.judges.checks.threads.standing import Move, Standing
from manuscripts.judges.checks.threads.things import Thing
from manuscripts.judges.findings import Finding, Reference, Severity
from manuscripts.judges.story import stance
from manuscripts.judges.story.memories import find_memories
from manuscripts.judges.story.spots import Spot


def find_rewritten(standing: Standing) -> Iterator[Finding]:
    """A mute bell may ring one day, but it cannot have rung every morning."""
    episode, thing = standing.case.episode, standing.thing
    if not standing.is_shown or episode.flashback:
        return
    for sentence in thing.sentences(episode):
        if thing.cue("regained", sentence.text) or thing.cue("another", sentence.text):
            return
        if thing.cue("better_days", sentence.text) or not thing.cue("own_topic", sentence.text):
            continue
        for name, now in thing.sides("pasts", "now", sentence.text).items():
            span = Span(sentence.start + now.start(), sentence.start + now.end())
            if (earlier := _standing_word(standing, thing, name)) and not stance.is_unreal(
                Spot(sentence, *span)
            ):
                source, before = earlier
                yield standing.report(
                    "object-changed", Severity.WARNING, source, span, before=before, now=now[0]
                )


def _standing_word(standing: Standing, thing: Thing, name: str) -> tuple[Reference, str] | None:
    """None once the object is mended, or its payoff may have changed it."""
    first = None
    for source in standing.recalled:
        if thing.cue("mended", source.quote) or name in thing.sides("pasts", "now", source.quote):
            return None
        if not first and (was := thing.sides("pasts", "was", source.quote).get(name)):
            first = source, was[0]
    return None if standing.earlier_payoff else first


def find_forgotten(standing: Standing) -> Iterator[Finding]:
    """Only the question that the payoff answered: why the letter was sent may stay a mystery."""
    episode, thing = standing.case.episode, standing.thing
    if (payoff := standing.earlier_payoff) is None or episode.flashback:
        return
    asked = list(_questions(standing, thing))
    memories = find_memories(episode.analysis) if asked else set()
    if span := next((span for start, span in asked if start not in memories), None):
        cited = standing.cite(Move(payoff, Status.REVEALED))
        yield standing.report("payoff-forgotten", Severity.WARNING, cited, span, episode=payoff)


def _questions(standing: Standing, thing: Thing) -> Iterator[tuple[int, Span]]:
    """Each after the ``start`` of its sentence."""
    answered = thing.sides("riddles", "answered", standing.thread.payoff or "-")
    for sentence in thing.surroundings(standing.case.episode):
        text, start = sentence.text, sentence.start
        is_open = thing.cue("still", text) and not thing.cue("bygone", text)
        if is_open and thing.cue("own_topic", text) and not thing.cue("another", text):
            for name, asked in thing.sides("riddles", "asked", text).items():
                if name in answered:
                    yield start, Span(start + asked.start(), start + asked.end())
