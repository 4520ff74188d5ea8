"""Characters, aliases and facts that the text has and the bible lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from manuscripts.bible.entries import Bible, Character
from manuscripts.judges.episode import Episode
from manuscripts.judges.story.cast import cast_of
from manuscripts.judges.story.lexicon import table
from manuscripts.judges.story.newcomers import Newcomers
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.statements import Topic
from manuscripts.judges.story.ties import find_first_persons
from manuscripts.judges.story.traits import TRAITS, find_traits

_USUAL = 0.6
"""The share of what is said on a matter that has to agree."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    name: str
    """A new character's, or that of the bible's character to whom the rest would be added."""
    aliases: tuple[str, ...] = ()
    facts: dict[str, str] = field(default_factory=dict)
    first_person: tuple[str, ...] = ()
    mentions: int
    first_episode: int
    quote: str


@dataclass
class _Evidence:
    mentions: int = 0
    first_episode: int = 0
    quote: str = ""
    said: dict[Topic, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def usual(self, topic: Topic) -> str | None:
        said = self.said[topic]
        enough = max(2 if topic is Topic.FIRST_PERSON else 1, _USUAL * said.total())
        return next((value for value, count in said.items() if count >= enough), None)


def propose(episodes: Iterable[Episode], bible: Bible) -> list[Proposal]:
    """The most often named first. Names are gathered from the whole work, and then it is read with them."""
    newcomers, kept = Newcomers(bible), []
    for episode in episodes:
        newcomers.read(episode.analysis)
        kept.append(replace(episode))  # Without its analysis, which for a whole work would not fit in memory.
    characters = newcomers.characters()
    cast, known = cast_of(Bible(characters=characters)), {it.name: it for it in bible.characters}
    evidence: dict[str, _Evidence] = defaultdict(_Evidence)
    for episode in kept:
        _gather(Reading(replace(episode).analysis, cast), episode.number, evidence)
    proposals = (_proposal(it, known.get(it.name), evidence[it.name]) for it in characters)
    return sorted(filter(None, proposals), key=lambda proposal: -proposal.mentions)


def _gather(reading: Reading, episode: int, evidence: dict[str, _Evidence]) -> None:
    for spot, name in reading.people.mentions.all:
        own = evidence[name]
        if not own.mentions:
            own.first_episode, own.quote = episode, spot.quote
        own.mentions += 1
    for said in (*find_traits(reading), *find_first_persons(reading)):
        if said.sure:
            is_a_label = said.topic in (Topic.OCCUPATION, Topic.CLUB, Topic.GRADE)
            evidence[said.subject].said[said.topic][said.spot.words if is_a_label else said.value] += 1


def _proposal(character: Character, known: Character | None, evidence: _Evidence) -> Proposal | None:
    entry = known or Character(name=character.name)
    declared = {*entry.facts, *(key for phase in entry.phases for key in phase.facts)}
    keys = {topic: table("trait_keys")[topic].split() for topic in TRAITS}
    facts = {
        keys[topic][0]: value
        for topic in TRAITS
        if declared.isdisjoint(keys[topic]) and (value := evidence.usual(topic))
    }
    pronoun = None if entry.first_person else evidence.usual(Topic.FIRST_PERSON)
    aliases = tuple(it for it in character.aliases if it not in entry.aliases)
    if not evidence.mentions or (known and not (facts or pronoun or aliases)):
        return None
    return Proposal(
        name=character.name,
        aliases=aliases,
        facts=facts,
        first_person=(pronoun,) if pronoun else (),
        mentions=evidence.mentions,
        first_episode=evidence.first_episode,
        quote=evidence.quote,
    )
