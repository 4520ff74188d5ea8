from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from convdash.llm.endpoint import configured_endpoint

LONGEST_TITLE = 200


class Work(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="works", verbose_name=_("writer")
    )
    title = models.CharField(pgettext_lazy("manuscript", "title"), max_length=LONGEST_TITLE)
    llm_host = models.CharField(_("may be sent to"), max_length=255, blank=True)
    """The host that the writer agreed to. If the site moves to another, they are asked again."""
    edition = models.UUIDField(default=uuid4, editable=False)
    """Changes with any of its files, so that what was read from them can be cached."""
    created_at = models.DateTimeField(_("created at"), default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("work"), _("works")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("manuscripts:work", args=[self.pk])

    @property
    def uses_llm(self) -> bool:
        endpoint = configured_endpoint()
        return endpoint is not None and self.llm_host == endpoint.host != ""


class VaultFile(models.Model):
    """The bible and the settings are kept as the files that declare them, so an export loses nothing."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="files")
    path = models.CharField(max_length=400)
    data = models.BinaryField()

    class Meta:
        verbose_name, verbose_name_plural = _("vault file"), _("vault files")
        constraints = [models.UniqueConstraint(fields=["work", "path"], name="one_file_a_path")]

    def __str__(self) -> str:
        return f"#{self.pk}"
