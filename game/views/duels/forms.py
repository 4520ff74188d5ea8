from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from convdash.japanese.cleaning import clean_line
from game import labels
from game.duels.terms import MAX_STARS


class StarsForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [(stars, stars) for stars in range(1, MAX_STARS + 1)]
        for name, label in labels.ASPECTS.items():
            self.fields[name] = forms.TypedChoiceField(
                label=label, choices=choices, coerce=int, widget=forms.RadioSelect
            )


class ReportForm(forms.Form):
    reason = forms.CharField(
        label=_("reason for the report"), max_length=500, widget=forms.Textarea({"rows": 2})
    )

    def clean_reason(self) -> str:
        return clean_line(self.cleaned_data["reason"])
