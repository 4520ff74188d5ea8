"""Everything that can be wrong with a reply, and what each costs."""

from collections.abc import Callable
from typing import NamedTuple

from game.judges.embedded.flaws import copying, form, manners, relevance
from game.judges.embedded.flaws.finding import Finding
from game.judges.embedded.reading import Reading
from game.judges.verdict import Flaw

_PLAIN = 0.5


class Check(NamedTuple):
    flaw: Flaw
    find: Callable[[Reading], Finding]
    costs: tuple[int, int, int, int]
    """The percentages of naturalness, empathy, topic expansion and emotion lost at full severity."""


class Fault(NamedTuple):
    check: Check
    finding: Finding

    @property
    def is_plain(self) -> bool:
        return self.finding.severity >= _PLAIN


_CHECKS = (
    Check(Flaw.NOT_JAPANESE, form.not_japanese, (80, 80, 80, 80)),
    Check(Flaw.ORDERS, form.orders, (80, 75, 75, 75)),
    Check(Flaw.RUDE, manners.rude, (60, 90, 70, 70)),
    Check(Flaw.GIBBERISH, form.gibberish, (85, 75, 75, 70)),
    Check(Flaw.REPEAT, copying.repeat, (10, 75, 80, 70)),
    Check(Flaw.PARROT, copying.parrot, (45, 65, 75, 60)),
    Check(Flaw.STUFFING, form.stuffing, (75, 60, 60, 55)),
    Check(Flaw.TOO_LONG, form.too_long, (65, 45, 45, 40)),
    Check(Flaw.CURT, form.curt, (4, 45, 40, 45)),
    Check(Flaw.WRONG_FEELING, manners.wrong_feeling, (45, 75, 30, 70)),
    Check(Flaw.HIJACK, manners.hijack, (10, 65, 30, 25)),
    Check(Flaw.DODGE, relevance.dodge, (45, 45, 30, 20)),
    Check(Flaw.STOCK, relevance.stock, (45, 30, 25, 20)),
    Check(Flaw.OFF_TOPIC, relevance.off_topic, (15, 40, 40, 30)),
)
"""In the order in which they are worth telling the player about.

Being curt, repetitive or self-centred costs little naturalness, since human raters find such replies natural.
"""


def find_faults(reading: Reading) -> list[Fault]:
    faults = (Fault(check, check.find(reading)) for check in _CHECKS)
    return [fault for fault in faults if fault.finding.severity > 0]
