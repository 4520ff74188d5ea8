"""quality_thresholds.yaml as a form, for the writer and for staff."""

from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from manuscripts.forms.sheets import SheetForm
from manuscripts.reports.words import label
from manuscripts.thresholds import MOST_RETRIES, Violation
from manuscripts.vault import layout
from manuscripts.vault.bible import read_shape
from manuscripts.vault.editing import Sheet
from manuscripts.vault.thresholds import Minimums, ThresholdsFile

_SECTIONS = {
    "thresholds": tuple(Minimums.model_fields),
    "warning_levels": ("critical", "warning", "good"),
    "learning_mode": (
        "initial_threshold",
        "target_threshold",
        "increment_per_episode",
        "max_episodes_to_target",
    ),
}
GROUPS = (
    (_("Minimum scores"), _SECTIONS["thresholds"]),
    (_("Assessment"), _SECTIONS["warning_levels"]),
    (_("Learning mode"), ("learning", *_SECTIONS["learning_mode"])),
    (_("Automatic retry"), ("retried", "max_retries")),
)


def _minimum(score: str) -> forms.FloatField:
    def name() -> str:
        return label(score).said_in(get_language() or "en")  # Admin writes its log in no language.

    return _share(lazy(name, str)())


def _share(name: Any) -> forms.FloatField:
    return forms.FloatField(label=name, min_value=0, max_value=1)


class ThresholdsForm(SheetForm):
    minimum_coherence = _minimum("coherence")
    minimum_pacing = _minimum("pacing")
    minimum_prose = _minimum("prose")
    minimum_character = _minimum("character")
    minimum_style = _minimum("style")
    minimum_excitement = _minimum("excitement")
    minimum_resonance = _minimum("resonance")
    minimum_overall = _minimum("overall")
    critical = _share(_("critical up to"))
    warning = _share(_("warning up to"))
    good = _share(_("excellent from"))
    learning = forms.BooleanField(label=_("start with eased minimums"), required=False)
    initial_threshold = _share(_("overall minimum in episode 1"))
    target_threshold = _share(_("rising to"))
    increment_per_episode = _share(_("rise an episode"))
    max_episodes_to_target = forms.IntegerField(
        label=_("episodes to get there, at most"), min_value=0, max_value=9999
    )
    retried = forms.MultipleChoiceField(
        label=_("retry for"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        choices={
            Violation.FORBIDDEN_KEYWORD.value: _("forbidden keywords"),
            Violation.STYLE_VIOLATION.value: _("departures from the style guide"),
        },
    )
    max_retries = forms.IntegerField(label=_("tries"), min_value=0, max_value=MOST_RETRIES)
    places = {
        **{name: f"{section}.{name}" for section, names in _SECTIONS.items() for name in names},
        "learning": "learning_mode.enabled",
        "retried": "retry.conditional_retry.auto_retry_conditions",
        "max_retries": "retry.max_retries",
    }

    def __init__(self, *args: Any, stored: bytes, **kwargs: Any) -> None:
        self.stored, (file, _body) = stored, read_shape(layout.THRESHOLDS, stored, ThresholdsFile)
        super().__init__(*args, **{**kwargs, "initial": file.model_dump()})
        thresholds = file.as_thresholds()
        self.initial.update(retried=sorted(map(str, thresholds.retried)), max_retries=thresholds.retries)

    def sheet_fields(self) -> dict[str, forms.Field]:
        return {name: self.fields[name] for name in self.places if name in self.fields}

    def clean(self) -> None:
        levels = [self.cleaned_data.get(name) for name in _SECTIONS["warning_levels"]]
        if None not in levels and levels != sorted(levels, key=lambda level: level or 0):
            self.add_error("warning", _("The three levels must rise, from critical to excellent."))

    def groups(self) -> list[tuple[Any, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in GROUPS]

    def as_file(self) -> bytes:
        self.write(sheet := Sheet(layout.THRESHOLDS, self.stored))
        if "retried" in self.changed_data:
            sheet.put(["retry", "conditional_retry", "enabled"], True)
            sheet.put(self.place_of("retried"), self.cleaned_data["retried"])
        return sheet.dump()
