"""Learning the player's name, and addressing them by it."""

from collections.abc import Sequence

import regex

from convdash.japanese.tokens import tokenize
from game.partner.embedded.hearing.clauses import Clause
from game.partner.embedded.hearing.lexicon import lexicon

_SAYABLE = regex.compile(r"[\p{L}ー・]{1,10}(?: \p{L}{1,10})?")
_COPULA = regex.compile(r"(?:です|だよ|っす|でーす)\W*$")
_DOUBLED = regex.compile(r"(.{3,})\1")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}ー]{2,6}")


def find_name(statements: Sequence[Clause], *, asked: bool) -> str:
    """The name the player gives. A bare 〜です counts only when the partner has just ``asked`` for it."""
    # The last one wins, because 〜と呼んでください follows the full name.
    names = [_announced(clause, asked=asked) for clause in reversed(statements)]
    if asked or any(lexicon().names.introducing.search(clause.text) for clause in statements):
        # In どうぞどうぞ！佐藤です the name is the clause that is said as one.
        likeliest_first = sorted(statements, key=lambda clause: not _COPULA.search(clause.text))
        names += [_implied(clause, asked=asked) for clause in likeliest_first]
    return next(filter(None, names), "")


def address(name: str, honorific: str) -> str:
    """How to call the player, or "" for a handle such as user_42 that nobody would say aloud."""
    if not _SAYABLE.fullmatch(name) or lexicon().unrepeatable.search(name):
        return ""
    return name if lexicon().names.honorific.search(name) else name + honorific


def _announced(clause: Clause, *, asked: bool) -> str:
    """From 〜と申します, 名前は〜 and the like."""
    words = lexicon()
    text = words.names.preamble.sub("", clause.text)
    match = words.names.announced.search(text)
    # Out of the blue, 名前はタマです is about the cat.
    if not match or (match["titled"] and not (asked or words.me.search(clause.text))):
        return ""
    name = _without_affiliation(match["titled"] or match["called"])
    on_trust = asked or bool(words.names.unmistakable.search(text))
    return name if _could_be_a_name(name, on_trust=on_trust) else ""


def _implied(clause: Clause, *, asked: bool) -> str:
    patterns = lexicon().names
    match = patterns.implied.search(patterns.preamble.sub("", clause.text))
    name = _without_affiliation(match["name"]) if match else ""
    return name if _could_be_a_name(name, on_trust=asked) else ""


def _without_affiliation(text: str) -> str:
    """営業の田中 is 田中, but しのぶ stays whole."""
    return regex.sub(r"^.*[^\p{Hiragana}]の(?=\P{Hiragana})", "", text)


def _could_be_a_name(text: str, *, on_trust: bool) -> bool:
    """Sudachi knows most names. It reads ゆうき as courage, so other nouns and kana are taken on trust."""
    if not address(text, honorific="さん"):
        return False
    words = lexicon()
    tokens = [token for token in tokenize(words.names.honorific.sub("", text)) if token.surface.strip(" ・")]
    if not tokens or words.names.not_a_name.search(text) or _DOUBLED.fullmatch(text):
        return False
    if all("人名" in token.pos for token in tokens):
        return True
    if not on_trust or any(token.lemma in words.vague_nouns for token in tokens):
        return False
    is_noun = all(token.pos[0] in ("名詞", "接尾辞") for token in tokens)
    is_proper = any("固有名詞" in token.pos or not token.known for token in tokens)
    is_kana_word = bool(_KANA.fullmatch(text)) and tokens[-1].pos[0] in ("名詞", "接尾辞", "副詞", "動詞")
    return is_kana_word or (is_noun and (is_proper or len(text) == 1))
