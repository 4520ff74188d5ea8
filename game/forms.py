from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.content.files import DEFAULT_MODE
from game.models import Character, Mode
from game.timing import MAX_LIMIT, MIN_LIMIT


class StartForm(forms.Form):
    """Every field may be left out, which is how "Try it now" starts a run."""

    mode = forms.ModelChoiceField(
        Mode.objects.filter(is_active=True), to_field_name="slug", required=False, label=_("Mode")
    )
    character = forms.ModelChoiceField(
        Character.objects.filter(is_active=True), to_field_name="slug", required=False, label=_("Partner")
    )
    turn_count = forms.TypedChoiceField(
        label=_("Turns"),
        choices=[("", _("Standard")), (5, "5"), (10, "10"), (15, "15")],
        coerce=int,
        empty_value=None,
        required=False,
    )
    time_limit = forms.IntegerField(
        label=_("Seconds a turn"),
        min_value=MIN_LIMIT,
        max_value=MAX_LIMIT,
        required=False,
        widget=forms.NumberInput({"placeholder": _("Standard"), "inputmode": "numeric"}),
    )
    voice = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if not self.errors:
            chosen["mode"] = chosen["mode"] or default_mode()
            chosen["character"] = chosen["character"] or Character.objects.filter(is_active=True).first()
            if not (chosen["mode"] and chosen["character"]):
                raise forms.ValidationError(
                    _("There is nothing to play yet: staff must add a mode and a character.")
                )
        return chosen


def default_mode() -> Mode | None:
    modes = Mode.objects.filter(is_active=True)
    return modes.filter(slug=DEFAULT_MODE).first() or modes.first()
