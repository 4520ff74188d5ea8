import pytest

from manuscripts.bible.entries import Bible
from manuscripts.judges.quality.draft import Draft
from manuscripts.judges.quality.rules import RULES
from tests.manuscripts.judges.quality.reading import draft, episode_of, judged

EVEN = "空は高かった。" * 7


def rewritten(text, name):
    result = next(rule for rule in RULES if rule.name == name).measure(Draft(episode_of(text), Bible()))
    for place in sorted(result.places, key=lambda place: -place.start):
        if place.mended is not None:
            text = text[: place.start] + place.mended + text[place.end :]
    return text


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("padding", "つまり、駅のほうへ歩いたのである。", "駅へ歩いた。"),
        ("padding", "彼は医者なのである。", "彼は医者なのである。"),
        ("hedge", "なんとなく、窓を開けた。", "窓を開けた。"),
        ("intensifier", "非常に寒い。嘘ではなく本当に。", "寒い。嘘ではなく本当に。"),
        ("shouting", "「待てーーー！！！」", "「待てー！」"),
        ("trailing-off", "「そうか……」", "「そうか」"),
        ("repeated-pronoun", "彼は立った。彼は、歩いた。", "彼は立った。歩いた。"),
        ("tidy-ending", "戸を閉めた。こうして村に平和が戻った。", "戸を閉めた。"),
        ("sentence-rhythm", "母は茶を飲んだ。母は戸を閉めた。" + EVEN, "母は茶を飲んで、戸を閉めた。" + EVEN),
        (
            "sentence-rhythm",
            "母は茶を飲んだ。父は戸を閉めた。" + EVEN,
            "母は茶を飲んだ。父は戸を閉めた。" + EVEN,
        ),
        ("long-paragraph", "雨だ。" * 140, "雨だ。" * 70 + "\n" + "雨だ。" * 70),
        (
            "long-sentence",
            "雨が降って、" * 22 + "寒いから、帰った。",
            "雨が降って、" * 22 + "寒い。だから、帰った。",
        ),
    ],
)
def test_a_fault_is_rewritten_only_where_that_takes_no_invention(rule, before, after):
    assert rewritten(before, rule) == after


def test_a_sentence_that_is_cut_is_shown_with_the_one_before_it():
    ending = "戸を閉めた。こうして村に平和が戻った。"
    examples = [(it.before, it.after) for it in judged(draft("quiet") + ending).recommendations]
    assert (ending, "戸を閉めた。") in examples
