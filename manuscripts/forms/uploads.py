from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from convdash.archives import Fault
from manuscripts.forms.fields import LineField, explain
from manuscripts.models.episodes import NOTATIONS
from manuscripts.models.works import LONGEST_TITLE
from manuscripts.text.prose import Notation
from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.files import MEGABYTES, MOST_BYTES, files_in_zip, holds_a_vault
from manuscripts.vault.manuscript import Manuscript, read_manuscript
from manuscripts.vault.work import Vault, natural_order, read_vault


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        return [forms.FileField.clean(self, file) for file in data or [None]]


class UploadForm(forms.Form):
    """Reads every file before anything is stored."""

    uploads = FilesField(
        label=_("files"),
        allow_empty_file=True,
        widget=FilesInput({"accept": ".txt,.md,.docx"}),
        help_text=_(".txt, .md or .docx. Each file becomes an episode, in the order of their names."),
    )
    notation = forms.ChoiceField(
        label=_("notation of ruby"),
        choices=NOTATIONS,
        initial=Notation.AUTO.value,
        help_text=_("Automatic reads all of them but Narou's 漢字(かんじ)."),
    )
    manuscripts: list[Manuscript]

    def clean(self) -> None:
        if self.errors:
            return
        uploads = sorted(self.cleaned_data["uploads"], key=lambda upload: natural_order(upload.name))
        try:
            if sum(upload.size for upload in uploads) > MOST_BYTES:
                largest = max(uploads, key=lambda upload: upload.size)
                raise UnreadableError(largest.name, Fault.TOO_BIG.name, megabytes=MEGABYTES)
            self.read([(it.name, it.read()) for it in uploads], Notation(self.cleaned_data["notation"]))
        except UnreadableError as error:
            self.add_error("uploads", explain(error))

    def read(self, files: list[tuple[str, bytes]], notation: Notation) -> None:
        self.manuscripts = []
        for name, data in files:
            if holds_a_vault(name, data):
                raise UnreadableError(name, "zip-alone")
            self.manuscripts.append(manuscript := read_manuscript(name, data, notation))
            if not manuscript.prose.text:
                raise UnreadableError(name, "empty")


class ImportForm(UploadForm):
    uploads = FilesField(
        label=_("files"),
        allow_empty_file=True,
        widget=FilesInput({"accept": ".txt,.md,.docx,.zip"}),
        help_text=_(".txt, .md or .docx manuscripts, or one zip of a vault with its bible."),
    )
    title = LineField(
        label=pgettext_lazy("manuscript", "title"),
        max_length=LONGEST_TITLE,
        help_text=_("Empty takes the file's own."),
    )
    vault: Vault | None = None

    def read(self, files: list[tuple[str, bytes]], notation: Notation) -> None:
        if len(files) == 1 and holds_a_vault(*files[0]):
            self.vault = read_vault(files[0][0], files_in_zip(*files[0]), notation)
        else:
            super().read(files, notation)
