"""How a sentence ends, and the same ending in another tense or register."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from convdash.japanese.tokens import Token

_SILENT = frozenset({"補助記号", "空白"})
_MARKED = re.compile(
    "(?:[てで]い(?:た|る|ました|ます)|の?(?:だった|であった|である|でした|です)|のだ|なかった|かった"
    "|ません|ました|ます|だろう|でしょう|ない)$"
)
_STATE = re.compile("(?:ござい|御座い|あり|おり|居り|居|思い|見え)ま(?:す|した)$")
_POLITE = re.compile("(?:です|でした|でしょう|ます|ました|ません|ましょう)[かねよが]?$")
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


class Ending(NamedTuple):
    form: str
    """What the ear hears repeated: ていた, のだ, a plain た. Empty for a fragment or a question."""
    past: bool = False
    polite: bool = False
    acts: bool = False
    """Whether it tells of an event, as 走った and 走る do, and 走っている and 速い do not."""


class Edit(NamedTuple):
    start: int
    end: int
    words: str


def spoken_words(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the marks that close the sentence."""
    end = len(tokens)
    while end and tokens[end - 1].pos[0] in _SILENT:
        end -= 1
    return tokens[:end]


def read_ending(tokens: Sequence[Token]) -> Ending:
    if not (words := spoken_words(tokens[-10:])):
        return Ending("")
    last, tail = words[-1], "".join([word.surface for word in words[-5:]])
    past, polite = last.lemma == "た", bool(_POLITE.search(tail))
    if last.pos[0] not in ("動詞", "助動詞", "形容詞") or not last.pos[5].startswith(
        ("終止", "連体", "意志")
    ):
        return Ending("", polite=polite)
    if marked := _MARKED.search(tail):
        form = re.sub("^でい", "てい", marked[0])
        return Ending(form, past, polite, acts=form in ("ました", "ます") and not _STATE.search(tail))
    if past:
        return Ending("た", past=True, acts=True)
    if last.pos[0] == "動詞":
        return Ending(
            "る", acts=last.lemma not in ("有る", "居る", "見える", "分かる", "思う", "違う", "言う")
        )
    return Ending(last.surface[-1], polite=polite)


def reword(tokens: Sequence[Token], *, past: bool, polite: bool) -> Edit | None:
    """The predicate of a sentence in a tense and register, or None where it is not plainly a verb or だ."""
    words = spoken_words(tokens)
    stem = len(words)
    while stem and words[stem - 1].pos[0] == "助動詞" and not _conjugates_as_verb(words[stem - 1]):
        stem -= 1
    if not stem:
        return None
    head, tail = words[stem - 1], "".join(word.surface for word in words[stem:])
    if _conjugates_as_verb(head):
        if tail not in ("", "た", "だ", "ます", "ました", "ない", "なかった", "ません", "ませんでした"):
            return None
        said = _conjugate(head, past=past, polite=polite, negative="な" in tail or "せん" in tail)
        return Edit(head.start, words[-1].end, said) if said else None
    if tail in ("だ", "だった", "です", "でした") and head.pos[0] != "形容詞":
        return Edit(head.end, words[-1].end, (("だ", "だった"), ("です", "でした"))[polite][past])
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
