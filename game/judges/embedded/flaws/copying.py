"""Replies made of words that were already there."""

from functools import lru_cache

from convdash.japanese.kana import fold
from game.judges.embedded.flaws.finding import NOTHING, Finding
from game.judges.embedded.grading import blend, ramp
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.reading import Reading
from game.judges.embedded.utterance import REACTIONS, weigh

_SHORTEST_COPY = 3
_LONGEST_GREETING = 18


def parrot(reading: Reading) -> Finding:
    """Taking up a word is good listening; handing back the whole line is not."""
    reply, line = reading.reply.sound, reading.line.sound
    if not reply or not line:
        return NOTHING
    if reading.courtesies and len(reply) <= _LONGEST_GREETING:
        return NOTHING  # こんにちは is the right reply to こんにちは.
    if reply == line:
        return Finding(1)
    severity = max(_recites(reply, line), 0 if _adds_a_point(reading) else _hands_back(reading))
    excuse = 0.6 if reading.courtesies and reading.fresh else 0
    return Finding(severity * (1 - excuse), [topic.span for topic in reading.echoes])


def _recites(reply: str, line: str) -> float:
    """The whole line is in the reply, whatever has been added to it."""
    copied = _count_copied(line, reply)
    return ramp(copied / len(line), 0.6, 0.85) * ramp(copied, 8, 14) * ramp(copied / len(reply), 0.15, 0.3)


def _hands_back(reading: Reading) -> float:
    """Nearly all of the reply is from the line."""
    reply, line = reading.reply.sound, reading.line.sound
    copied = _count_copied(reply, line)
    verbatim = ramp(copied / len(reply), 0.4, 0.75) * ramp(copied, 3, 9)
    reworded = 0.75 * ramp(len({topic.word.form for topic in reading.echoes}), 1, 3)
    extent = blend(0.6, 1, ramp(copied / len(line), 0.4, 0.8))
    return max(verbatim * extent, reworded) * ramp(weigh(reading.fresh), 1.2, 0.2)


def _count_copied(copy: str, original: str) -> int:
    starts = range(len(copy) - _SHORTEST_COPY + 1)
    found = [start for start in starts if copy[start : start + _SHORTEST_COPY] in original]
    return len({start + offset for start in found for offset in range(_SHORTEST_COPY)})


def _adds_a_point(reading: Reading) -> bool:
    reply = reading.reply
    # 猫派！ is all the line's own words, and yet it answers 犬派？猫派？
    chooses = reading.situation.asks and reading.answers and not reply.questions
    additions = reply.find(*REACTIONS[1:], Cue.GLADNESS, Cue.QUESTION_WORD, Cue.ME_TOO, Cue.GREETING)
    is_new = any(reply.quote(span) not in reading.line.text for span in additions)
    return bool(chooses or is_new or (reading.courtesies and reading.fresh))


def repeat(reading: Reading) -> Finding:
    pairs = _letter_pairs(reading.reply.text)
    likeness = max(
        (
            2 * len(pairs & earlier) / (len(pairs) + len(earlier))
            for earlier in map(_letter_pairs, reading.earlier_replies)
            if earlier
        ),
        default=0,
    )
    return Finding(ramp(likeness, 0.62, 0.85))


@lru_cache(maxsize=256)
def _letter_pairs(text: str) -> frozenset[tuple[str, str]]:
    letters = "".join(filter(str.isalnum, fold(text)))
    return frozenset(zip(letters, letters[1:] + " ", strict=False))
