"""Telling what someone is seen to do from what is only said about them."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from convdash.japanese.tokens import Token
from manuscripts.judges.story.lexicon import cue, words
from manuscripts.judges.story.people import Person
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import Spot
from manuscripts.judges.story.stance import clause_after, happens, is_denied, is_unreal, modifies_a_noun


def find_act(reading: Reading, person: Person, spot: Spot) -> Spot | None:
    """From a name to the verb of something that its bearer does."""
    if company := spot.precedes("in_person") or spot.precedes("in_company"):
        whole = spot._replace(end=spot.end + company.end())
        return whole if happens(whole) and not spot.is_near("on_their_behalf") else None
    if (answer := spot.precedes("is_the_one")) and spot.follows("cleft_of_a_deed") and _is_a_deed(spot):
        return spot._replace(end=spot.end + answer.end() - 1)
    if placed := spot.follows("placed_here"):
        return _alongside(spot._replace(start=spot.start - len(placed[0])))
    if not person.is_subject:
        return None
    tokens = spot.following
    others = (it.start for it in reading.people_around(spot) if it.is_subject and it.start > person.end + 1)
    until = min(others, default=spot.sentence.end)
    for at, token in enumerate(tokens):
        if token.pos[0] != "動詞" or token.start >= until:
            continue
        verb = Spot(spot.sentence, token.start, token.end)
        if person.particle == "が" and cue("ends_its_clause").search(reading.text, person.end, token.start):
            return None
        if verb.precedes("and_no_more") or _is_quoted_from_memory(reading, verb):
            return None
        if has_another_subject(reading, verb):
            continue
        if _ends_in_a_noun(tokens, at, person) or verb.precedes("in_a_subclause"):
            if person.particle == "が" and not _is_anothers_clause(
                reading.text[person.end : token.start], verb
            ):
                return None
        elif is_unreal(verb):
            return None
        elif verb.precedes("in_order_to") or (person.particle == "は" and verb.precedes("befalls")):
            continue
        elif not is_denied(verb) and _is_seen(reading, person, verb, _deed_word(tokens, at)):
            return spot._replace(end=verb.end)
    return None


def _deed_word(tokens: Sequence[Token], at: int) -> Token:
    """The 会釈 of 会釈した and 会釈をした."""
    if tokens[at].lemma != "為る":
        return tokens[at]
    has_an_object = at > 1 and tokens[at - 1].surface == "を" and tokens[at - 2].lemma in words("deed")
    return tokens[at - 1 - has_an_object]


def _alongside(someone: Spot) -> Spot | None:
    """隣に座った源蔵に茶を出した: whoever does the deed, he is there."""
    verbs = [it for it in clause_after(someone) if it.pos[0] == "動詞"]
    if not verbs or verbs[0].lemma in words("of_the_mind") | words("no_deed") or not happens(someone):
        return None
    return someone._replace(end=verbs[0].end)


def _ends_in_a_noun(tokens: Sequence[Token], at: int, person: Person) -> bool:
    """源蔵が三日かけて繕った網 is all about the net, though かけて does not touch it."""
    if modifies_a_noun(tokens, at):
        return True
    clause = list(takewhile(lambda it: it.surface != "、", tokens))
    later = (index for index in range(at + 1, len(clause)) if clause[index].pos[0] == "動詞")
    deeds = (index for index in later if clause[index].lemma not in words("state_of_a_thing"))
    return person.particle == "が" and any(modifies_a_noun(clause, index) for index in deeds)


def has_another_subject(reading: Reading, spot: Spot) -> bool:
    """Whether its clause opens with a thing, as in 車が坂を走った."""
    subject = spot.follows("own_subject")
    if not subject or any(it.end == spot.start - len(subject[0]) for it in reading.people_around(spot)):
        return False
    between = Spot(spot.sentence, spot.start - len(subject[0]), spot.start).tokens
    return bool(between) and between[0].pos[1] == "格助詞" and all(it.pos[0] != "動詞" for it in between)


def _is_a_deed(name: Spot) -> bool:
    """先頭を行くのはバルドだった, but not 思い出すのはバルドだった."""
    verbs = [it.lemma for it in name.preceding if it.pos[0] == "動詞" and it.lemma != "居る"]
    return any(it in words("deed") or it == "行く" for it in verbs[-1:])


def _is_anothers_clause(between: str, verb: Spot) -> bool:
    """源蔵が繕った網 ends with 網, but 源蔵が、破れた網を繕った goes on."""
    return (
        "、" in between
        or bool(verb.precedes("passive") or verb.precedes("while"))
        or verb.before.endswith("の")
        or verb.tokens[0].lemma in words("state_of_a_thing")
        or bool(verb.precedes("in_a_manner"))
    )


def _is_seen(reading: Reading, person: Person, verb: Spot, word: Token) -> bool:
    """祖父は店を愛した sums up a life, so は needs a verb that one could watch being done."""
    if verb.tokens[0].pos[1] == "非自立可能" and verb.before.endswith(("て", "で")):
        return False
    if word.lemma == "言う":
        return has_a_line(reading, verb)
    if word.lemma == "居る":
        return person.particle == "が" and bool(verb.precedes("was_there"))
    if word.lemma == "呉れる":
        return person.particle == "が" and verb.before.endswith("を")
    if word.lemma in words("no_deed"):
        return False
    is_bodily = verb.follows("with_the_body") or word.lemma[0] in _kanji_of_deeds()
    is_staged = verb.follows("in_a_scene") and word.lemma not in words("of_the_mind")
    return person.particle == "が" or word.lemma in words("deed") or bool(is_bodily or is_staged)


@cache
def _kanji_of_deeds() -> frozenset[str]:
    """握る stands for 握り締める and 握り込む too."""
    return frozenset(deed[0] for deed in words("deed") if cue("kanji_name").match(deed))


def _is_quoted_from_memory(reading: Reading, verb: Spot) -> bool:
    """源蔵はそう言って笑った, where what he said has no brackets."""
    return (
        verb.words.startswith("言")
        and verb.before.endswith(("そう", "、と"))
        and not has_a_line(reading, verb)
    )


def has_a_line(reading: Reading, verb: Spot) -> bool:
    if verb.precedes("used_to") or verb.follows("indirect_speech"):
        return False
    index = reading.people.index_of(verb.sentence)
    near = reading.analysis.sentences[max(0, index - 1) : index + 2]
    return any(it.utterance is not None and (it.text[0] == "「" or it.text[-1] == "」") for it in near)
