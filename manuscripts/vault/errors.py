from pathlib import Path

from manuscripts.judges.findings import Text
from manuscripts.judges.wording import read_data

_CAUSES = Path(__file__).with_name("errors.yaml")


class UnreadableError(ValueError):
    """A file that cannot be taken in. ``said`` names it and the cause, in both languages."""

    def __init__(self, path: str, cause: str, /, **details: object) -> None:
        wording = read_data(_CAUSES)[cause]
        self.path = path
        self.said = Text(*(f"{path}: {wording[it].format_map(details)}" for it in Text._fields))
        super().__init__(self.said.en)
