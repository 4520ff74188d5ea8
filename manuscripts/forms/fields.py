"""Form fields for the kinds of value that a vault holds."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from convdash.japanese.cleaning import clean_line
from manuscripts.text.reading import tidy
from manuscripts.vault import fields
from manuscripts.vault.errors import UnreadableError

_MOST_ROWS = 12
_PAIR = re.compile(r"([^:：]*[^:：\s])\s*[:：]\s*(.+)")
_SPACED_PAIR = re.compile(r"([^：]*?[^：\s]): \s*(.+)")
"""As pairs are shown. It lets a name hold a colon, as 6:00 does."""


def explain(error: UnreadableError) -> forms.ValidationError:
    return forms.ValidationError(error.said.said_in(get_language()), code="unreadable")


class TextField(forms.CharField):
    """Keeps its spaces, since a Japanese paragraph opens with one."""

    def __init__(self, *, rows: int = 6, **kwargs: Any) -> None:
        super().__init__(strip=False, widget=forms.Textarea({"rows": rows, "lang": "ja"}), **kwargs)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class LineField(forms.CharField):
    def __init__(self, *, required: bool = False, max_length: int = 500, **kwargs: Any) -> None:
        super().__init__(required=required, max_length=max_length, **kwargs)

    def prepare_value(self, value: Any) -> str:
        return "、".join(fields.read_words(value))

    def allow(self, written: Any) -> None:
        """What the file already says, however long, must not stop the rest of its entry being saved."""
        if self.max_length is not None and len(self.prepare_value(written)) > self.max_length:
            self.validators = [it for it in self.validators if not isinstance(it, MaxLengthValidator)]
            del self.widget.attrs["maxlength"]

    def to_python(self, value: Any) -> str:
        return clean_line(super().to_python(value) or "")

    def has_changed(self, initial: Any, data: Any) -> bool:
        """What was merely shown and sent back stays in the file as it was written."""
        return self.prepare_value(initial).replace("\n", "") != self.prepare_value(data)


class CheckedField(LineField):
    reader: Callable[[object], object]

    def validate(self, value: str) -> None:
        super().validate(value)
        try:
            if value:
                self.reader(value)
        except ValueError:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid") from None


class EpisodeField(CheckedField):
    reader = staticmethod(fields.read_episode)
    default_error_messages = {"invalid": _("Enter an episode, such as 10 or EP-010.")}


class RangeField(CheckedField):
    reader = staticmethod(fields.read_range)
    default_error_messages = {"invalid": _("Enter episodes in order, such as 1-10, 11- or 4.")}


class StoryDateField(CheckedField):
    reader = staticmethod(fields.read_date)
    default_error_messages = {"invalid": _("Enter a date, such as 2031-04-10.")}


class LinesInput(forms.Textarea):
    """Tall enough for its lines and one more, so that none is hidden."""

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        rows = min(_MOST_ROWS, (value or "").count("\n") + 2)
        return super().get_context(name, value, {**(attrs or {}), "rows": rows})


class WordsField(forms.Field):
    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("help_text", _("One a line."))
        widget = LinesInput({"lang": "ja"})
        super().__init__(required=False, widget=widget, **kwargs)

    def prepare_value(self, value: Any) -> str:
        return "\n".join(fields.read_words(value))

    def to_python(self, value: Any) -> Any:
        return list(filter(None, map(clean_line, (value or "").splitlines())))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.prepare_value(initial).splitlines() != (data or "").strip().splitlines()


class PairsField(WordsField):
    def prepare_value(self, value: Any) -> str:
        if not isinstance(value, dict):
            return value or ""
        return "\n".join(clean_line(f"{key}: {said}") for key, said in fields.read_pairs(value).items())

    def to_python(self, value: Any) -> dict[str, str]:
        pairs = {}
        for line in super().to_python(value):
            if not (pair := _SPACED_PAIR.fullmatch(line) or _PAIR.fullmatch(line)):
                message = _("Write “%(line)s” as a name, a colon and a value.")
                raise forms.ValidationError(message, code="invalid", params={"line": line})
            pairs[pair[1]] = pair[2]
        return pairs


class OpenChoiceField(forms.ChoiceField):
    """Also offers whatever the file says now, which may be a word of the writer's own."""

    def offer(self, value: str) -> None:
        if value and not self.valid_value(value):
            self.choices = [*self.choices, (value, value)]  # type: ignore[misc]


class LevelField(forms.TypedChoiceField):
    def __init__(self) -> None:
        choices = [
            (0, _("0: hidden")),
            (1, _("1: known to exist")),
            (2, _("2: may be hinted at")),
            (3, _("3: free to tell")),
        ]
        super().__init__(label=_("visibility"), choices=choices, coerce=int, initial=0)
