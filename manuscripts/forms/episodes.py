from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from manuscripts.forms.fields import LineField, StoryDateField, TextField, explain
from manuscripts.models import Revision
from manuscripts.models.episodes import NOTATIONS
from manuscripts.models.works import LONGEST_TITLE
from manuscripts.text.prose import Notation
from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.fields import read_date
from manuscripts.vault.files import MOST_CHARACTERS
from manuscripts.vault.manuscript import Manuscript, parse_manuscript


class EpisodeForm(forms.Form):
    title = LineField(label=pgettext_lazy("manuscript", "title"), max_length=LONGEST_TITLE)
    source = TextField(label=_("text"), rows=18, required=False, max_length=MOST_CHARACTERS)
    notation = forms.ChoiceField(
        label=_("notation of ruby"),
        choices=NOTATIONS,
        initial=Notation.AUTO.value,
        help_text=_("Automatic reads all of them but Narou's 漢字(かんじ)."),
    )
    story_date = StoryDateField(
        label=_("date in the story"), help_text=_("The day on which it opens, such as 2031-04-10.")
    )
    flashback = forms.BooleanField(label=_("this episode is a flashback"), required=False)
    base = forms.IntegerField(widget=forms.HiddenInput, required=False)
    offered = forms.IntegerField(required=False)
    manuscript: Manuscript

    def __init__(self, data: Any = None, *, revision: Revision | None = None) -> None:
        initial = {name: getattr(revision, name) for name in Revision.WRITTEN_FIELDS} if revision else {}
        super().__init__(data, initial={**initial, "base": revision and revision.pk})
        # With it, a browser would cut a pasted text short without a word.
        del self.fields["source"].widget.attrs["maxlength"]

    def clean(self) -> None:
        """Front matter that was pasted with the text fills in what the fields leave empty."""
        if self.errors:
            return
        values = self.cleaned_data
        try:
            pasted = parse_manuscript(gettext("text"), values["source"], Notation(values["notation"]))
        except UnreadableError as error:
            self.add_error("source", explain(error))
            return
        self.manuscript = replace(
            pasted,
            path="",
            title=values["title"] or pasted.title,
            story_date=read_date(values["story_date"]) if values["story_date"] else pasted.story_date,
            flashback=values["flashback"] or pasted.flashback,
            front_matter=pasted.front_matter or self.initial.get("front_matter", ""),
        )


class DraftForm(forms.Form):
    title = LineField(label=pgettext_lazy("manuscript", "title"), max_length=LONGEST_TITLE)
    outline = TextField(label=_("outline"), help_text=_("What happens, to whom, and where the episode ends."))

    def clean_outline(self) -> str:
        if not (outline := self.cleaned_data["outline"].strip()):
            raise forms.ValidationError(self.fields["outline"].error_messages["required"], code="required")
        return str(outline)


class RewriteForm(forms.Form):
    first = forms.IntegerField(label=_("from paragraph"), min_value=1)
    last = forms.IntegerField(label=_("to paragraph"), min_value=1)
    instruction = LineField(label=_("what should change"), required=True)
