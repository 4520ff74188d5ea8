from decimal import Decimal

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from convdash.prepared import prepared
from game.judges.verdict import DEFAULT_DEADLINE
from game.scoring import DEFAULT_GRADES, Grade, Rules

S, A, B, C, D = DEFAULT_GRADES
BONUS = [MaxValueValidator(1000)]


class Rulebook(models.Model):
    """The site's one row of scoring rules. Each run copies it when it starts."""

    s_minimum = models.PositiveSmallIntegerField(_("S from"), default=S.minimum)
    a_minimum = models.PositiveSmallIntegerField(_("A from"), default=A.minimum)
    b_minimum = models.PositiveSmallIntegerField(_("B from"), default=B.minimum)
    c_minimum = models.PositiveSmallIntegerField(_("C from"), default=C.minimum)
    s_bonus = models.PositiveSmallIntegerField(_("S bonus"), default=S.bonus, validators=BONUS)
    a_bonus = models.PositiveSmallIntegerField(_("A bonus"), default=A.bonus, validators=BONUS)
    b_bonus = models.PositiveSmallIntegerField(_("B bonus"), default=B.bonus, validators=BONUS)
    c_bonus = models.PositiveSmallIntegerField(_("C bonus"), default=C.bonus, validators=BONUS)
    d_bonus = models.PositiveSmallIntegerField(_("D bonus"), default=D.bonus, validators=BONUS)
    combo_threshold = models.PositiveSmallIntegerField(
        _("combo threshold"),
        default=Rules().combo_threshold,
        validators=[MinValueValidator(1), MaxValueValidator(100)],
    )
    judge_deadline = models.FloatField(
        _("LLM deadline (seconds)"),
        default=DEFAULT_DEADLINE,
        validators=[MinValueValidator(0.1), MaxValueValidator(60)],
        help_text=_("After this long the embedded engine answers instead."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("scoring rules")
        constraints = [
            models.CheckConstraint(name="rulebook_is_single", condition=Q(id=1)),
            models.CheckConstraint(
                name="rulebook_grades_descend",
                condition=Q(
                    s_minimum__lte=100,
                    a_minimum__lt=F("s_minimum"),
                    b_minimum__lt=F("a_minimum"),
                    c_minimum__lt=F("b_minimum"),
                    c_minimum__gt=0,
                ),
                violation_error_message=_("The cut-offs must fall from S to C, between 100 and 1."),
            ),
        ]

    def __str__(self) -> str:
        return gettext("scoring rules")

    @classmethod
    def current(cls) -> "Rulebook":
        return next(iter(_stored()), None) or cls.objects.get_or_create(pk=1)[0]

    def rules_for(self, speed_weight: Decimal) -> Rules:
        grades = (
            Grade("S", self.s_minimum, self.s_bonus),
            Grade("A", self.a_minimum, self.a_bonus),
            Grade("B", self.b_minimum, self.b_bonus),
            Grade("C", self.c_minimum, self.c_bonus),
            Grade("D", 0, self.d_bonus),
        )
        return Rules(speed_weight, grades, self.combo_threshold)


@prepared
def _stored() -> models.QuerySet[Rulebook]:
    return Rulebook.objects.filter(pk=1)
