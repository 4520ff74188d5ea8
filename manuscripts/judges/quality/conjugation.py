"""The ending of a sentence in another tense or register."""

from collections.abc import Sequence
from typing import NamedTuple

from convdash.japanese.tokens import Token
from manuscripts.judges.quality.endings import spoken_words

_COPULA = (("だ", "だった"), ("です", "でした"))
# A godan verb's last kana, with the stem that ます follows and its past.
_GODAN = {
    "う": ("い", "った"),
    "く": ("き", "いた"),
    "ぐ": ("ぎ", "いだ"),
    "す": ("し", "した"),
    "つ": ("ち", "った"),
    "ぬ": ("に", "んだ"),
    "ぶ": ("び", "んだ"),
    "む": ("み", "んだ"),
    "る": ("り", "った"),
}
_IRREGULAR = frozenset({"下さる", "為さる", "仰る", "いらっしゃる", "御座る", "問う", "請う", "乞う"})


class Edit(NamedTuple):
    start: int
    end: int
    words: str


def reword(tokens: Sequence[Token], *, past: bool, polite: bool) -> Edit | None:
    """The predicate of a sentence in a tense and register, or None where that takes judgement."""
    words = spoken_words(tokens)
    stem = len(words)
    while stem and words[stem - 1].pos[0] == "助動詞" and not _conjugates_as_verb(words[stem - 1]):
        stem -= 1
    if not stem:
        return None
    head, tail = words[stem - 1], "".join(word.surface for word in words[stem:])
    if words[-1].pos[5].startswith("意志"):
        return (
            Edit(words[-1].start, words[-1].end, ("だろう", "でしょう")[polite])
            if tail.endswith(("だろう", "でしょう"))
            else None
        )
    if (
        head.lemma == "有る"
        and words[stem - 2].surface == "で"
        and words[stem - 2].lemma == "だ"
        and tail in ("", "た")
    ):
        return Edit(words[stem - 2].start, words[-1].end, _COPULA[polite][past])
    if _conjugates_as_verb(head):
        if tail not in ("", "た", "だ", "ます", "ました", "ない", "なかった", "ません", "ませんでした"):
            return None
        said = _conjugate(head, past=past, polite=polite, negative="な" in tail or "せん" in tail)
        return Edit(head.start, words[-1].end, said) if said else None
    if tail in ("だ", "だった", "です", "でした") and head.pos[0] != "形容詞":
        return Edit(head.end, words[-1].end, _COPULA[polite][past])
    if (
        head.pos[0] == "形容詞"
        and tail in ("", "た", "です", "たです")
        and head.base.endswith("い")
        and head.base != "いい"
    ):
        return Edit(head.start, words[-1].end, head.base[:-1] + ("い", "かった")[past] + "です" * polite)
    return None


def _conjugates_as_verb(word: Token) -> bool:
    return word.pos[0] == "動詞" or word.lemma in ("れる", "られる", "せる", "させる")


def _conjugate(verb: Token, *, past: bool, polite: bool, negative: bool) -> str | None:
    base, kind = verb.base, verb.pos[4]
    if verb.lemma in _IRREGULAR or base[-1] not in _GODAN or kind.startswith("文語") or base.endswith("ずる"):
        return None
    if kind.startswith("五段"):
        joining, done = (base[:-1] + ending for ending in _GODAN[base[-1]])
        done = base[:-1] + "った" if base.endswith(("行く", "いく")) else done
        denying = base[:-1] + "わかがさたなばまら"[list(_GODAN).index(base[-1])]
    elif base.endswith("する") and kind.startswith("サ行"):
        joining = denying = base[:-2] + "し"
        done = joining + "た"
    elif base.endswith("くる") and kind.startswith("カ行"):
        joining, denying, done = (base[:-2] + ending for ending in ("き", "こ", "きた"))
    else:
        joining, denying, done = base[:-1], base[:-1], base[:-1] + "た"
    if polite:
        return joining + (("ます", "ました"), ("ません", "ませんでした"))[negative][past]
    if negative:
        return ("" if verb.lemma == "有る" else denying) + ("ない", "なかった")[past]
    return done if past else base
