"""Keeping secrets from a prompt. A model cannot let slip what it was never told."""

import re
from dataclasses import dataclass

from manuscripts.bible.entries import Bible, Entity, Secret
from manuscripts.judges import leaks
from manuscripts.judges.case import Case
from manuscripts.judges.episode import Episode
from manuscripts.judges.llm.relevance import names_of
from manuscripts.judges.spelling import find_phrase
from manuscripts.text.reading import read_prose, tidy

GAP = "〓"
_GAPS = re.compile(f"{GAP}+")


@dataclass(frozen=True)
class Screen:
    bible: Bible
    number: int
    """The episode being written. What is revealed by then is no longer hidden."""

    @property
    def secrets(self) -> list[Secret]:
        return [secret for secret in self.bible.secrets if secret.is_kept_in(self.number)]

    def blot(self, episode: Episode) -> str:
        """Its prose with each character of a leak overwritten, so that offsets still hold."""
        spans = [(it.start, it.end) for it in leaks.find_leaks(Case(episode=episode, bible=self.bible))]
        for secret in self.secrets:
            spans += find_phrase(episode.analysis, secret.content.rstrip("。"))
        characters = list(episode.prose.text)
        for start, end in spans:
            characters[start:end] = GAP * (end - start)
        return "".join(characters)

    def hide(self, text: str) -> str:
        """Any text, as prose with gaps. Ruby and comments go too, as either may hold a secret."""
        return close_gaps(self.blot(Episode(prose=read_prose(tidy(text)), number=self.number)))

    def passes(self, text: str) -> bool:
        return GAP not in self.hide(text)

    def links(self, entity: Entity, other: str) -> bool:
        """Whether a secret joins the two, in which case how they are related may be that secret."""
        others = {other}.union(*(names for it in self.bible.characters if other in (names := names_of(it))))
        own = names_of(entity)
        return any(
            all(any(name in told for name in names) for names in (own - others, others - own))
            for told in (" ".join([it.about, it.content, *it.forbidden_keywords]) for it in self.secrets)
        )


def close_gaps(text: str) -> str:
    """Not even a hidden word's length is told."""
    return _GAPS.sub(GAP, text)
