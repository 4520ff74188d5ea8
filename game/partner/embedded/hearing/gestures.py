"""What a reply does, apart from asking: apologise, sympathise, invite, share news."""

from game.partner.embedded.hearing.clauses import Clause
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.phrasebook import Occasion

# These are often worded as questions, but want a yes or a thank-you rather than a fact.
PROPOSALS = frozenset(
    {
        Occasion.INVITATION,
        Occasion.SUGGESTION,
        Occasion.OFFER,
        Occasion.REQUEST,
        Occasion.PERMISSION,
        Occasion.APOLOGY,
    }
)


def find_gesture(clause: Clause) -> Occasion | None:
    words = lexicon()
    if words.unrepeatable.search(clause.text):
        return None
    for gesture, pattern in words.gestures.items():
        # 寝ててもいい gives permission. Only as a question does it ask for any.
        if gesture is Occasion.PERMISSION and not (clause.has_question_mark or clause.text.endswith("か")):
            continue
        match = pattern.search(clause.text)
        if match and not words.negation.match(clause.text, match.end()):
            return gesture
    return None


def find_news(clause: Clause) -> Occasion | None:
    """Something that happened to the player."""
    words = lexicon()
    if words.not_news.search(clause.text) or not words.own_news.search(clause.sentence):
        return None
    return next((news for news, pattern in words.news.items() if pattern.search(clause.text)), None)
