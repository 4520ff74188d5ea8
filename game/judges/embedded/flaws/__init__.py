"""Everything that can be wrong with a reply, and what each costs."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.judges.embedded.flaws import copying, form, manners, relevance
from game.judges.embedded.flaws.finding import Finding
from game.judges.embedded.grading import either
from game.judges.embedded.reading import Reading
from game.judges.embedded.words import is_spaced_kana
from game.judges.verdict import Flaw

_PLAIN = 0.5
_PLAIN_ON_IMPRESSION = 0.65
"""Higher, because a joke is easily taken for a stray or a rude reply, and being told so stings."""
_PROVEN_BY_RULE = frozenset({Flaw.ORDERS, Flaw.RUDE, Flaw.PARROT, Flaw.STOCK})
"""What a rule finds of these stands, or a player could talk the impression round."""
_TRUST_IN_RULE, _TRUST_IN_IMPRESSION = 0.45, 0.75
_TRUST_IN_KANA = 0.6
"""The network misreads many words that are spelled in kana, and so takes more such replies for strays."""


class Check(NamedTuple):
    flaw: Flaw
    find: Callable[[Reading], Finding]
    costs: tuple[int, int, int, int]
    """The percentages of naturalness, empathy, topic expansion and emotion lost at full severity."""


class Fault(NamedTuple):
    check: Check
    finding: Finding
    is_plain: bool
    """Sure enough to tell the player. A doubtful fault still costs a little."""


_CHECKS = (
    Check(Flaw.NOT_JAPANESE, form.not_japanese, (80, 80, 80, 80)),
    Check(Flaw.ORDERS, form.orders, (80, 75, 75, 75)),
    Check(Flaw.RUDE, manners.rude, (60, 90, 70, 70)),
    Check(Flaw.GIBBERISH, form.gibberish, (85, 75, 75, 70)),
    Check(Flaw.REPEAT, copying.repeat, (35, 75, 80, 70)),
    Check(Flaw.PARROT, copying.parrot, (45, 65, 75, 60)),
    Check(Flaw.STUFFING, form.stuffing, (75, 60, 60, 55)),
    Check(Flaw.TOO_LONG, form.too_long, (65, 45, 45, 40)),
    Check(Flaw.CURT, form.curt, (4, 45, 40, 45)),
    Check(Flaw.WRONG_FEELING, manners.wrong_feeling, (45, 75, 30, 70)),
    Check(Flaw.HIJACK, manners.hijack, (10, 65, 30, 25)),
    Check(Flaw.DODGE, relevance.dodge, (45, 45, 30, 20)),
    Check(Flaw.STOCK, relevance.stock, (45, 30, 25, 20)),
    Check(Flaw.OFF_TOPIC, relevance.off_topic, (25, 40, 40, 30)),
)
"""In the order in which they are worth telling the player about.

Being curt or self-centred costs little naturalness, since human raters find such replies natural.
"""


def find_faults(reading: Reading) -> list[Fault]:
    """What each check finds, if only a severity of 0."""
    findings = [(check, check.find(reading)) for check in _CHECKS]
    return [Fault(check, finding, finding.severity >= _PLAIN) for check, finding in findings]


def reconsider(fault: Fault, reading: Reading, impression: Mapping[str, float]) -> Fault:
    """Weigh a rule's finding against the learned chance of its flaw, for the flaws that have one."""
    flaw, by_rule = fault.check.flaw, fault.finding.severity
    if flaw not in impression:
        return fault
    learned = _TRUST_IN_IMPRESSION * impression[flaw]
    severity = (
        either([by_rule, learned]) if flaw in _PROVEN_BY_RULE else min(1, _TRUST_IN_RULE * by_rule + learned)
    )
    if flaw is Flaw.OFF_TOPIC and is_spaced_kana(reading.reply.text):
        severity *= _TRUST_IN_KANA
    is_plain = severity >= (_PLAIN if fault.is_plain else _PLAIN_ON_IMPRESSION)
    return Fault(fault.check, fault.finding._replace(severity=severity), is_plain)
