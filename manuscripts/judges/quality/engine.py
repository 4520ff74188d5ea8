import re

from manuscripts.bible.entries import Bible
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Finding, Severity, Stage, Text
from manuscripts.judges.scores import Aspect, Beat, Measurement, Priority, Quality, Recommendation

VERSION = "0"


def assess(episode: Episode, bible: Bible) -> Quality:
    text, sentences = episode.prose.text, episode.analysis.sentences
    variety = len({sentence.text[-4:] for sentence in sentences[:40]}) / max(10, len(sentences[:40]))
    action = Text("重なった助詞を一つにします。", "Keep one of the doubled particles.")
    findings = tuple(
        Finding(
            stage=Stage.QUALITY,
            category=Aspect.PROSE,
            rule="doubled-particle",
            severity=Severity.ERROR,
            message=Text("助詞が重なっています。", "A particle is doubled."),
            suggestion=action,
            start=found.start(),
            end=found.end(),
            replacement="を",
        )
        for found in re.finditer("をを", text)
    )
    label = Text("文末の種類", "Variety of endings")
    return Quality(
        scores=dict.fromkeys(Aspect, round(variety, 3)),
        measurements=tuple(
            Measurement(aspect=aspect, name="endings", label=label, value=variety, merit=variety)
            for aspect in Aspect
        ),
        findings=findings,
        recommendations=tuple(
            Recommendation(priority=Priority.HIGH, action=action, before="をを", after="を")
            for _ in findings[:1]
        ),
        beats=tuple(
            Beat(it.start, min(1, 8 / len(it.text)), 0) for it in sentences[:: len(sentences) // 8 + 1]
        ),
    )
