"""What the embedded engine says when it steps in."""

import re
from collections.abc import Sequence

from eavesdrop.listener.decisions import Reason
from eavesdrop.listener.embedded.network import Act, shipped_models
from eavesdrop.listener.embedded.nouns import is_harmless
from eavesdrop.listener.embedded.pleas import open_request
from eavesdrop.listener.embedded.points import find_point
from eavesdrop.listener.embedded.subjects import find_subject
from eavesdrop.listener.embedded.turns import Turn, differing_facts
from eavesdrop.listener.embedded.window import SPAN
from eavesdrop.listener.embedded.wording import (
    first_match,
    fresh_wording,
    phrasebook,
    quote_all,
    with_sources,
)
from eavesdrop.listener.engines import Reply

_LIKELY_MUDDLE = 0.25
_QUOTED = re.compile(r"「(\w{1,12})」")
_PLAIN_NAME = re.compile(r"[\w ]{1,16}")
_TITLED = re.compile("(?:さん|ちゃん|くん|君|様|先生|先輩|部長|課長|店長)$")


def compose(trouble: Reason | None, turns: Sequence[Turn], said: Sequence[str]) -> Reply:
    writers = {
        Reason.CONFLICT: _on_conflict,
        Reason.MISUNDERSTANDING: _on_muddle,
        Reason.UNANSWERED: _on_request,
    }
    if trouble is not Reason.CONFLICT:
        turns = turns[-SPAN:]
    elif not fresh_wording(phrasebook()["conflict"], {"subject": "…"}, said):
        return Reply("")  # A long quarrel asks again at every message, and the search for its point is slow.
    wordings, fields = writers[trouble](turns) if trouble else ([], {})
    borrowed = [*fields.values(), *(fact.words for turn in turns for fact in turn.line.facts)]
    return with_sources(fresh_wording(wordings, fields, said), borrowed, turns)


def first_step(text: str) -> str:
    return first_match(phrasebook()["steps"], text)["say"]


def _on_conflict(turns: Sequence[Turn]) -> tuple[list[str], dict[str, str]]:
    return phrasebook()["conflict"], {"subject": find_point(turns, shipped_models().points)}


def _on_muddle(turns: Sequence[Turn]) -> tuple[list[str], dict[str, str]]:
    book = phrasebook()
    # Where nobody is puzzled yet, the differing facts are all that made it a muddle.
    least = _LIKELY_MUDDLE * max(turn.chance(Act.CONFUSED) for turn in turns)
    pairs = [pair for doubt, *pair in differing_facts(turns) if doubt >= least]
    if pairs:
        first, second = pairs[0]
        disputed = {fact for pair in pairs for fact in pair if fact.kind == first.kind}
        values = {fact.value: fact.words for turn in turns for fact in turn.line.facts if fact in disputed}
        aspect = book["aspects"][first.kind.partition(":")[0]]
        fields = {"aspect": aspect, "first": first.words, "second": second.words}
        several = book["several"] if 2 < len(values) <= 4 else []
        return several + book["differing"], fields | {"all": quote_all(values.values())}
    puzzled = " ".join(turn.line.text for turn in turns if turn.chance(Act.CONFUSED) > 0.3)
    quoted = next(filter(is_harmless, _QUOTED.findall(puzzled)), "")
    fields = {"subject": find_point(turns, shipped_models().points, trouble=Act.CONFUSED), "quoted": quoted}
    roles = book["roles"] if re.search(book["roles_when"], puzzled) else []
    return book["wording"] + roles + book["misunderstanding"], fields


def _on_request(turns: Sequence[Turn]) -> tuple[list[str], dict[str, str]]:
    request = open_request(turns)
    weights = [1 if turn is request else 0.2 * (turn.author == request.author) for turn in turns]
    own_words = " ".join(turn.line.text for turn in turns if turn.author == request.author)
    return phrasebook()["unanswered"], {
        "asker": _address(request.author),
        "subject": find_subject(turns, weights, wary=False),
        "step": first_step(own_words),
    }


def _address(name: str) -> str:
    """A name is the member's own choice, and may be a link, a mention or a slur."""
    if not (_PLAIN_NAME.fullmatch(name) and is_harmless(name)):
        return ""
    return name if _TITLED.search(name) else f"{name}さん"
