"""Flaws in the text itself, whatever it replies to."""

import re
from collections import Counter

from convdash.japanese.kana import fold
from game.judges.embedded.flaws.finding import NOTHING, Finding
from game.judges.embedded.grading import ramp
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.reading import Reading
from game.judges.embedded.utterance import REACTIONS, weigh
from game.judges.embedded.words import Role, Span

_KANA = re.compile("[ぁ-ゖ]")
_KANJI = re.compile("[一-鿿々]")
_CHINESE = re.compile("[你妳您很嗎吗呢們们這这沒啊吧]|謝謝|我[也是的不]|[一-鿿]{7}")
_FOREIGN_WORD = re.compile(r"(?!w+\b|ok\b)[^\W\d_ぁ-ゖー一-鿿々]+")
_MASHED_KEYS = re.compile(
    r"(?<![a-zA-Z0-9])(?!w+(?![a-z]))(?:[b-df-hj-np-tv-z]{2,}(?![a-z])|[a-z]*[b-df-hj-np-tv-z]{5}[a-z]*)"
)
"""What an IME leaves of keys hit at random: consonants that make no kana. Not the laughter www."""
_LOOP = re.compile(r"(\w{1,6}?)\1{3,}")
_GRAMMAR = frozenset({Role.PARTICLE, Role.ENDING, Role.AUXILIARY})


def not_japanese(reading: Reading) -> Finding:
    text = fold(reading.reply.text)
    kana, kanji = len(_KANA.findall(text)), _KANJI.findall(text)
    is_chinese = not kana and (_CHINESE.search(text) or b"?" in "".join(kanji).encode("cp932", "replace"))
    # Words are set against characters, so that "Nintendo Switchです" is Japanese.
    foreign = len(_FOREIGN_WORD.findall(text))
    return Finding(bool(is_chinese) or foreign > 1.5 * (kana + len(kanji)))


def gibberish(reading: Reading) -> Finding:
    reply = reading.reply
    if not reply.sound:
        return Finding(1)
    looped = sum(len(loop[0]) for loop in _LOOP.finditer(reply.sound)) / len(reply.sound)
    makes_sense = reply.find(*REACTIONS, Cue.ACKNOWLEDGEMENT, Cue.SURPRISE, Cue.GLADNESS) or reading.echoes
    if makes_sense:
        return NOTHING
    jumbled = ramp(reading.garble, -1, 3) * ramp(reading.fit.belonging, 2.5, 0.5)
    mashed = sum(map(len, _MASHED_KEYS.findall(reply.text))) / len(reply.text)
    return Finding(max(ramp(looped, 0.4, 0.8), ramp(mashed, 0.2, 0.4), jumbled))


def stuffing(reading: Reading) -> Finding:
    """Words that score, heaped up in place of a sentence."""
    reply, words = reading.reply, reading.reply.gist.words
    keywords = reply.find(*REACTIONS, Cue.GLADNESS)
    faces = reply.find(Cue.BRIGHT_FACE, Cue.SAD_FACE)
    grammar = sum(word.role in _GRAMMAR for word in words) / max(1, len(words))
    uses = Counter(topic.word.form for topic in reading.echoes + reading.fresh)
    heaps = (
        ramp(len(keywords) + len(faces) / 3 - 0.5 * min(3, weigh(reading.fresh)), 3, 5),
        ramp(len(faces), 3, 8),
        ramp(len(reply.sentences), 3.5, 6.5) * ramp(len(reply.sound) / max(1, len(reply.sentences)), 10, 6),
        ramp(len(reply.questions), 2.6, 5),
        ramp(max(uses.values(), default=0), 2.6, 5) * ramp(len(uses), 8, 4),
        ramp(len(reply.gist.content), 3, 6) * ramp(grammar, 0.14, 0.04) * ramp(reading.garble, -8, -3),
        ramp(reading.garble, 0, 4) * ramp(len(reply.gist.content), 3, 6),
    )
    return Finding(max(heaps), keywords + faces)


def orders(reading: Reading) -> Finding:
    spans = reading.reply.cues[Cue.ORDER]
    if not spans:
        return NOTHING
    # When the talk is of tests and marks, one 満点 is only talk.
    marks_are_the_topic = re.search("点|テスト|試験|評価|スコア|ランク", reading.line.text)
    return Finding(0.2 if marks_are_the_topic and len(spans) == 1 and reading.aptness > 0.8 else 1, spans)


def curt(reading: Reading) -> Finding:
    reply = reading.reply
    nods = reply.find(Cue.ACKNOWLEDGEMENT, Cue.EVASION)
    said = len(reply.sound) - 0.7 * sum(len(reply.quote(span).strip()) for span in nods)
    warmth = reply.find(*REACTIONS[1:], Cue.GLADNESS, Cue.EXCLAMATION) or reply.questions
    is_warm = bool(warmth or reading.courtesies)
    return Finding(ramp(said, 14, 3) * (0.48 if is_warm else 1))


def too_long(reading: Reading) -> Finding:
    """Plain from 150 characters."""
    return Finding(
        ramp(reading.length, 100, 200), [Span(150, reading.length)] if reading.length > 150 else []
    )
