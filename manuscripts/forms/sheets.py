"""Forms over a part of a vault file. They write back only what was changed."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from pydantic import TypeAdapter

from convdash.japanese.cleaning import clean_line
from manuscripts.forms.fields import LineField, OpenChoiceField, PairsField
from manuscripts.vault.editing import Place, Sheet, find
from manuscripts.vault.fields import BLANKS, read_words

BODY = "body"
_BOOLEAN = TypeAdapter(bool)


class SheetForm(forms.Form):
    places: ClassVar[Mapping[str, str]] = {}
    """Where a field's value lives, as keys joined by dots, if not under the field's own name."""

    def __init__(self, *args: Any, initial: Any = None, **kwargs: Any) -> None:
        """``initial`` is that part of the file, as it is written."""
        super().__init__(*args, **kwargs)
        self.written = initial
        for name, field in self.sheet_fields().items():
            if (value := find(initial, self.place_of(name))) in BLANKS:
                if initial is not None and isinstance(field, LineField):
                    field.required = False  # The entry has done without it so far.
                continue
            if isinstance(field, forms.BooleanField):
                value = _BOOLEAN.validate_python(value)
            elif isinstance(field, OpenChoiceField):
                field.offer(value := _as_line(value))
            elif isinstance(field, LineField):
                field.allow(value)
            self.initial[name] = value

    def sheet_fields(self) -> dict[str, forms.Field]:
        return {name: field for name, field in self.fields.items() if name != "DELETE"}

    def place_of(self, name: str) -> list[str]:
        return self.places.get(name, name).split(".")

    def write(self, sheet: Sheet, at: Place = ()) -> None:
        for name, field in self.sheet_fields().items():
            if name not in self.changed_data:
                continue
            value, place = self.cleaned_data[name], [*at, *self.place_of(name)]
            if name == BODY:
                sheet.body = value
            elif isinstance(field, PairsField):
                self.write_pairs(
                    sheet, place, value, field.to_python(field.prepare_value(self.initial.get(name)))
                )
            else:
                sheet.put(place, None if value in ("", []) else value)

    def write_pairs(self, sheet: Sheet, place: Place, new: dict[str, str], old: dict[str, str]) -> None:
        """Key by key, as the mapping may hold nested values that the form does not show."""
        written = {_as_line(key): key for key in sheet.get(place) or ()}
        for key in {**old, **new}:
            if new.get(key) != old.get(key):
                sheet.put([*place, written.get(key, key)], new.get(key))


def _as_line(value: object) -> str:
    """As a form shows it: a list joined, and a link as its name."""
    return clean_line("、".join(read_words(value)))


class Rows(forms.BaseFormSet[SheetForm]):
    """The items of a list in the file, and a blank row for one more."""

    def write(self, sheet: Sheet, at: Place) -> None:
        kept = len(sheet.get(at) or ())
        for index, form in reversed(list(enumerate(self.forms[:kept]))):
            if form in self.deleted_forms:
                sheet.put([*at, index], None)
                kept -= 1
            else:
                form.write(sheet, [*at, index])
        for form in self.extra_forms:
            if form.has_changed() and form not in self.deleted_forms:
                form.write(sheet, [*at, kept])
                kept += 1


def rows_of(form: type[SheetForm], data: Any, *, prefix: str, written: Any) -> Rows:
    kind = forms.formset_factory(
        form, formset=Rows, extra=1, can_delete=True, can_delete_extra=False, max_num=500
    )
    rows = kind(data, prefix=prefix, initial=written or [])
    assert isinstance(rows, Rows)
    return rows
