"""What each consistency check compares a piece of an episode with."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from manuscripts.bible.entries import Character, Entity, Status
from manuscripts.judges.case import Case
from manuscripts.judges.findings import Reference
from manuscripts.judges.llm.pieces import Piece, cut
from manuscripts.judges.llm.relevance import closest, named_in, names_of

_LONGEST_SOURCE = 300
_TIME = re.compile(
    r"[\d〇一二三四五六七八九十百千半数][かヶケカ]?[年月日週歳才晩]|[月火水木金土日]曜|[翌昨去来先前][日年月週朝晩夜]|[春夏秋冬]"
)


class Subjects(NamedTuple):
    entries: list[Reference]
    pattern: re.Pattern[str] | None
    """What an earlier paragraph has to hold to be relevant."""


def find_sources(
    case: Case, category: str, piece: Piece, passages: Sequence[tuple[int, str]], *, room: int
) -> list[Reference]:
    """Lines of the bible, then paragraphs of earlier episodes, each kind within ``room`` characters."""
    entries, pattern = SUBJECTS[category](case, piece)
    size = min(_LONGEST_SOURCE, room)
    paragraphs = [
        Reference(quote=part.text, episode=number)
        for number, text in passages
        if pattern and number < case.episode.number
        for line in filter(pattern.search, text.split("\n"))
        for part in cut(line.strip(), size)
        if pattern.search(part.text)
    ]
    return [
        source
        for sources in (entries, paragraphs)
        for source in closest(piece.text, sources, lambda source: source.quote, room=room)
    ]


def _character(case: Case, piece: Piece) -> Subjects:
    return _entities(case, piece, case.bible.characters, "人名")


def _world(case: Case, piece: Piece) -> Subjects:
    entries, pattern = _entities(case, piece, case.bible.settings, "地名")
    # A rule of magic is broken in scenes that never name its entry.
    rules = [line for it in case.bible.settings for line in _lines(it, (rule.text for rule in it.rules))]
    return Subjects(entries + rules, pattern)


def _timeline(case: Case, piece: Piece) -> Subjects:
    if not _TIME.search(piece.text):
        return Subjects([], None)
    named = named_in(piece.text, (*case.bible.characters, *case.bible.settings))
    entries = [line for it in named for line in _lines(it, _facts(it, case.episode.number))]
    return Subjects([line for line in entries if _TIME.search(line.quote) or "年齢" in line.quote], _TIME)


def _foreshadowing(case: Case, piece: Piece) -> Subjects:
    threads = [it for it in case.bible.threads if any(word in piece.text for word in it.keywords)]
    entries = []
    for thread in threads:
        events = [event for event in thread.events if event.episode <= case.episode.number]
        lines = [f"{event.type} (episode {event.episode})" for event in events]
        lines += [thread.payoff] * any(event.type == Status.REVEALED for event in events)
        entries += [Reference(quote=f"{thread.title}: {line}", path=thread.path) for line in lines if line]
    return Subjects(entries, _any_of(word for thread in threads for word in thread.keywords))


def _phase(case: Case, piece: Piece) -> Subjects:
    entries: list[Reference] = []
    for entity in named_in(piece.text, (*case.bible.characters, *case.bible.settings)):
        if phase := entity.phase_in(case.episode.number):
            lines = [f"phase = {phase.name}"] * bool(phase.name) + [f"state = {phase.state}"] * bool(
                phase.state
            )
            lines += [f"cannot = {ability}" for ability in phase.cannot]
            entries += _lines(entity, [*lines, *(f"{key} = {value}" for key, value in phase.facts.items())])
    return Subjects(entries, None)


def _entities(case: Case, piece: Piece, entities: Sequence[Entity], proper_noun: str) -> Subjects:
    """Proper nouns count as subjects too, so that a work with no bible is checked against itself."""
    named = named_in(piece.text, entities)
    nouns = {
        token.surface
        for sentence in case.episode.analysis.sentences
        if piece.start <= sentence.start < piece.start + len(piece.text)
        for token in sentence.tokens
        if token.pos[2] == proper_noun
    }
    entries = [line for it in named for line in _lines(it, [*_facts(it, case.episode.number), *_notes(it)])]
    return Subjects(entries, _any_of(nouns.union(*map(names_of, named))))


def _facts(entity: Entity, episode: int) -> Iterator[str]:
    yield from (f"{key} = {value}" for key, value in entity.facts_in(episode).items())
    if isinstance(entity, Character):
        yield from (f"{relation} = {other}" for other, relation in entity.relations.items())
        if entity.first_person:
            yield f"一人称 = {'、'.join(entity.first_person)}"


def _notes(entity: Entity) -> Iterator[str]:
    return (part.text for line in entity.notes.split("\n") for part in cut(line, _LONGEST_SOURCE))


def _lines(entity: Entity, lines: Iterable[str]) -> list[Reference]:
    return [Reference(quote=f"{entity.name}: {line}", path=entity.path) for line in lines if line]


def _any_of(words: Iterable[str]) -> re.Pattern[str] | None:
    pattern = "|".join(map(re.escape, filter(None, words)))
    return re.compile(pattern) if pattern else None


SUBJECTS: dict[str, Callable[[Case, Piece], Subjects]] = {
    "character": _character,
    "world": _world,
    "timeline": _timeline,
    "foreshadowing": _foreshadowing,
    "phase": _phase,
}
