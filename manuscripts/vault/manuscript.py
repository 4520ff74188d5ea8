"""One manuscript file."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath

from manuscripts.judges.episode import Episode, StoryDate
from manuscripts.text.prose import Notation, Prose
from manuscripts.text.reading import read_prose
from manuscripts.vault.documents import read_yaml, split_front_matter
from manuscripts.vault.files import read_text


@dataclass(frozen=True, kw_only=True)
class Manuscript:
    source: str
    """Tidy text with its markup, after the front matter."""
    notation: Notation = Notation.AUTO
    number: int | None = None
    title: str = ""
    story_date: StoryDate | None = None
    flashback: bool = False
    front_matter: str = ""
    path: str = ""

    @cached_property
    def prose(self) -> Prose:
        return read_prose(self.source, self.notation)

    @property
    def shown_title(self) -> str:
        return self.title or self.prose.title or PurePosixPath(self.path).stem

    def as_episode(self) -> Episode:
        return Episode(
            prose=self.prose,
            number=1 if self.number is None else self.number,
            title=self.shown_title,
            story_date=self.story_date,
            flashback=self.flashback,
        )


def read_manuscript(path: str, data: bytes, notation: Notation = Notation.AUTO) -> Manuscript:
    """python-docx and pydantic are imported only for a file that needs them, as each takes 0.1 s."""
    if path.lower().endswith(".docx"):
        from manuscripts.vault.docx import read_docx

        return parse_manuscript(path, read_docx(path, data), notation)
    return parse_manuscript(path, read_text(path, data), notation)


def parse_manuscript(path: str, text: str, notation: Notation) -> Manuscript:
    """``text`` is tidy, and may open with front matter."""
    front_matter, source = split_front_matter(path, text)
    manuscript = Manuscript(source=source, notation=notation, front_matter=front_matter, path=path)
    if not front_matter:
        return manuscript
    from manuscripts.vault.fields import validate
    from manuscripts.vault.shapes import EpisodeFile

    values = dict(validate(path, EpisodeFile, read_yaml(path, front_matter, first_line=2)))
    values["notation"] = (notation is Notation.AUTO and values["notation"]) or notation
    return replace(manuscript, number=values.pop("episode_number"), **values)
