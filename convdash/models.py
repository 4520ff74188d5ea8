from django.db import models
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _


def in_language(japanese: str, english: str) -> str:
    """Staff write content in Japanese, and may leave its English empty."""
    return english if english and get_language() == "en" else japanese


class Listed(models.Model):
    """Something that staff offer to players, with a name and a description in both languages."""

    slug = models.SlugField(_("slug"), unique=True)
    name = models.CharField(_("name"), max_length=50)
    name_en = models.CharField(_("name (English)"), max_length=50, blank=True)
    description = models.CharField(_("description"), max_length=300)
    description_en = models.CharField(_("description (English)"), max_length=300, blank=True)
    order = models.PositiveSmallIntegerField(_("order"), default=100)
    is_active = models.BooleanField(_("in use"), default=True)

    class Meta:
        abstract = True
        ordering = ["order", "pk"]

    def __str__(self) -> str:
        return in_language(self.name, self.name_en)

    @property
    def summary(self) -> str:
        return in_language(self.description, self.description_en)


class InstalledContent(models.Model):
    """Starting content that has been installed once, so that what staff delete stays deleted."""

    key = models.CharField(max_length=200, unique=True)

    def __str__(self) -> str:
        return self.key
