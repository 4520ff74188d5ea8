"""The word that a line is about, for a tip to quote."""

from itertools import groupby

from convdash.japanese.tokens import Token
from game.judges.embedded.utterance import Utterance
from game.judges.embedded.words import Span, read_tokens

_HIGHEST_RARITY = 6.0
_ACTION_DISCOUNT = 1.5
_LATENESS_BONUS = 1.5
_HONORIFICS = frozenset({"さん", "くん", "君", "ちゃん", "氏"})


def find_subject(line: Utterance) -> str:
    """A rare noun, whole as in 陶芸教室, and for choice a thing named late in the line. May be empty."""
    rarities = {t.span.start: line.gist.rarities[t.row] for t in line.topics if not t.is_set_phrase}
    # The partner puts its response to the last reply on a row above the line itself.
    tokens = [token for token in read_tokens(line.text) if token.start > line.text.rstrip().rfind("\n")]
    compounds = [list(run) for is_noun, run in groupby(tokens, _names_a_thing) if is_noun]
    compounds = [compound for compound in compounds if not _names_a_person(compound, line.text)]

    def rate(compound: list[Token]) -> float:
        rarity = min(_HIGHEST_RARITY, max(rarities.get(token.start, 0) for token in compound))
        is_action = compound[-1].pos[2] == "サ変可能" and line.text.startswith(("し", "す"), compound[-1].end)
        return rarity - _ACTION_DISCOUNT * is_action + _LATENESS_BONUS * compound[-1].end / len(line.text)

    best = max((c for c in compounds if any(token.start in rarities for token in c)), key=rate, default=None)
    return line.quote(Span(best[0].start, best[-1].end)) if best else ""


def _names_a_thing(token: Token) -> bool:
    """Not 昨日, 三回 or 無事, which nobody would ask about."""
    is_noun = token.pos[0] == "名詞" or token.pos[:2] == ("接尾辞", "名詞的")
    return is_noun and token.pos[1] != "数詞" and token.pos[2] in ("一般", "サ変可能", "地名", "人名", "*")


def _names_a_person(compound: list[Token], text: str) -> bool:
    """The speaker's own name, or the player's, is no subject to take up. お父さん is one."""
    is_called = compound[-1].surface in _HONORIFICS and text.startswith(("、", "。", "！"), compound[-1].end)
    return is_called or any(token.pos[2] == "人名" for token in compound)
