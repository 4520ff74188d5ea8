from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from manuscripts.gate import Step
from manuscripts.models.works import LONGEST_TITLE, Work
from manuscripts.text.prose import Notation, Prose
from manuscripts.text.reading import read_prose
from manuscripts.vault.fields import read_date
from manuscripts.vault.manuscript import Manuscript

NOTATIONS = {
    Notation.AUTO.value: _("Automatic"),
    Notation.AOZORA.value: _("Aozora Bunko"),
    Notation.NAROU.value: _("Narou"),
    Notation.KAKUYOMU.value: _("Kakuyomu"),
    Notation.PIXIV.value: "pixiv",
    Notation.PLAIN.value: _("Plain text"),
}
STEPS = {
    Step.DRAFT.value: pgettext_lazy("gate", "Draft"),
    Step.LEAKS.value: pgettext_lazy("gate", "Leaks"),
    Step.QUALITY.value: pgettext_lazy("gate", "Quality"),
    Step.CONSISTENCY.value: pgettext_lazy("gate", "Consistency"),
    Step.REPORT.value: pgettext_lazy("gate", "Final look"),
    Step.APPROVED.value: pgettext_lazy("gate", "Approved"),
}
HEAVY = ("source", "front_matter", "digest")
"""The fields of a revision that a list does not need."""


class Episode(models.Model):
    work = models.ForeignKey(Work, models.CASCADE, related_name="episodes")
    number = models.PositiveIntegerField()
    latest = models.OneToOneField("Revision", models.SET_NULL, null=True, related_name="+")
    """Empty only inside the transaction that adds or deletes the episode."""
    path = models.CharField(max_length=400, blank=True)
    """Its file, if it came in a vault."""
    is_as_imported = models.BooleanField(default=False)
    """Whether that file still says all there is to say, and can be exported as it is."""

    class Meta:
        verbose_name, verbose_name_plural = _("episode"), _("episodes")
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["work", "number"], name="one_episode_a_number")]

    def __str__(self) -> str:
        return gettext("Episode %(number)s") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("manuscripts:episode", args=[self.work_id, self.number])

    @property
    def current(self) -> "Revision":
        assert self.latest is not None
        self.latest.episode = self
        return self.latest


class Revision(models.Model):
    """Its text never changes: an edit makes the next revision."""

    class Cause(models.TextChoices):
        WRITTEN = "written", _("written")
        IMPORTED = "imported", _("imported")
        SPLIT = "split", _("split at headings")
        FIXED = "fixed", _("fix applied")
        RESTORED = "restored", _("restored")
        SUGGESTED = "suggested", _("suggestion accepted")
        RETRIED = "retried", _("automatic retry accepted")

    WRITTEN_FIELDS = ("title", "source", "notation", "story_date", "flashback", "front_matter")

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    cause = models.CharField(max_length=10, choices=Cause)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    source = models.TextField(blank=True)
    notation = models.CharField(max_length=10, choices=NOTATIONS)
    story_date = models.CharField(max_length=12, blank=True)
    flashback = models.BooleanField(default=False)
    front_matter = models.TextField(blank=True)
    length = models.PositiveIntegerField()
    step = models.CharField(max_length=12, choices=STEPS, default=Step.DRAFT.value)
    digest = models.JSONField(null=True)
    """What later episodes are checked against. It holds for as long as ``digest_key`` does."""
    digest_key = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("revision"), _("revisions")
        constraints = [models.UniqueConstraint(fields=["episode", "number"], name="one_revision_a_number")]

    def __str__(self) -> str:
        return gettext("Revision %(number)s") % {"number": self.number}

    @property
    def is_approved(self) -> bool:
        return self.step == Step.APPROVED

    @cached_property
    def prose(self) -> Prose:
        return read_prose(self.source, Notation(self.notation))

    def as_manuscript(self) -> Manuscript:
        return Manuscript(
            source=self.source,
            notation=Notation(self.notation),
            number=self.episode.number,
            title=self.title,
            story_date=read_date(self.story_date) if self.story_date else None,
            flashback=self.flashback,
            front_matter=self.front_matter,
            path=self.episode.path,
        )
