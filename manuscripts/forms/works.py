from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from convdash.llm.endpoint import configured_endpoint
from manuscripts.forms.fields import LineField
from manuscripts.models import Work
from manuscripts.models.works import LONGEST_TITLE


class TitleForm(forms.Form):
    title = LineField(label=pgettext_lazy("manuscript", "title"), required=True, max_length=LONGEST_TITLE)


class WorkForm(TitleForm):
    llm_host = forms.CharField(required=False)

    def __init__(self, data: Any = None, *, work: Work) -> None:
        super().__init__(data, initial={"title": work.title, "llm_host": work.uses_llm})
        self.endpoint = configured_endpoint()
        if self.endpoint is None:
            del self.fields["llm_host"]
            return
        # The box carries the host that its label names, so that consent is to that host and no other.
        field = self.fields["llm_host"]
        field.widget = HostCheckbox({"value": self.endpoint.host})
        field.label = _("Send this work to %(model)s at %(host)s") % {
            "model": self.endpoint.model,
            "host": self.endpoint.host,
        }


class HostCheckbox(forms.CheckboxInput):
    def format_value(self, value: object) -> None:
        return None

    def value_from_datadict(self, data: Any, files: Any, name: str) -> str:
        return self.attrs["value"] if data.get(name) == self.attrs["value"] else ""
