"""Learning the player's name, and addressing them by it."""

from collections.abc import Sequence

import regex

from convdash.japanese.tokens import tokenize
from game.partner.embedded.hearing.clauses import Clause
from game.partner.embedded.hearing.lexicon import lexicon

_SAYABLE = regex.compile(r"[\p{L}ー・]{1,10}(?: \p{L}{1,10})?")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}ー]{2,6}")


def find_name(statements: Sequence[Clause], *, asked: bool) -> str:
    """The name the player gives. A bare 〜です counts only when the partner has just ``asked`` for it."""
    patterns = lexicon().names
    texts = [patterns.preamble.sub("", clause.text) for clause in statements]
    # The last one wins, because 〜と呼んでください follows the full name.
    for text in reversed(texts):
        if (match := patterns.announced.search(text)) and not _is_anothers(text):
            name = _without_affiliation(match["titled"] or match["called"])
            if _could_be_a_name(name, on_trust=asked or bool(patterns.unmistakable.search(text))):
                return name
    for text in texts:
        if (match := patterns.implied.search(text)) and (asked or match["name"] != text):
            name = _without_affiliation(match["name"])
            if _could_be_a_name(name, on_trust=asked) and (asked or _introduces_self(statements)):
                return name
    return ""


def address(name: str, honorific: str) -> str:
    """How to call the player, or "" for a handle such as user_42 that nobody would say aloud."""
    if not _SAYABLE.fullmatch(name) or lexicon().unrepeatable.search(name):
        return ""
    return name if lexicon().names.honorific.search(name) else name + honorific


def _is_anothers(text: str) -> bool:
    owner = text.partition("名前")[0]
    return bool(lexicon().others.search(owner) or ("名前" in text and owner.endswith("の")))


def _introduces_self(statements: Sequence[Clause]) -> bool:
    return any(lexicon().names.introducing.search(clause.text) for clause in statements)


def _without_affiliation(text: str) -> str:
    """営業の田中 is 田中, but しのぶ stays whole."""
    return regex.sub(r"^.*[^\p{Hiragana}]の(?=\P{Hiragana})", "", text)


def _could_be_a_name(text: str, *, on_trust: bool) -> bool:
    """Sudachi knows most names. It reads ゆうき as courage, so other nouns and kana are taken on trust."""
    if not address(text, honorific="さん"):
        return False
    words = lexicon()
    tokens = [token for token in tokenize(words.names.honorific.sub("", text)) if token.surface.strip()]
    if not tokens or words.names.not_a_name.search(text):
        return False
    if all("人名" in token.pos for token in tokens):
        return True
    if not on_trust or any(token.lemma in words.vague_nouns for token in tokens):
        return False
    is_noun = all(token.pos[0] in ("名詞", "接尾辞") for token in tokens)
    is_proper = any("固有名詞" in token.pos or not token.known for token in tokens)
    return (is_noun and (is_proper or len(text) == 1)) or (
        bool(_KANA.fullmatch(text)) and tokens[-1].pos[0] in ("名詞", "接尾辞", "副詞", "動詞")
    )
