"""Finding the questions in a reply, with or without a question mark."""

from dataclasses import dataclass

from game.partner.embedded.hearing.clauses import Clause
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.wording import Wording
from game.partner.phrasebook import Ask, Occasion


@dataclass(frozen=True, slots=True)
class Question:
    kind: Ask | None
    """None for a yes-or-no question."""
    wording: Wording
    intent: Occasion | None
    """Set for a question that the phrasebook answers, such as 本当？"""
    literal: bool
    """It asks for a fact, as 〜よね？ and 〜たらどう？ do not."""
    insistent: bool
    """Leaving it unanswered would be noticed. What only might be a question can be let pass."""
    addressed: bool
    """It names the partner: そっちは何が好き？"""
    anchored: bool
    """It points at the story being told, by a word such as その or by its past tense."""


def find_question(clause: Clause, *, is_proposal: bool) -> Question | None:
    patterns = lexicon().questions
    text = clause.text
    if patterns.backchannel.search(text):
        return None

    kind = _kind(clause)
    addressed = bool(patterns.you.search(text))
    sure = clause.has_question_mark or bool(patterns.ending.search(text))
    literal = not is_proposal and (kind is not None or not patterns.rhetorical.search(text))
    if not (sure or _asks_without_a_mark(clause, kind)):
        return None

    wording = Wording.of(text, clause.tokens)
    if addressed and not wording.words and kind in (None, Ask.HOW, Ask.WHICH):
        kind = Ask.BACK
    return Question(
        kind=kind,
        wording=wording,
        intent=next((intent for intent, pattern in patterns.intents.items() if pattern.search(text)), None),
        literal=literal,
        insistent=literal and (kind is not None or (sure and not _is_hedged_noun(clause))),
        addressed=addressed,
        anchored=bool(patterns.pointing.search(text) or patterns.past.search(text)),
    )


def _asks_without_a_mark(clause: Clause, kind: Ask | None) -> bool:
    patterns = lexicon().questions
    if patterns.asking_to_be_told.search(clause.text):
        return True
    if not clause.sentence.endswith(clause.text) or patterns.wondering.search(clause.text):
        return False
    if kind:
        return True
    return bool(patterns.soft_ending.search(clause.text)) and not lexicon().me.search(clause.sentence)


def _is_hedged_noun(clause: Clause) -> bool:
    hedge = lexicon().questions.hedge.search(clause.text)
    if clause.has_question_mark or not hedge:
        return False
    return any(token.end == hedge.start() and token.pos[0] in ("名詞", "接尾辞") for token in clause.tokens)


def _kind(clause: Clause) -> Ask | None:
    patterns = lexicon().questions
    text = patterns.not_asking.sub(lambda match: " " * len(match[0]), clause.text)
    # The なん of 好きなんです starts an auxiliary, and the いつ of あいつ starts no word at all.
    starts = {t.start for t in clause.tokens if t.pos[0] not in ("助動詞", "助詞") or t.surface == "なんて"}
    for kind, pattern in patterns.kinds.items():
        if any(match.start() in starts for match in pattern.finditer(text)):
            return kind
    return None
