"""A number that no pattern ties to a fact's key, but that has the fact's unit and much its size."""

from manuscripts.judges.checks.facts.keys import Key, is_its_own
from manuscripts.judges.story.lexicon import cue, meaning, words
from manuscripts.judges.story.numerals import Quantity
from manuscripts.judges.story.spots import Spot, noun_after, noun_before

_LIKE, _A_LIKE_PRICE = 3, 1.5
_TELLING = 20
"""Few things in a story come in such numbers."""
_AN_AGE = 100


def times_apart(one: Quantity, other: Quantity) -> float:
    return max(one.value, other.value) / (min(one.value, other.value) or 1)


def is_of_its_size(key: Key, spot: Spot, said: Quantity, whole: Quantity) -> bool:
    """A smaller count may be a part, so only a greater one tells."""
    times = times_apart(said, whole)
    kin = meaning("kindred_units", whole.unit)
    unit = whole.unit or ("階" if key.aspect == "階数" else None)
    if times > _LIKE or not (said.unit == unit or (kin and kin == meaning("kindred_units", said.unit))):
        return False
    if said.unit == "年":
        return key.aspect == "創立" and said.value >= _AN_AGE and _tells_of_its_founding(key, spot)
    if _counts_another(key, spot):
        return False
    if said.unit == "円":
        is_paid = cue("a_fee").search(key.name) and spot.precedes("paying") and not spot.follows("buying")
        return times < _A_LIKE_PRICE and bool(is_paid or key.pattern.search(spot.around))
    if said.unit in words("everyday_units"):
        return said.unit == "階" and bool(spot.follows("all_told"))
    is_telling = whole.value >= _TELLING or said.unit == key.name or (kin and spot.follows("all_told"))
    return bool(is_telling and (said.value > whole.value or spot.follows("all_told")))


def _counts_another(key: Key, spot: Spot) -> bool:
    after, before = spot.precedes("counting_another"), spot.follows("said_of_another")
    noun = (after and noun_after(spot, after.end())) or (before and noun_before(spot, len(before[0])))
    is_a_doer = not after and before and before[0][0] == "は" and not spot.precedes("is_the_figure")
    return bool(noun and not is_a_doer and not is_its_own(key, noun.words))


def _tells_of_its_founding(key: Key, spot: Spot) -> bool:
    """Whatever is built or opened in the sentence is the place itself."""
    for verb in cue("founding_verb").finditer(spot.around):
        start = spot.start - len(spot.before) + verb.start()
        founding = Spot(spot.sentence, start, start + len(verb[0]))
        link = founding.follows("said_of_another")
        noun = link and noun_before(founding, len(link[0]))
        if is_its_own(key, noun.words) if noun else spot.follows("since_its_founding"):
            return True
    return False
