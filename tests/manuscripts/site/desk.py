from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from manuscripts.services.reading import finished_review, verdict_of
from tests.support.writing import run_jobs


class Desk:
    """One episode, as its writer works on it in the browser."""

    def __init__(self, client, work, number):
        self.client, self.work, self.number = client, work, number

    def url(self, name="episode", *args):
        return reverse(f"manuscripts:{name}", args=[self.work.pk, self.number, *args])

    @property
    def revision(self):
        return self.work.episodes.get(number=self.number).current

    @property
    def review(self):
        return finished_review(self.revision)

    @property
    def page(self):
        return self.client.get(self.url()).text

    def post(self, name, *args, **data):
        """What the next page tells the writer, after which the worker catches up."""
        response = self.client.post(self.url(name, *args), {"base": self.revision.pk, **data}, follow=True)
        run_jobs()
        return " ".join(map(str, response.context["messages"]))

    def note(self, words):
        return next(note for note in verdict_of(self.review).all_notes if words in note.quote)

    def decide(self, action, words="", **data):
        if words:
            data |= {"finding": self.note(words).fingerprint, "start": self.note(words).finding.start}
        return self.post("decide", action=action, **data)

    def replace(self, old, new, **data):
        values = filled_in(self.client.get(self.url("edit")).context["form"])
        return self.post(
            "edit", **{**values, "source": values["source"].replace(old, new), "review": "", **data}
        )


def filled_in(*sources):
    """What a browser would send for forms and formsets that were left as they were shown."""
    data = {}
    for source in sources:
        for form in [source.management_form, *source] if isinstance(source, forms.BaseFormSet) else [source]:
            data |= {
                field.html_name: field.value()
                for field in form
                if field.value() is not None and field.value() is not False
            }
    return data


def upload(name, content):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
