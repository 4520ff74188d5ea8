"""Rewrites that need no invention: sentences joined or divided, a paragraph broken, idle words cut."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from manuscripts.judges.quality.draft import Cue, Draft, Line, length_of
from manuscripts.judges.quality.lexicon import shorter_wordings
from manuscripts.judges.quality.rule import Place, Result, over

_RESUMING = {"が": "けれども", "けれど": "けれど", "けれども": "けれども", "けど": "けれど", "から": "だから"}


def with_cuts(draft: Draft, cues: Iterable[Cue]) -> Result:
    """A habit, with each place shortened where ``data/shorter.yaml`` knows how."""
    places = [_shortened(draft, cue) for cue in cues]
    return Result(draft.rate(len(places)), places)


def _shortened(draft: Draft, cue: Cue) -> Place:
    for wordy, short in shorter_wordings().items():
        if (found := wordy.match(draft.text, cue.start)) and found.end() >= cue.end:
            return Place(*found.span(), example=found.expand(short))
    return Place(cue.start, cue.end)


def joined(draft: Draft, first: Line, second: Line) -> Place | None:
    """Two deeds of one person in one sentence: 戸を開けた。靴を脱いだ。 becomes 戸を開けて、靴を脱いだ。"""
    one, other = first.sentence, second.sentence
    if one.end != other.start or not first.ending.form == second.ending.form == "た":
        return None
    if not one.text.endswith(("た。", "だ。")) or "、" in one.text or other.tokens[0].pos[0] == "接続詞":
        return None
    subject, topic, _ = one.text.partition("は")
    rest = draft.text[other.start : other.end].removeprefix(subject + topic).lstrip("、")
    if "が" in one.text or any(particle in rest for particle in "はがも") or "を" not in one.text:
        return None
    link = "て、" if one.text.endswith("た。") else "で、"
    return Place(one.start, other.end, example=draft.text[one.start : one.end - 2] + link + rest)


def divided(draft: Draft, line: Line) -> Place:
    """A long sentence, broken at the が、 けれど、 or から、 nearest its middle."""
    start, end = line.sentence.start, line.sentence.end
    joints = [
        (word.start, comma.end, _RESUMING[word.surface])
        for word, comma in pairwise(line.sentence.tokens)
        if comma.surface == "、" and word.pos[1] == "接続助詞" and word.surface in _RESUMING
    ]
    if not joints:
        return over([line], length=line.length)
    before, after, link = min(joints, key=lambda joint: abs(2 * joint[0] - start - end))
    example = f"{draft.text[start:before]}。{link}、{draft.text[after:end]}"
    return Place(start, end, example=example, details={"length": line.length})


def broken(draft: Draft, paragraph: Sequence[Line]) -> Place:
    """A long paragraph, broken near its middle, and for choice where time moves on."""
    middle, length = (paragraph[0].sentence.start + paragraph[-1].sentence.end) / 2, length_of(paragraph)
    joints = [
        (before, after)
        for before, after in pairwise(paragraph)
        if before.narrates and after.narrates and before.sentence.end == after.sentence.start
    ]
    if not joints:
        return over(paragraph[:1], length=length)
    before, after = min(
        joints,
        key=lambda it: (
            abs(it[1].sentence.start - middle) - length / 5 * bool(it[1].count("later", "resuming"))
        ),
    )
    start, joint, end = before.sentence.start, after.sentence.start, after.sentence.end
    indent = "\u3000" * draft.text.endswith("\u3000", 0, paragraph[0].sentence.start)
    example = f"{draft.text[start:joint]}\n{indent}{draft.text[joint:end]}"
    return Place(start, end, example=example, details={"length": length})
