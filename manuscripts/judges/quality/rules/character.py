"""Whether people come alive: in what they say, what they think, and how they meet."""

import re
from itertools import pairwise

from manuscripts.judges.quality.draft import Draft, Line, grouped, length_of
from manuscripts.judges.quality.rule import Place, Result, habit, over, percent, rule
from manuscripts.text.analysis import Voice

LONG_EXCHANGE = 10
_BARE_TAG = re.compile(
    "(?<=」)、?と、?[^、。「」\n]{0,12}?(?:言|い|答え|聞|尋ね|訊)(?:っ|い)?(?:た|ました)。"
)
_SAID = re.compile("(?:言った|言いました|答えた|答えました|尋ねた|聞いた)。$")


def _thoughts(draft: Draft) -> int:
    return len(draft.narrated("inner-voice")) + sum(it.sentence.voice is Voice.THOUGHT for it in draft.lines)


@rule(fine=20, poor=0, character=0.1)
def dialogue(draft: Draft) -> Result:
    """It costs little, as a scene may do without."""
    return Result(draft.share(draft.speech))


@rule(fine=5, poor=0, character=0.13, resonance=0.09)
def inner_life(draft: Draft) -> Result:
    """Per 1,000 characters outside speech, so that cutting the talk does not pass for deepening it."""
    return Result(1000 * _thoughts(draft) / max(400, draft.length - length_of(draft.speech)))


@rule(fine=4, poor=0, character=0.04)
def exchanges(draft: Draft) -> Result:
    """Relationships show where one speech answers another."""
    answers = sum(
        after[0].sentence.paragraph - before[0].sentence.paragraph in (1, 2)
        for before, after in pairwise(draft.utterances)
    )
    return Result(draft.rate(answers))


@rule(fine=80, poor=100, character=0.22, pacing=0.15, coherence=0.12, resonance=0.08)
def talking_heads(draft: Draft) -> Result | None:
    """Crisp talk can carry a scene, so this fails one only together with lectures or small talk."""
    if len(draft.utterances) < 6:
        return None
    places = []
    for run in grouped(draft.lines, lambda line: line.narrates):
        if (count := len({line.sentence.utterance for line in run})) >= LONG_EXCHANGE:
            places.append(over(run[:2], count=count))
    return Result(draft.share(draft.speech), places)


def _lectures(utterance: list[Line]) -> bool:
    length = length_of(utterance)
    weight = sum(2 * line.count("lecturing") + line.count("explaining") for line in utterance)
    return length >= 40 and weight >= max(2, length / 35)


@rule(fine=12, poor=42, character=0.55, pacing=0.35, resonance=0.2, excitement=0.15)
def explaining_dialogue(draft: Draft) -> Result | None:
    if not draft.utterances:
        return None
    lectures = list(filter(_lectures, draft.utterances))
    return Result(draft.share(line for lines in lectures for line in lines), list(map(over, lectures)))


@rule(fine=22, poor=50, character=0.4, pacing=0.3, excitement=0.3)
def small_talk(draft: Draft) -> Result | None:
    if not draft.utterances:
        return None
    idle = [it for it in draft.utterances if it[0].count("small-talk") and length_of(it) <= 25]
    return Result(percent(len(idle), len(draft.utterances), least=12), list(map(over, idle)))


@rule(fine=40, poor=80, character=0.25, prose=0.2)
def speech_tag(draft: Draft) -> Result | None:
    """と言った after speech after speech, where an action would show who speaks."""
    if not draft.utterances:
        return None
    tags = sum(bool(_SAID.search(line.sentence.text[-8:])) for line in draft.narration)
    places = [Place(*found.span(), example="") for found in _BARE_TAG.finditer(draft.text)]
    return Result(
        percent(tags, len(draft.utterances), least=max(8, draft.length / 200)),
        places if len(places) > 2 else [],
    )


@rule(fine=2.5, poor=8, character=0.35, resonance=0.25)
def announced_feeling(draft: Draft) -> Result:
    return habit(draft, draft.spoken("feeling"))


@rule(fine=0.8, poor=4, character=0.3)
def stated_trait(draft: Draft) -> Result:
    return habit(draft, draft.narrated("trait"))
