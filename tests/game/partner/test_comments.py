import itertools

import pytest
import regex

from game.judges.verdict import Engine, Flaw, Verdict
from game.partner.embedded import comment_on_run, comment_on_turn
from game.partner.phrasebook import Skill
from game.scoring import Aspects
from tests.game.partner.shipped import NAMES, phrasebook

BOOK = phrasebook("polite")
TURN, RUN = BOOK.turn_comments, BOOK.run_comments


def comment(*scores: int, speed: float = 100, flaw: Flaw | None = None, seed: int = 0, book=BOOK) -> str:
    verdict = Verdict(Aspects(*scores), "", Engine.EMBEDDED, "test", flaw=flaw)
    return comment_on_turn(book, verdict=verdict, speed=speed, seed=seed)


@pytest.mark.parametrize(
    ("scores", "speed", "praise", "advice"),
    [
        ((90, 10, 60, 60), 100, TURN.strengths[Skill.NATURALNESS], TURN.improvements[Skill.EMPATHY]),
        ((70, 95, 70, 70), 20, TURN.strengths[Skill.EMPATHY], TURN.improvements[Skill.SPEED]),
        ((40, 40, 30, 40), 100, TURN.strengths[Skill.SPEED], TURN.improvements[Skill.TOPIC_EXPANSION]),
        ((40, 40, 40, 30), 60, TURN.no_strength, TURN.improvements[Skill.EMOTION]),
        ((88, 88, 100, 88), 100, TURN.strengths[Skill.TOPIC_EXPANSION], TURN.no_improvement),
    ],
)
def test_a_comment_names_a_real_strength_and_then_the_weakest_skill(scores, speed, praise, advice):
    text = comment(*scores, speed=speed)
    assert text.startswith(praise)
    assert text.endswith(advice)


@pytest.mark.parametrize("flaw", [Flaw.EMPTY, Flaw.RUDE, Flaw.GIBBERISH])
def test_an_empty_rude_or_meaningless_reply_gets_no_praise(flaw):
    assert comment(80, 80, 80, 80, flaw=flaw) in TURN.flaws[flaw]


@pytest.mark.parametrize("style", NAMES)
def test_every_comment_is_short_has_an_emoji_or_two_and_differs_from_the_last(style):
    for flaw, score in itertools.product([None, *Flaw], [20, 70, 95]):
        texts = [comment(*[score] * 4, flaw=flaw, seed=seed, book=phrasebook(style)) for seed in range(12)]
        assert all(before != after for before, after in itertools.pairwise(texts))
        assert all(1 <= len(regex.findall(r"\p{Extended_Pictographic}", text)) <= 2 for text in texts)
        assert max(map(len, texts)) <= 60


def test_a_run_is_summed_up_by_its_best_and_worst_skills():
    text = comment_on_run(BOOK, aspects=Aspects(60, 90, 40, 60), speed=80, total=66, seed=0)
    assert text.index(RUN.skills[Skill.EMPATHY]) < text.index(RUN.skills[Skill.TOPIC_EXPANSION])


def test_a_poor_run_is_not_flattered():
    text = comment_on_run(BOOK, aspects=Aspects(10, 10, 5, 10), speed=20, total=11, seed=0)
    assert text.startswith(RUN.no_strength)
