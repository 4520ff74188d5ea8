"""What a player chooses from: modes and characters."""

from django.core.validators import FileExtensionValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Round
from django.db.models.lookups import Exact
from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _

from convdash.models import Listed
from game import labels
from game.models.scenes import SpeakingStyle
from game.models.validators import validate_portrait
from game.timing import MAX_LIMIT, MIN_LIMIT

MAX_TURNS = 30


class Mode(Listed):
    icon = models.CharField(_("icon"), max_length=10, default="💬")
    flow = models.CharField(_("flow"), max_length=20, choices=labels.FLOWS)
    speed_weight = models.DecimalField(_("speed weight"), max_digits=3, decimal_places=2)
    quality_weight = models.DecimalField(_("quality weight"), max_digits=3, decimal_places=2)
    time_limit = models.PositiveSmallIntegerField(
        _("seconds a turn"), validators=[MinValueValidator(MIN_LIMIT), MaxValueValidator(MAX_LIMIT)]
    )
    voice_time_limit = models.PositiveSmallIntegerField(
        _("seconds to start speaking"),
        default=5,
        validators=[MinValueValidator(MIN_LIMIT), MaxValueValidator(MAX_LIMIT)],
    )
    turn_count = models.PositiveSmallIntegerField(
        _("turns"), default=10, validators=[MinValueValidator(1), MaxValueValidator(MAX_TURNS)]
    )

    class Meta(Listed.Meta):
        verbose_name = _("mode")
        verbose_name_plural = _("modes")
        constraints = [
            models.CheckConstraint(
                name="mode_weights_sum_to_one",
                # Rounded, because SQLite adds decimals as binary floats.
                condition=Q(speed_weight__gte=0, quality_weight__gte=0)
                & Q(Exact(Round((F("speed_weight") + F("quality_weight")) * 100), 100)),
                violation_error_message=_("The two weights must sum to 1, and neither may be negative."),
            )
        ]

    def standard_terms(self, *, voice: bool) -> dict[str, int]:
        """A run on any others is practice."""
        return {
            "turn_count": self.turn_count,
            "time_limit": self.voice_time_limit if voice else self.time_limit,
        }

    @property
    def speed_percent(self) -> int:
        return int(self.speed_weight * 100)


class Character(Listed):
    class Artwork(models.TextChoices):
        MAJIME = "majime", "真面目くん"
        AKARI = "akari", "明るい女子"
        OTAKU = "otaku", "オタク仲間"
        REISEI = "reisei", "冷静タイプ"
        GUEST = "guest", _("Mascot")

    given_name = models.CharField(
        _("given name"), max_length=20, help_text=_("What they call themselves when you meet.")
    )
    style = models.ForeignKey(
        SpeakingStyle,
        models.PROTECT,
        related_name="characters",
        verbose_name=_("speaking style"),
        help_text=_("Brings its scenes and phrasebook with it."),
    )
    artwork = models.CharField(_("built-in portrait"), max_length=20, choices=Artwork, default=Artwork.GUEST)
    portrait = models.FileField(
        _("uploaded portrait"),
        upload_to="portraits",
        blank=True,
        validators=[FileExtensionValidator(["svg", "png", "jpg", "jpeg", "webp"]), validate_portrait],
        help_text=_("Replaces the built-in one. A square SVG, PNG, JPEG or WebP."),
    )

    class Meta(Listed.Meta):
        verbose_name = _("character")
        verbose_name_plural = _("characters")

    @property
    def portrait_url(self) -> str:
        return self.portrait.url if self.portrait else static(f"game/portraits/{self.artwork}.svg")
