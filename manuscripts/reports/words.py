"""A report's own words. They are not in Django's catalogue, as a terminal review starts without Django."""

from pathlib import Path

from manuscripts.judges.findings import Stage, Text
from manuscripts.judges.wording import Wording

say = Wording(Path(__file__).with_name("words.yaml"), Stage.QUALITY).say


def label(name: str) -> Text:
    """The name of a score, a check, a stage, a status, a severity or a priority."""
    return say("label", name)
