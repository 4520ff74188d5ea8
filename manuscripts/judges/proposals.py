"""Characters, aliases and facts that the text has and the bible lacks."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from manuscripts.bible.entries import Bible
from manuscripts.judges.episode import Episode

FEWEST_MENTIONS = 3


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


def propose(episodes: Iterable[Episode], bible: Bible) -> list[Proposal]:
    """The most often named first."""
    known = "\n".join(name for it in bible.characters for name in (it.name, *it.aliases))
    found: dict[str, Proposal] = {}
    for episode in episodes:
        for sentence in episode.analysis.sentences:
            for name in (it.surface for it in sentence.tokens if it.pos[2] == "人名"):
                first = Proposal(name=name, mentions=0, first_episode=episode.number, quote=sentence.text)
                seen = found.get(name, first)
                found[name] = replace(seen, mentions=seen.mentions + 1)
    new = [it for it in found.values() if it.mentions >= FEWEST_MENTIONS and it.name not in known]
    return sorted(new, key=lambda proposal: -proposal.mentions)
