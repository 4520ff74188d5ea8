"""Whether a sentence says that something is so, or only denies, wishes, asks or likens it."""

from collections.abc import Sequence
from itertools import zip_longest

from convdash.japanese.tokens import Token
from manuscripts.judges.story.lexicon import cue
from manuscripts.judges.story.spots import Spot

_NEGATIONS = frozenset({"ない", "無い", "ず", "まい"})
_RUNNING_ON = frozenset({"て", "で", "ながら", "つつ"})
_NOMINALISERS = frozenset({"こと", "事", "筈", "訳", "物", "もの", "侭", "まま", "所", "為", "癖"})
_CLOSE_BY = 4


def clause_after(spot: Spot) -> list[Token]:
    """The words from a spot to the end of the clause that it belongs to."""
    own = [token for token in spot.tokens[-1:] if token.pos[0] == "動詞"]
    tokens = [*own, *spot.following]
    for index, (token, after) in enumerate(zip_longest(tokens, tokens[1:])):
        if _closes(token, paused=after is not None and after.surface == "、"):
            return tokens[len(own) : index + 1]
    return tokens[len(own) :]


def _closes(token: Token, *, paused: bool) -> bool:
    if token.pos[1] == "接続助詞":
        return paused or token.surface not in _RUNNING_ON
    inflects = token.pos[0] == "動詞" or (token.pos[0] == "助動詞" and token.surface not in ("に", "で"))
    return paused and inflects and token.pos[5].startswith(("連用形", "仮定形"))


def written(tokens: Sequence[Token]) -> str:
    return "".join(token.surface for token in tokens)


def modifies_a_noun(tokens: Sequence[Token], index: int) -> bool:
    """Whether the predicate at ``index`` ends a relative clause, as 言った does in 師匠が言った言葉."""
    for token, after in zip(tokens[index:], tokens[index + 1 :], strict=False):
        ends = token.pos[5].startswith(("連体形", "終止形"))
        if after.pos[0] == "助動詞" or (
            not ends and (after.surface in ("て", "で") or after.pos[1] == "非自立可能")
        ):
            continue
        if after.surface == "、":
            return token.pos[5].startswith("連体形")
        return ends and after.pos[0] not in ("助詞", "補助記号", "空白")
    return False


def is_denied(spot: Spot) -> bool:
    """Negatives that deny nothing, as in 迷わず放った and 使うしかない, are passed over."""
    clause = clause_after(spot)
    text = written(clause)
    if cue("refusal").search(text):
        return True
    idioms = [found.span() for found in cue("idle_negation").finditer(text)]
    position = 0
    for index, token in enumerate(clause):
        is_idle = any(start <= position < end for start, end in idioms) or _is_a_manner(clause, index)
        if token.lemma in _NEGATIONS and not is_idle:
            aside = modifies_a_noun(clause, index) and clause[index + 1].lemma not in _NOMINALISERS
            if index < _CLOSE_BY or not aside:
                return True
        position += len(token.surface)
    return False


def _is_a_manner(clause: Sequence[Token], index: int) -> bool:
    """休みなく and 淀みもなく say how a thing is done."""
    before = [token for token in clause[max(0, index - 2) : index] if token.surface != "も"]
    goes_on = any(
        it.pos[0] != "助詞" and it.lemma not in ("成る", "、") for it in clause[index + 1 : index + 2]
    )
    is_of_a_noun = bool(before) and before[-1].pos[0] != "助詞" and clause[index].pos[0] == "形容詞"
    return clause[index].surface in ("なく", "無く") and is_of_a_noun and goes_on


def is_supposed(spot: Spot) -> bool:
    """Whether it lies in a dream, a rumour or a "what if"."""
    supposing = spot.follows("supposing")
    if supposing and supposing[0] == "まるで" and cue("not_at_all").match(spot.around.partition("まるで")[2]):
        supposing = None
    return bool(supposing or cue("supposed").search(spot.after))


def is_unreal(spot: Spot) -> bool:
    clause = clause_after(spot)
    moods = ("仮定形", "意志推量形") if spot.is_narrated else ("仮定形", "意志推量形", "命令形")
    if any(token.pos[5].startswith(moods) for token in (*spot.tokens[-1:], *clause)):
        return True
    tail = spot.words[-1:] + written(clause)
    return is_supposed(spot) or bool(spot.precedes("likeness") or cue("irrealis").search(tail))


def happens(spot: Spot) -> bool:
    """Whether the deed that a spot is part of is done."""
    return not is_denied(spot) and not is_unreal(spot)


def is_granted(spot: Spot) -> bool:
    """Whether a description holds: 青い瞳は笑わなかった denies the smile, but not the colour."""
    return not (spot.precedes("withdrawal") or spot.precedes("likeness") or is_supposed(spot))
