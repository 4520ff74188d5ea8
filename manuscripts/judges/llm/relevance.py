"""Choosing what a call needs to know, by the words alone: earlier episodes are never analysed again."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from manuscripts.bible.entries import Entity

T = TypeVar("T")
EntityT = TypeVar("EntityT", bound=Entity)

_TERM = re.compile("[々㐀-鿿]|[ァ-ヶー]{2,}|[A-Za-z0-9]{2,}")
_NAME_PARTS = re.compile("[ \u3000・=＝]")


def names_of(entity: Entity) -> set[str]:
    parts = _NAME_PARTS.split(entity.name)
    return {entity.name, "".join(parts), *parts, *entity.aliases} - {""}


def named_in(text: str, entities: Iterable[EntityT]) -> list[EntityT]:
    """A narrator is in every passage, named or not."""
    return [
        entity
        for entity in entities
        if getattr(entity, "narrator", False) or any(name in text for name in names_of(entity))
    ]


def closest(text: str, items: Sequence[T], words_of: Callable[[T], str], *, room: int) -> list[T]:
    """Those that share the rarest terms with ``text``, in their own order, up to ``room`` characters.

    Where none is short enough, the closest comes alone.
    """
    wanted = set(_TERM.findall(text))
    words = list(map(words_of, items))
    shared = [wanted.intersection(_TERM.findall(it)) for it in words]
    spread = Counter(term for terms in shared for term in terms)
    closeness = [sum(1 / spread[term] for term in sorted(terms)) for terms in shared]
    ranked = sorted(range(len(items)), key=lambda index: -closeness[index])
    chosen = []
    for index in ranked:
        if len(words[index]) <= room:
            room -= len(words[index])
            chosen.append(index)
    return [items[index] for index in sorted(chosen or ranked[:1])]
