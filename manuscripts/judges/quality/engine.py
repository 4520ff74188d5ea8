from manuscripts.bible.entries import Bible
from manuscripts.judges.episode import Episode
from manuscripts.judges.quality import advice
from manuscripts.judges.quality.arc import beats
from manuscripts.judges.quality.draft import Draft
from manuscripts.judges.quality.scoring import score_readings, take_readings
from manuscripts.judges.scores import Aspect, Measurement, Quality

VERSION = "2"
"""Raise it with any change that would score the same text differently."""


def assess(episode: Episode, bible: Bible) -> Quality:
    draft = Draft(episode, bible)
    readings = take_readings(draft)
    scores = score_readings(readings)
    return Quality(
        scores=scores,
        # A rule shows under its own score and any other that it has lowered, the weakest first.
        measurements=tuple(
            Measurement(
                aspect=aspect,
                name=reading.rule.name,
                label=advice.WORDING.say(reading.rule.name, "label"),
                value=round(float(reading.value), 2),
                merit=round(reading.merit, 3),
            )
            for aspect in Aspect
            for reading in sorted(readings, key=lambda reading: reading.merit)
            if aspect is reading.rule.aspect or (aspect in reading.rule.costs and not reading.is_fine)
        ),
        findings=advice.findings(draft, readings),
        strengths=advice.strengths(readings, scores),
        recommendations=advice.recommendations(draft, readings),
        beats=draft.derived(beats),
    )
