"""Finding an entry of the bible in its vault, and editing it there."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from manuscripts.forms import bible
from manuscripts.forms.sheets import BODY, Rows, SheetForm, rows_of
from manuscripts.vault import layout
from manuscripts.vault.editing import Place, Sheet, find
from manuscripts.vault.files import Files

_KEEPERS = ("characters", "world_settings")


class Spot(NamedTuple):
    path: str
    at: tuple[str | int, ...] = ()

    @property
    def key(self) -> str:
        """Names the entry in a link."""
        return "/".join(map(str, self.at)) or self.path


class RowKind(NamedTuple):
    title: Any
    form: type[SheetForm]
    place: tuple[str, ...]


@dataclass(frozen=True)
class Kind:
    title: Any
    form: type[SheetForm]
    path: str
    """Its file, or the folder in which each entry has one."""
    rows: tuple[RowKind, ...] = ()
    type: str = field(default="", kw_only=True)
    """What a new file of this kind says it is."""

    def spots(self, files: Files) -> list[Spot]:
        if self.path.endswith("/"):
            return [Spot(path) for path in sorted(files) if path.startswith(self.path)]
        if self.path not in (layout.REGISTRY, layout.VISIBILITY):
            return [Spot(self.path)]
        sheet = Sheet(self.path, files.get(self.path, b""))
        lists: list[tuple[str, ...]] = [("foreshadowing",)]
        if self.path == layout.VISIBILITY:
            lists = [(group, str(name), "secrets") for group in _KEEPERS for name in sheet.get([group]) or ()]
        return [Spot(self.path, (*at, index)) for at in lists for index in range(len(sheet.get(at) or ()))]


_PHASES = RowKind(_("Phases"), bible.PhaseForm, ("phases",))
KINDS = {
    "character": Kind(_("Character"), bible.CharacterForm, layout.CHARACTERS, (_PHASES,), type="character"),
    "setting": Kind(
        _("World setting"),
        bible.EntityForm,
        layout.WORLD,
        (RowKind(_("Rules of the world"), bible.RuleForm, ("rules",)), _PHASES),
        type="world_setting",
    ),
    "thread": Kind(
        _("Foreshadowing"),
        bible.ThreadForm,
        layout.REGISTRY,
        (RowKind(_("Record"), bible.EventForm, ("timeline", "events")),),
    ),
    "secret": Kind(_("Secret"), bible.SecretForm, layout.VISIBILITY),
    "style": Kind(_("Style guide"), bible.StyleForm, layout.STYLE_GUIDE),
    "pacing": Kind(_("Pace of foreshadowing"), bible.PacingForm, layout.PACING),
}


class EntryEditor:
    """An entry's form with its rows, as one."""

    def __init__(self, kind: Kind, data: Any, written: Any) -> None:
        self.kind, self.form = kind, kind.form(data, initial=written)
        self.rows: list[tuple[RowKind, Rows]] = [
            (it, rows_of(it.form, data, prefix=it.place[-1], written=find(written, it.place)))
            for it in kind.rows
        ]

    def is_valid(self) -> bool:
        return all([self.form.is_valid(), *(rows.is_valid() for _kind, rows in self.rows)])

    def write(self, sheet: Sheet, at: Place) -> None:
        self.form.write(sheet, at)
        for kind, rows in self.rows:
            rows.write(sheet, [*at, *kind.place])


def written_at(spot: Spot, sheet: Sheet) -> dict[str, Any]:
    values = {**(sheet.get(spot.at) or {}), BODY: sheet.body}
    if layout.is_entity(spot.path) and not values.get("name"):
        values["name"] = PurePosixPath(spot.path).stem
    return values
