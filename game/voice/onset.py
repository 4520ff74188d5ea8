"""When the reply proper begins: an opening filler that silence follows is not yet one."""

from collections.abc import Sequence

from game.voice.sound import Stretch
from game.voice.words import Words, count_morae

MIN_SILENCE = 0.3
SLOWEST_MORA = 0.2
HELD_SHARE = 0.6


def count_hesitations(stretches: Sequence[Stretch], words: Words) -> int:
    """How many stretches at the start are only fillers. The last one never is: the words are somewhere."""
    unplaced, hesitations = words.fillers[: words.opening], 0
    for index, stretch in enumerate(stretches[:-1]):
        later = stretches[index + 1 :]
        if unplaced:
            needed = _fillers_needed(stretch, unplaced)
            is_filler, unplaced = bool(needed), unplaced[needed:]
        else:
            # Recognisers often leave fillers out, so one drawn-out sound before ordinary speech counts too.
            is_filler = _is_held(stretch) and not all(map(_is_held, later)) and not words.opens_with_a_cry
        if not is_filler:
            break
        if later[0].start - stretch.end >= MIN_SILENCE:
            hesitations = index + 1
    return hesitations


def _fillers_needed(stretch: Stretch, fillers: Sequence[str]) -> int:
    """The fewest of these that fill the stretch, or 0 if it is too busy to be fillers alone."""
    morae = 1
    for count, filler in enumerate(fillers, start=1):
        morae += count_morae(filler)
        if stretch.seconds - stretch.held <= morae * SLOWEST_MORA:
            return count
    return 0


def _is_held(stretch: Stretch) -> bool:
    return stretch.held >= HELD_SHARE * stretch.seconds
