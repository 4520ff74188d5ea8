"""Words that add length, or polish, and no meaning."""

import re

from manuscripts.judges.quality.draft import Cue, Draft
from manuscripts.judges.quality.lexicon import plainer_wordings
from manuscripts.judges.quality.rewriting import with_cuts
from manuscripts.judges.quality.rule import Place, Result, habit, rule

_MIMETIC = re.compile(
    r"([ぁ-んァ-ヶ]{2})\1(?<!いろ|それ|なか|わざ|とう|いよ|ます|まし|たま|もと|そも)|^[ァ-ヶ][ァ-ヶー]+[ッっンー][！!。…]"
)


@rule(fine=1.6, poor=7, prose=0.55, style=0.3, resonance=0.25, character=0.15)
def stock_phrase(draft: Draft) -> Result:
    return with_cuts(draft, draft.cues("stock-phrase"))


@rule(fine=4.5, poor=11, prose=0.35, style=0.15)
def piled_simile(draft: Draft) -> Result:
    return with_cuts(draft, draft.narrated("simile"))


@rule(fine=4, poor=16, prose=0.45, style=0.3, pacing=0.2)
def ornate_word(draft: Draft) -> Result:
    return habit(draft, draft.narrated("ornate"))


@rule(fine=2, poor=8, prose=0.35, resonance=0.2)
def intensifier(draft: Draft) -> Result:
    return with_cuts(draft, draft.narrated("intensifier"))


@rule(fine=3.5, poor=11, prose=0.4, pacing=0.2)
def hedge(draft: Draft) -> Result:
    return with_cuts(draft, draft.narrated("hedge"))


@rule(fine=3, poor=11, prose=0.45, pacing=0.3)
def padding(draft: Draft) -> Result:
    return with_cuts(draft, draft.narrated("padding"))


@rule(fine=1, poor=4.5, prose=0.3)
def redundancy(draft: Draft) -> Result:
    places = [
        Place(*found.span(), replacement=found.expand(plain))
        for wordy, plain in plainer_wordings().items()
        for found in wordy.finditer(draft.text)
    ]
    return Result(draft.rate(len(places)), places)


@rule(fine=4, poor=14, prose=0.4, style=0.35, resonance=0.15)
def shouting(draft: Draft) -> Result:
    return with_cuts(draft, draft.cues("shouting"))


@rule(fine=9, poor=24, prose=0.45, style=0.3)
def trailing_off(draft: Draft) -> Result:
    return with_cuts(draft, draft.cues("trailing"))


@rule(fine=7, poor=18, prose=0.45, style=0.3)
def sound_effect(draft: Draft) -> Result:
    """ドカーン and ゴゴゴ, and ordinary mimetics such as きらきら where they crowd."""
    cues = (
        Cue(found.start() + line.sentence.start, found.end() + line.sentence.start, line)
        for line in draft.narration
        for found in _MIMETIC.finditer(line.sentence.text)
    )
    return habit(draft, cues)


@rule(fine=6, poor=16, prose=0.35, coherence=0.45, resonance=0.2)
def vague_reference(draft: Draft) -> Result:
    return habit(draft, draft.narrated("vague"))


@rule(fine=12, poor=28, prose=0.45, style=0.3)
def repeated_pronoun(draft: Draft) -> Result:
    return with_cuts(draft, draft.narrated("pronoun"))
