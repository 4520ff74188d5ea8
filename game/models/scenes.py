"""What the embedded partner speaks from. See docs/partner.md for the formats."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from game import labels
from game.models.validators import validate_answers, validate_phrasebook
from game.partner.script import Feeling, Position


class SpeakingStyle(models.Model):
    slug = models.SlugField(_("slug"), unique=True)
    name = models.CharField(_("name"), max_length=50)
    guide = models.TextField(_("guide"), help_text=_("How this style talks, as told to an LLM."))
    profile = models.TextField(
        _("profile"),
        blank=True,
        validators=[validate_answers],
        help_text=_("Answers about the speaker, one “cues: answer” a line."),
    )
    phrasebook = models.TextField(
        _("phrasebook"),
        validators=[validate_phrasebook],
        help_text=_("Reactions, transitions and comments, as YAML."),
    )
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = _("speaking style")
        verbose_name_plural = _("speaking styles")

    def __str__(self) -> str:
        return self.name


class Scene(models.Model):
    style = models.ForeignKey(
        SpeakingStyle, models.CASCADE, related_name="scenes", verbose_name=_("speaking style")
    )
    flow = models.CharField(_("flow"), max_length=20, choices=labels.FLOWS)
    position = models.CharField(
        _("position"), max_length=10, choices=labels.POSITIONS, default=Position.MIDDLE.value
    )
    topic = models.CharField(_("topic"), max_length=50)
    is_active = models.BooleanField(_("in use"), default=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = _("scene")
        verbose_name_plural = _("scenes")

    def __str__(self) -> str:
        return self.topic


class Beat(models.Model):
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="beats", verbose_name=_("scene"))
    order = models.PositiveSmallIntegerField(_("order"), default=0)
    line = models.CharField(
        _("line"), max_length=200, help_text=_("{me} stands for the character's given name.")
    )
    feeling = models.CharField(
        _("feeling"), max_length=10, choices=labels.FEELINGS, default=Feeling.NEUTRAL.value
    )
    answers = models.TextField(
        _("answers"),
        blank=True,
        validators=[validate_answers],
        help_text=_("What to say when asked, one “cues: answer” a line."),
    )
    example = models.CharField(_("example reply"), max_length=200)
    why_ja = models.CharField(_("why it works (Japanese)"), max_length=200)
    why_en = models.CharField(_("why it works (English)"), max_length=200)

    class Meta:
        verbose_name = _("beat")
        verbose_name_plural = _("beats")
        ordering = ["order", "pk"]

    def __str__(self) -> str:
        return self.line
