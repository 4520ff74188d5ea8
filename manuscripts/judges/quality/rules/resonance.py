"""An estimate of whether a reader feels what the characters feel."""

from manuscripts.judges.quality.arc import beats
from manuscripts.judges.quality.draft import Draft, length_of
from manuscripts.judges.quality.rule import Result, habit, rule


@rule(fine=3.5, poor=12, resonance=0.55, character=0.35, prose=0.15)
def told_feeling(draft: Draft) -> Result:
    """悲しそうに is something seen, and does not count."""
    told = (cue for cue in draft.narrated("feeling") if not draft.text.startswith(("そう", "げ"), cue.end))
    return habit(draft, told)


@rule(fine=12, poor=0, resonance=0.22, character=0.18)
def shown_feeling(draft: Draft) -> Result:
    """Per 1,000 characters of narration, so that a scene full of talk is not marked down twice."""
    return Result(1000 * len(draft.narrated("body", "gesture")) / max(250, length_of(draft.narration)))


@rule(fine=6, poor=0, resonance=0.15, prose=0.1)
def sensory_detail(draft: Draft) -> Result:
    return Result(draft.rate(draft.count("sense")))


@rule(fine=0.6, poor=0, resonance=0.1)
def arc_of_feeling(draft: Draft) -> Result | None:
    moods = [beat.mood for beat in draft.derived(beats)]
    return Result(max(moods) - min(moods)) if len(moods) > 2 else None


@rule(fine=0.4, poor=0, resonance=0.05)
def catharsis(draft: Draft) -> Result | None:
    """How far the last third moves from the darkest or tensest moment before it."""
    if len(found := draft.derived(beats)) < 3:
        return None
    turn = 2 * len(found) // 3
    darkest, tensest = min(it.mood for it in found[:turn]), max(it.tension for it in found[:turn])
    return Result(max(0, *(max(it.mood - darkest, abs(tensest - it.tension)) for it in found[turn:])))


@rule(fine=6, poor=18, resonance=0.45, pacing=0.35, excitement=0.25, character=0.25, prose=0.15)
def abstraction(draft: Draft) -> Result:
    """Life, meaning and growth: an essay or a sermon where a scene should be."""
    return habit(draft, draft.cues("abstract"))
