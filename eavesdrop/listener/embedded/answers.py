"""What the embedded engine says when it is called by name."""

from collections.abc import Sequence

from convdash.japanese.kana import fold
from eavesdrop.listener.embedded.replies import first_step
from eavesdrop.listener.embedded.subjects import find_subject
from eavesdrop.listener.embedded.turns import Turn
from eavesdrop.listener.embedded.wording import (
    first_match,
    fresh_wording,
    phrasebook,
    quote_all,
    with_sources,
)
from eavesdrop.listener.engines import Reply

_FACTS_LISTED = 5


def answer(call: Turn, earlier: Sequence[Turn], *, name: str, said: Sequence[str]) -> Reply:
    book = phrasebook()
    kind = first_match(book["calls"], fold(call.line.text).replace(fold(name), ""))["kind"]
    facts = {(fact.kind, fact.value): fact.words for turn in earlier for fact in turn.line.facts}
    worth_listing = [words for (sort, _), words in facts.items() if sort != "day"]
    fields = {
        "subject": find_subject(
            earlier, [0.9**age for age in reversed(range(len(earlier)))], wary=kind != "summary"
        ),
        "facts": quote_all(worth_listing[-_FACTS_LISTED:]),
        "step": first_step(call.line.text),
    }
    wordings = book["answers"][kind]
    if kind == "topic":
        start = call.message.id % len(wordings)
        wordings = wordings[start:] + wordings[:start]
    # A second summary keeps its form: a vaguer one would be worse than saying that the first still stands.
    text = fresh_wording(wordings, fields, () if kind == "summary" else said)
    return with_sources(
        book["spent"] if not text or text in said else text, [fields["subject"], *worth_listing], earlier
    )
