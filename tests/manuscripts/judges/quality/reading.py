from pathlib import Path

from manuscripts.bible.entries import Bible, StyleGuide
from manuscripts.judges.quality import assess
from manuscripts.vault.manuscript import read_manuscript

DRAFTS = Path(__file__).parent / "drafts"


def draft(name):
    return next(DRAFTS.glob(f"{name}.*")).read_text(encoding="utf-8")


def episode_of(text):
    return read_manuscript("draft.txt", text.encode()).as_episode()


def judged(text, **guide):
    return assess(episode_of(text), Bible(style=StyleGuide(**guide)))


def found(text, rule, **guide):
    return [finding for finding in judged(text, **guide).findings if finding.rule == rule]


def quoted(text, rule, **guide):
    prose = episode_of(text).prose.text
    return [prose[finding.start : finding.end] for finding in found(text, rule, **guide)]


def mended(text, rule, **guide):
    prose = episode_of(text).prose.text
    for finding in reversed(found(text, rule, **guide)):
        if finding.replacement is not None:
            prose = prose[: finding.start] + finding.replacement + prose[finding.end :]
    return prose


def measured(text, name):
    return next(it.value for it in judged(text).measurements if it.name == name)
