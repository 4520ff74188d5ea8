"""What the embedded engine gives as the point of a quarrel."""

import pytest

from eavesdrop.listener.embedded.network import shipped_models
from eavesdrop.listener.embedded.points import candidates, find_point
from eavesdrop.listener.embedded.turns import hear
from tests.eavesdrop.listener.chats import CALM, QUARREL, chat

RETORTS = """
けん: は？いちいちうるさいんだよ
みき: 逆ギレしないで、いい加減にして"""


def point_of(script, **options):
    return find_point(hear(chat(script, **options)), shipped_models().points)


def phrases_in(script):
    return {phrase for phrase, _ in candidates(hear(chat(script)))}


def test_small_talk_before_a_quarrel_is_not_its_point():
    assert point_of(QUARREL, after=chat(CALM)) == "部室の掃除"


def test_a_thing_is_the_point_although_it_is_repeated_in_anger():
    script = "みき: 水槽の水、替えてくれた？\nけん: まだ\nみき: 水槽ひとつ見られないくせに偉そうにしないで"

    assert "水槽" in point_of(script + RETORTS)


def test_a_quarrel_that_names_nothing_is_given_no_point():
    assert point_of("みき: おはよう\nみき: またなの？" + RETORTS) == ""


@pytest.mark.parametrize("slur", ["ゴリラ", "豚", "給料泥棒", "粗大ゴミ", "金魚のフン", "ニート", "カメムシ"])
def test_a_name_that_was_first_called_calmly_is_never_a_candidate(slur):
    script = f"みき: 会議の資料できたよ\nみき: {slur}も見ておいてね\nけん: 誰が{slur}だよ、ふざけんな"

    assert phrases_in(script + RETORTS) == {"会議の資料"}


@pytest.mark.parametrize(
    ("text", "phrase"),
    [("練習なしになった", "練習"), ("お菓子いっぱい買った", "お菓子"), ("例の集計です", "集計")],
)
def test_a_phrase_is_cut_where_the_thing_s_name_ends(text, phrase):
    assert phrases_in(f"みき: {text}" + RETORTS) == {phrase}


def test_a_verb_that_the_analyser_takes_for_a_noun_is_no_candidate():
    assert not phrases_in("みき: 車返しといた" + RETORTS)


def test_neither_a_dialect_s_particle_nor_a_relative_is_part_of_a_phrase():
    assert phrases_in("みき: 明日は練習やし兄ちゃん行って" + RETORTS) == {"練習"}
