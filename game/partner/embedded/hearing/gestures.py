"""What a reply does, apart from asking: apologise, sympathise, invite, share news."""

from game.partner.embedded.hearing.clauses import Clause
from game.partner.embedded.hearing.lexicon import lexicon
from game.partner.phrasebook import Occasion


def find_gesture(clause: Clause) -> Occasion | None:
    words = lexicon()
    for gesture, pattern in words.gestures.items():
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
