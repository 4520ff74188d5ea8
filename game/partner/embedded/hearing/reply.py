"""Everything that is heard in one reply."""

import re
from dataclasses import dataclass

from game.partner.embedded.hearing.clauses import split_clauses
from game.partner.embedded.hearing.facts import Fact, find_answer, find_facts
from game.partner.embedded.hearing.gestures import PROPOSALS, find_gesture, find_news
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.names import find_name
from game.partner.embedded.hearing.questions import Question, find_question
from game.partner.embedded.hearing.wording import Wording
from game.partner.phrasebook import Occasion


@dataclass(frozen=True, slots=True)
class Heard:
    questions: tuple[Question, ...] = ()
    gestures: frozenset[Occasion] = frozenset()
    news: Occasion | None = None
    facts: tuple[Fact, ...] = ()
    answer: str = ""
    """The noun phrase that answers the partner's question."""
    name: str = ""
    statements: tuple[Wording, ...] = ()
    """The reply without its questions: what "and you?" refers to."""


def hear(reply: str, *, partner_name: str, asked: str = "", asked_for_name: bool = False) -> Heard:
    """``asked`` is the question that the partner has just put, if it put one."""
    clauses = split_clauses(_with_partner_as_you(reply, partner_name))
    if any(lexicon().insult.search(clause.text) for clause in clauses):
        return Heard(gestures=frozenset({Occasion.INSULT}))

    questions, gestures, statements = [], set(), []
    for clause in clauses:
        gesture = find_gesture(clause)
        if question := find_question(clause, is_proposal=gesture in PROPOSALS):
            questions.append(question)
        # 何が大変でしたか asks about trouble without sympathising.
        if gesture and not (question and question.insistent):
            gestures.add(gesture)
        if not (question and (question.insistent or clause.has_question_mark)):
            statements.append(clause)
    return Heard(
        questions=tuple(questions),
        gestures=frozenset(gestures),
        news=next(filter(None, map(find_news, statements)), None),
        facts=tuple(find_facts(statements, asked=asked)),
        answer=find_answer(statements) if asked else "",
        name=find_name(statements, asked=asked_for_name),
        statements=tuple(Wording.of(clause.text, clause.tokens) for clause in statements),
    )


def _with_partner_as_you(reply: str, partner_name: str) -> str:
    """Japanese says "you" with a name. Left in, 真面目くん would be heard as a remark about being earnest."""
    stem = lexicon().names.honorific.sub("", partner_name)
    if not stem:
        return reply
    titled = rf"(?:{re.escape(partner_name)}|{re.escape(stem)})(?:さん|くん|君|ちゃん|氏)"
    return re.sub(rf"{titled}|{re.escape(partner_name)}(?=[はものっ、])", "あなた", reply)
