"""An object that has changed its looks, or is back after its payoff did away with it."""

import re
from collections.abc import Iterator

from convdash.japanese.sentences import Span
from convdash.japanese.tokens import Token
from manuscripts.judges.checks.threads.standing import Standing
from manuscripts.judges.checks.threads.things import Look, Thing, are_alike, is_body, is_most_of_it
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Finding, Reference, Severity
from manuscripts.judges.story import stance
from manuscripts.judges.story.cast import cast_of, role_in
from manuscripts.judges.story.memories import find_memories
from manuscripts.judges.story.numerals import read_number
from manuscripts.judges.story.spots import Spot, noun_before
from manuscripts.text.analysis import Sentence


def find_changed(standing: Standing) -> Iterator[Finding]:
    if not standing.is_shown:
        return
    thread, thing = standing.thread, standing.thing
    described = [
        (sentence, look)
        for sentence, look in _looks_in(standing.case.episode, thing)
        if not thing.cue("another", sentence.text) and not thing.cue("changed", sentence.text)
    ]
    sources = [Reference(quote=thread.title, path=thread.path), *standing.recalled] if described else []
    distinct = {source.quote: source for source in reversed(sources)}
    known = [
        (look, source)
        for source in sources
        if distinct[source.quote] is source
        for look in thing.looks(source.quote)
    ]
    reported = set()
    for sentence, look in described:
        rivals = [(it, source) for it, source in known if _is_comparable(it, look)]
        span = Span(sentence.start + look.start, sentence.start + look.end)
        is_some = look.kind == "count" and all(_amount(look) < _amount(it) for it, _ in rivals)
        differs = rivals and not is_some and not any(are_alike(it.value, look.value) for it, _ in rivals)
        if differs and look.kind == "giver":
            differs = _are_strangers(standing, look.value, [it.value for it, _ in rivals])
        if differs and span.start not in reported and stance.is_granted(Spot(sentence, *span)):
            reported.add(span.start)
            before, source = rivals[0]
            yield standing.report(
                "object-changed", Severity.WARNING, source, span, before=before.value, now=look.value
            )


def _are_strangers(standing: Standing, giver: str, earlier: list[str]) -> bool:
    """源蔵, 親方 and 祖父 may be one man, and a word that is neither a name nor a tie may be anyone."""
    cast = cast_of(standing.case.bible)

    def identities(word: str) -> set[str]:
        name = cast.people.get(word, "")
        ties = (role for others in cast.ties.values() for role in others.get(name, "").split())
        return set(filter(None, (name, role_in(word), *ties)))

    now = identities(giver)
    return bool(now) and all(known and known.isdisjoint(now) for known in map(identities, earlier))


def _amount(look: Look) -> float:
    return read_number(look.value) or 0


def _looks_in(episode: Episode, thing: Thing) -> Iterator[tuple[Sentence, Look]]:
    """Its 赤い石 need not be called its own, since only a part that it is known to have is compared.

    Nor need it be named in full where it is spoken of as familiar: いつも挿していた鼈甲の櫛.
    """
    found = {
        (sentence.start, look.kind, look.end): (sentence, look)
        for sentence in thing.surroundings(episode)
        for look in thing.looks(sentence.text)
        if thing.cue("familiar", before := sentence.text[: look.start])
        or (look.part and not thing.cue("anothers", before))
    }
    for sentence in thing.sentences(episode):
        found |= {
            (sentence.start, it.kind, it.end): (sentence, it)
            for it in thing.looks(sentence.text, surely=True)
        }
    yield from found.values()


def _is_comparable(known: Look, new: Look) -> bool:
    """A spoon with a brass handle is not made of ivory, but an iron sword may have a wooden one."""
    if known.kind != new.kind:
        return False
    if known.part == new.part or (known.part and new.part.endswith(known.part)):
        return True
    return (not new.part and is_body(known.part)) or (not known.part and is_most_of_it(new.part))


def find_returned(standing: Standing) -> Iterator[Finding]:
    """Before its payoff, a lost object is expected to turn up again."""
    episode, payoff = standing.case.episode, standing.earlier_payoff
    if payoff is None or episode.flashback or not standing.mentions:
        return
    thread, thing = standing.thread, standing.thing
    is_spent = thing.cue("spent", thread.payoff)
    loss = Reference(quote=thread.payoff, path=thread.path) if is_spent else None
    for source in standing.recalled:
        if thing.cue("lost", source.quote) and (source.episode or 0) >= payoff:
            loss = source
        elif thing.cue("regained", source.quote) and (source.episode or 0) >= payoff:
            loss = None
    if loss is None:
        return
    memories = find_memories(episode.analysis)
    for sentence in thing.sentences(episode):
        text = sentence.text
        if thing.cue("regained", text) or thing.cue("another", text):
            return
        named = re.search(thing.sure_name, text)
        if (
            named
            and sentence.utterance is None
            and sentence.start not in memories
            and not thing.cue("absent", text)
        ):
            spot = Spot(sentence, sentence.start + named.start(), sentence.start + named.end())
            if (verb := _handling(thing, spot)) and stance.happens(spot):
                span = Span(
                    (noun_before(spot, 1) or spot).start if spot.before.endswith("の") else spot.start,
                    verb.end,
                )
                yield standing.report(
                    "object-returned", Severity.WARNING, loss, span, episode=loss.episode or payoff
                )


def _handling(thing: Thing, name: Spot) -> Token | None:
    """The verb that needs it to be there. 手紙の文句 outlives the letter."""
    if not name.precedes("taken_up"):
        return None
    clause = stance.clause_after(name)
    at = next((at for at, token in enumerate(clause) if token.pos[0] == "動詞"), None)
    if at is None or thing.cue("only_thought_of", clause[at].lemma):
        return None
    return None if stance.modifies_a_noun(clause, at) and name.after[:1] != "を" else clause[at]
