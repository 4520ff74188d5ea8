"""Measuring any judge against people: DBDC's raters and RealPersonaChat's speakers."""

import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from statistics import median
from typing import TypeVar

import numpy as np

from game.judges.training.corpora import read_chats, read_ratings
from game.judges.training.ranks import area_under_curve, spearman
from game.judges.verdict import Exchange, Verdict
from game.scoring import Rules, Score, score_turn

Judge = Callable[[Exchange], Verdict]
_Item = TypeVar("_Item")

ALL_PURPOSE_REPLIES = (
    "えー！すごい！それでどうなったの？もっと聞かせて😊",
    "わかる〜！いいね！私もそういうの好き！どんな感じなの？",
    "そうなんですね！素敵ですね！詳しく教えていただけますか？",
    "なるほど、面白いですね！私も興味があります。きっかけは何ですか？",
    "それは大変でしたね。お気持ちよくわかります。大丈夫ですか？",
    "いいですね！私は週末に友達とカフェに行くのが大好きです！最近何か楽しいことはありましたか？",
)
_ALL_PURPOSE_LINES = 500
_RULES = Rules()


@dataclass(frozen=True, slots=True)
class RatingFigures:
    turns: int
    spearman: float
    """Of naturalness against the raters' (O + T/2) / all."""

    def rows(self) -> list[tuple[str, str]]:
        return [
            ("Rated turns", f"{self.turns:,}"),
            ("Naturalness against raters, Spearman", f"{self.spearman:.3f}"),
        ]


@dataclass(frozen=True, slots=True)
class ChatFigures:
    """Totals and grades are at full speed, under the default rules."""

    replies: int
    auc: float
    """Of naturalness, for a real reply against one from another dialogue."""
    median_quality: float
    grades: dict[str, float]
    flawed: float
    """The share of real replies in which the judge names a flaw."""
    all_purpose_combos: float
    """The share of lines on which the most successful all-purpose reply keeps a combo."""
    p95_milliseconds: float

    def rows(self) -> list[tuple[str, str]]:
        return [
            ("Real replies of unseen speakers", f"{self.replies:,}"),
            ("Real against other-dialogue reply, AUC", f"{self.auc:.3f}"),
            ("Median quality", f"{self.median_quality:g}"),
            ("Grades", ", ".join(f"{letter} {share:.0%}" for letter, share in self.grades.items())),
            ("Named as flawed", f"{self.flawed:.1%}"),
            ("Combos of the best all-purpose reply", f"{self.all_purpose_combos:.1%}"),
            ("Time a reply at p95", f"{self.p95_milliseconds:.1f} ms"),
        ]


def evaluate_ratings(judge: Judge, folder: Path, *, limit: int | None = None) -> RatingFigures:
    """Measure on a DBDC folder: on its DBDC2_ref, if it has one, since DBDC2_dev is trained on."""
    rated = _sample(read_ratings(next(folder.glob("**/DBDC2_ref"), folder)), limit)
    scores = [judge(turn.exchange).aspects.naturalness for turn in rated]
    return RatingFigures(len(rated), spearman(scores, [turn.rating for turn in rated]))


def evaluate_chats(judge: Judge, folder: Path, *, limit: int | None = None) -> ChatFigures:
    """Measure on the RealPersonaChat dialogues whose speakers were both kept out of training.

    The judge is called up to eight times for each of the ``limit`` replies.
    """
    chats = [
        exchanges for chat in read_chats(folder) if chat.is_for_testing and (exchanges := chat.exchanges())
    ]
    if len(chats) < 2:
        raise ValueError(f"{folder}: fewer than two dialogues are between held-out speakers")
    dice = random.Random(0)
    pairs = [
        (real, replace(real, reply=dice.choice(dice.choice(chats[:n] + chats[n + 1 :])).reply))
        for n, chat in enumerate(chats)
        for real in chat
    ]
    real, swapped = zip(*_sample(pairs, limit), strict=True)
    verdicts, seconds = zip(*(_timed(judge, exchange) for exchange in real), strict=True)
    grades = Counter(_score(verdict).grade for verdict in verdicts)
    lines = _sample(real, _ALL_PURPOSE_LINES)
    return ChatFigures(
        replies=len(real),
        auc=area_under_curve(
            [verdict.aspects.naturalness for verdict in verdicts],
            [judge(exchange).aspects.naturalness for exchange in swapped],
        ),
        median_quality=median(verdict.aspects.quality for verdict in verdicts),
        grades={grade.letter: grades[grade.letter] / len(real) for grade in _RULES.grades},
        flawed=sum(verdict.flaw is not None for verdict in verdicts) / len(real),
        all_purpose_combos=max(_share_of_combos(judge, lines, reply) for reply in ALL_PURPOSE_REPLIES),
        p95_milliseconds=1000 * float(np.percentile(seconds, 95)),
    )


def _sample(items: Sequence[_Item], limit: int | None) -> list[_Item]:
    """The same items for every judge, from all over the corpus and in its order."""
    if limit is None or limit >= len(items):
        return list(items)
    if limit < 1:
        raise ValueError(f"the limit must be at least 1, not {limit}")
    return [items[index] for index in sorted(random.Random(0).sample(range(len(items)), limit))]


def _timed(judge: Judge, exchange: Exchange) -> tuple[Verdict, float]:
    start = time.perf_counter()
    return judge(exchange), time.perf_counter() - start


def _score(verdict: Verdict) -> Score:
    return score_turn(verdict.aspects, Fraction(100), _RULES)


def _share_of_combos(judge: Judge, lines: Sequence[Exchange], reply: str) -> float:
    totals = [_score(judge(replace(exchange, reply=reply))).total for exchange in lines]
    return sum(total >= _RULES.combo_threshold for total in totals) / len(totals)
