"""Everything that is heard in one reply."""

import re
from dataclasses import dataclass

from game.partner.embedded.hearing.clauses import split_clauses
from game.partner.embedded.hearing.facts import Fact, find_answer, find_facts
from game.partner.embedded.hearing.gestures import find_gesture, find_news
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.embedded.hearing.names import find_name
from game.partner.embedded.hearing.questions import Question, find_question
from game.partner.embedded.hearing.wording import Wording
from game.partner.phrasebook import Occasion


@dataclass(frozen=True, slots=True)
class Heard:
    questions: tuple[Question, ...]
    gestures: frozenset[Occasion]
    news: Occasion | None
    facts: tuple[Fact, ...]
    answer: str
    """The noun phrase that the reply offers, should the partner have asked for one."""
    name: str
    statement: Wording
    """The reply without its questions: what "and you?" refers to."""


def hear(reply: str, *, partner_name: str, asked_for_name: bool = False) -> Heard:
    questions, gestures, statements = [], set(), []
    for clause in split_clauses(_with_partner_as_you(reply, partner_name)):
        if gesture := find_gesture(clause):
            gestures.add(gesture)
        question = find_question(clause, is_gesture=gesture is not None)
        if question:
            questions.append(question)
        if not (question and (question.insistent or clause.has_question_mark)):
            statements.append(clause)
    return Heard(
        questions=tuple(questions),
        gestures=frozenset(gestures),
        news=next(filter(None, map(find_news, statements)), None),
        facts=tuple(find_facts(statements)),
        answer=find_answer(statements),
        name=find_name(statements, asked=asked_for_name),
        statement=Wording.of(
            "。".join(clause.text for clause in statements),
            [token for clause in statements for token in clause.tokens],
        ),
    )


def _with_partner_as_you(reply: str, partner_name: str) -> str:
    """Japanese says "you" with a name. Left in, 真面目くん would be heard as a remark about being earnest."""
    stem = lexicon().names.honorific.sub("", partner_name)
    if not stem:
        return reply
    titled = rf"(?:{re.escape(partner_name)}|{re.escape(stem)})(?:さん|くん|君|ちゃん|氏)"
    return re.sub(rf"{titled}|{re.escape(partner_name)}(?=[はものっ、])", "あなた", reply)
