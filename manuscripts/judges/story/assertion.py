"""Positive evidence that a deed is done.

``stance`` lists the ways of not doing a thing, and no such list is ever whole. This asks the other way round:
the deed's verb, and the sentence that it hangs on, must end in one of the few ways that report a fact.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from convdash.japanese.tokens import Token
from manuscripts.judges.story.lexicon import cue, words
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot, is_nominal
from manuscripts.judges.story.stance import written


class Predicate(NamedTuple):
    head: Token
    word: str
    """Its dictionary form: 説明 for 説明した."""
    ending: str
    """What follows it, less aspect and politeness: the たのだ of 燃やしていたのだ."""
    is_ongoing: bool
    inflection: str
    next: Token | None

    @property
    def is_past(self) -> bool:
        return bool(cue("past_ending").match(self.ending))

    @property
    def qualifies(self) -> bool:
        """Whether it ends a relative clause."""
        is_closed = self.inflection.startswith(("連体形", "終止形")) and self.ending in ("", "た", "だ")
        return is_closed and self.next is not None and self.next.pos[0] not in ("補助記号", "空白")


def is_asserted(reading: Reading, spot: Spot) -> bool:
    """Whether narration, or someone who was there, reports it as a fact."""
    if spot.follows("on_anothers_word") or cue("taken_back").match(reading.text, spot.sentence.end):
        return False
    last = 2 if spot.words.endswith("せ") and spot.tokens[-1].pos[0] == "助動詞" else 1  # 走ら|せ
    predicates = list(_predicates([*spot.tokens[-last:], *spot.following]))
    if not predicates:
        return spot.is_narrated and not spot.after.strip("。！―…") and not spot.follows("mere_topic")
    own, *later = predicates
    if own.head.start >= spot.end and not _bears_on(spot, own):
        return False
    if not own.qualifies and cue("stating").fullmatch(own.ending) and _ends_the_sentence(own):
        return own.is_past or own.is_ongoing or (spot.is_narrated and not spot.follows("in_general"))
    if cue("granting").fullmatch(own.ending):
        return True
    return bool(later) and _hangs_on(own, later[0]) and _reports(later[-1], spot, own)


def _bears_on(spot: Spot, predicate: Predicate) -> bool:
    """焚き火を囲んだ takes a fire, where 焚き火を恐れた and 焚き火は危険だった do not."""
    if predicate.head.pos[0] != "動詞":
        return predicate.head.start == spot.end
    is_a_means = spot.words.endswith("で") or spot.after.startswith("で")
    return (is_a_means or predicate.word not in words("of_the_mind")) and not spot.precedes("set_against")


def _ends_the_sentence(predicate: Predicate) -> bool:
    mark = predicate.next
    return mark is None or (mark.pos[0] in ("補助記号", "空白") and mark.surface not in ("、", "？", "?"))


def _hangs_on(own: Predicate, following: Predicate) -> bool:
    """Whether a clause is as true as the sentence that it is part of."""
    if own.next and own.next.lemma in words("no_fact"):
        return False
    if own.qualifies:
        return (own.is_past or own.is_ongoing) and following.word not in words("of_the_mind")
    if own.ending in ("のが", "のを"):
        return following.word in words("perceiving") and (following.is_past or following.ending in ("", "て"))
    if own.ending == "と":
        return own.next != following.head and following.word not in words("of_the_mind")
    return bool(cue("running_on").fullmatch(own.ending))


def _reports(last: Predicate, spot: Spot, own: Predicate) -> bool:
    """火をつけると警報が鳴る states a rule, and 鳴った an event."""
    if not cue("closing").fullmatch(last.ending) or not _ends_the_sentence(last):
        return False
    is_in_the_present = (
        spot.is_narrated and own.ending != "と" and not own.qualifies and last.head.pos[0] == "動詞"
    )
    is_past = bool(cue("past_closing").match(last.ending))
    return is_past or last.is_ongoing or (is_in_the_present and not spot.follows("in_general"))


def _predicates(tokens: Sequence[Token]) -> Iterator[Predicate]:
    at = 0
    while at < len(tokens):
        head, at = tokens[at], at + 1
        is_a_copula = head.lemma in ("だ", "です") and head.surface not in ("に", "な", "で")
        is_adverbial = head.pos[0] == "形容詞" and head.surface.endswith("く")
        # The 重い of 右手で重い鞄を提げた is not what is said of the hand.
        is_an_epithet = head.pos[0] == "形容詞" and at > 1 and any(map(is_nominal, tokens[at : at + 1]))
        is_aside = is_adverbial or (is_an_epithet and head.lemma != "無い")
        if not is_a_copula and (head.pos[0] not in ("動詞", "形容詞") or is_aside):
            continue
        word = tokens[at - 2].lemma if head.lemma == "為る" and at > 1 else head.lemma
        tail = [it for _, it in takewhile(_is_an_ending, pairwise(tokens[at - 1 :]))]
        at += len(tail)
        yield Predicate(
            head=head,
            word=word,
            ending=written(list(_without_aspect(tail))),
            is_ongoing=any(it.lemma in words("ongoing") for it in tail),
            inflection=[head, *tail][-1].pos[5],
            next=next(iter(tokens[at : at + 1]), None),
        )


def _is_an_ending(neighbours: tuple[Token, Token]) -> bool:
    """The と after a line of speech is no part of the verb before the line."""
    previous, token = neighbours
    if previous.end != token.start or (previous.surface == "を" and token.pos[0] == "動詞"):
        return False
    is_auxiliary = token.pos[0] in ("動詞", "形容詞") and token.pos[1] == "非自立可能"
    return is_auxiliary or token.pos[0] in ("助詞", "助動詞") or token.lemma in words("falling_short")


def _without_aspect(tail: Sequence[Token]) -> Iterator[Token]:
    for at, token in enumerate(tail):
        leads_on = token.pos[1] == "接続助詞" and token.surface in ("て", "で") and at + 1 < len(tail)
        word = tail[at + 1] if leads_on else token
        is_a_plain_verb = word.pos[0] == "動詞" and word.lemma not in words("falling_short") | words(
            "no_aspect"
        )
        if word.lemma not in words("aspect") and not is_a_plain_verb:
            yield token
