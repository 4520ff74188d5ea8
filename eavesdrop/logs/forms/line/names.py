"""Telling a name from the text after it, where both may hold spaces."""

from collections import Counter, defaultdict
from collections.abc import Iterable

MOST_WORDS = 4
_CONVINCING = 3

Words = tuple[str, ...]


class Names:
    """A name is the words that someone's lines keep beginning with, short of a whole line."""

    def __init__(self, heads: Iterable[str]) -> None:
        self._lines: Counter[Words] = Counter()
        self._onward: defaultdict[Words, Counter[str]] = defaultdict(Counter)
        for head in heads:
            words = tuple(head.rstrip().split(" ", MOST_WORDS))
            for length in range(1, max(2, len(words))):
                self._lines[words[:length]] += 1
                self._onward[words[: length - 1]][words[length - 1]] += 1
        self._unfinished = {words for words in self._onward if words and self._goes_on(words)}

    def is_repeated(self, head: str) -> bool:
        return self._lines[(head.partition(" ")[0],)] > 1

    def split(self, head: str) -> tuple[str, str]:
        words, length = tuple(head.split(" ", MOST_WORDS)), 1
        while length < len(words) and words[:length] in self._unfinished:
            length += 1
        return " ".join(words[:length]), " ".join(words[length:])

    def is_known(self, name: str) -> bool:
        return self._lines[tuple(name.split(" "))] > 0

    def is_sure(self, name: str) -> bool:
        """Not where it might go on, nor where it rests on a word that a few texts might begin with."""
        words = tuple(name.split(" "))
        lines, onward = self._lines[words], self._onward.get(words, Counter())
        is_habit = len(onward) <= lines / 2 or max(onward.values()) >= lines / 2
        might_go_on = onward.total() == lines and is_habit
        return not might_go_on and (len(words) == 1 or lines >= _CONVINCING)

    def _goes_on(self, words: Words) -> bool:
        """Every line has room for another word, and nearly all of those recur, as in one family."""
        lines, onward = self._lines[words], self._onward[words]
        recurring = sum(count for count in onward.values() if count > 1)
        return onward.total() == lines and len(onward) <= 5 and recurring >= 0.75 * lines
