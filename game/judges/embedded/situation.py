"""What the partner's line calls for."""

import math
from dataclasses import dataclass

from game.judges.embedded.grading import blend, ramp
from game.judges.embedded.lexicon import Cue
from game.judges.embedded.network import Network, News
from game.judges.embedded.utterance import Utterance
from game.judges.embedded.words import Span, is_spaced_kana

_COURTESIES = (
    (Cue.BLAME, Cue.APOLOGY),
    (Cue.APOLOGY, Cue.REASSURANCE),
    (Cue.FAREWELL, Cue.FAREWELL),
    (Cue.GREETING, Cue.GREETING),
    (Cue.THANKS, Cue.REASSURANCE),
    (Cue.PRAISE, Cue.THANKS),
)
"""What a line does, and the set phrase that meets it, most pressing first."""

_LEAST_CHANCE, _LEAST_CHANCE_IN_KANA = 0.1, 0.25
_FACE_ODDS = 1.0
_NEWS_WORD_ODDS = 3.5
"""How far a listed word such as 合格 moves the log-odds that the network gives its kind of news."""


@dataclass(frozen=True, slots=True)
class Situation:
    good_news: float
    bad_news: float
    asks: float
    """How plainly the line waits for an answer."""
    courtesies: tuple[Cue, ...]


def read_situation(network: Network, line: Utterance) -> Situation:
    # The network is surer than it has a right to be, and a listed word must be able to overrule it.
    chances = network.news(line.gist.summaries[::2].mean(axis=0))
    least = _LEAST_CHANCE_IN_KANA if is_spaced_kana(line.text) else _LEAST_CHANCE
    news = News(*(max(chance, least) for chance in chances))
    good = news.good * math.exp(_weigh_signs(line, Cue.GOOD_NEWS, Cue.BRIGHT_FACE))
    bad = news.bad * math.exp(_weigh_signs(line, Cue.BAD_NEWS, Cue.SAD_FACE))
    total = news.neutral + good + bad
    asks = _weigh_question(line)
    # A question such as 失敗したことある？ reports nothing, whatever words it has.
    reports = 1.0 if any(map(line.topics_in, line.statements)) else 1 - 0.7 * asks
    return Situation(
        good_news=reports * ramp(good / total, 0.45, 0.9),
        bad_news=reports * ramp(bad / total, 0.45, 0.9),
        asks=asks,
        courtesies=tuple(answer for act, answer in _COURTESIES if line.cues[act]),
    )


def _weigh_signs(line: Utterance, words: Cue, faces: Cue) -> float:
    """The point comes last: 落ちたと思ったら受かってた is good news."""
    lateness = max(
        (blend(0.1, 1, (span.end / len(line.text)) ** 1.5) for span in line.cues[words]), default=0
    )
    return _NEWS_WORD_ODDS * lateness + _FACE_ODDS * bool(line.cues[faces])


def _weigh_question(line: Utterance) -> float:
    if not line.questions:
        return 0
    question = line.questions[-1]
    ending = Span(question.end - 4, question.end)
    seeks_a_nod = line.find(Cue.WARM_ENDING, within=ending) or "ない" in line.quote(ending)
    is_open = line.find(Cue.QUESTION_WORD, within=question)
    plainness = 0.6 if seeks_a_nod and not is_open else 1.0
    return plainness if question == line.sentences[-1].span else 0.6 * plainness
