"""Cutting a reply into clauses, and a clause into noun phrases."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import regex

from convdash.japanese.tokens import Token, tokenize
from game.partner.embedded.hearing.lexicon import lexicon

_STOP = (
    r"[。!?\n♪☆]|\.(?!\d)|\p{Extended_Pictographic}|\(笑\)|笑(?![\p{Hiragana}顔])|(?<![a-zA-Z])w+(?![a-zA-Z])"
)
_SENTENCE = regex.compile(rf"(?P<body>.+?)(?P<stop>(?:{_STOP}|[\ufe0f\u200d])+|$)", regex.DOTALL)
_DRAWL = "~〜っ、, "
_PAUSES = frozenset("、, ")
_CLAUSE_ENDERS = frozenset({"助動詞", "動詞", "形容詞", "感動詞", "終助詞", "接続助詞"})


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    tokens: tuple[Token, ...]
    has_question_mark: bool
    sentence: str
    """The whole sentence, whose subject often stands in an earlier clause."""


@dataclass(frozen=True, slots=True)
class NounPhrase:
    text: str
    before: str
    after: str
    tokens: tuple[Token, ...]


def split_clauses(text: str) -> list[Clause]:
    clauses = []
    for match in _SENTENCE.finditer(unicodedata.normalize("NFKC", text)):
        sentence = match["body"].strip().rstrip(_DRAWL)
        runs = list(_runs(tokenize(sentence)))
        for run in runs:
            offset = run[0].start
            tokens = tuple(t._replace(start=t.start - offset, end=t.end - offset) for t in run)
            marked = run is runs[-1] and "?" in match["stop"]
            clauses.append(Clause(sentence[offset : run[-1].end], tokens, marked, sentence))
    return clauses


def _runs(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """A pause ends a clause after a predicate (大変だね、…), but not after a topic (趣味は、…)."""
    run: list[Token] = []
    for token in tokens:
        if token.surface not in _PAUSES or (run and _CLAUSE_ENDERS.isdisjoint(run[-1].pos)):
            run.append(token)
        elif run:
            yield run
            run = []
    if run:
        yield run


def noun_phrases(clause: Clause) -> Iterator[NounPhrase]:
    """Whole phrases such as 辛いカレー and 海外のドラマ, so that an echo never clips one."""
    tokens = clause.tokens
    for inside, group in groupby(range(len(tokens)), key=lambda index: _in_phrase(tokens, index)):
        run = tuple(tokens[index] for index in group)
        if inside and _is_nominal(run[-1]) and not _ends_in_modifier(tokens[: tokens.index(run[0])]):
            start, end = run[0].start, run[-1].end
            yield NounPhrase(clause.text[start:end], clause.text[:start], clause.text[end:], run)


def _ends_in_modifier(tokens: Sequence[Token]) -> bool:
    """Without its さっぱりした, 食べ物 is not what the player said they like."""
    return bool(tokens) and tokens[-1].pos[5].startswith("連体形")


def _in_phrase(tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    if _is_nominal(token) or token.pos[0] == "接頭辞":
        return True
    leads_to_noun = index + 1 < len(tokens) and (
        _is_nominal(tokens[index + 1]) or tokens[index + 1].pos[0] == "接頭辞"
    )
    if token.surface in ("の", "と", "・"):
        return leads_to_noun and index > 0 and _is_nominal(tokens[index - 1])
    return leads_to_noun and token.pos[0] == "形容詞" and token.pos[5].startswith("連体形")


def _is_nominal(token: Token) -> bool:
    is_noun = token.pos[0] == "名詞" or token.pos[:2] == ("接尾辞", "名詞的")
    return is_noun and token.lemma not in lexicon().adverbial_nouns
