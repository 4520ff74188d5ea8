import pytest

from tests.manuscripts.leaks.support import leaks, secret


@pytest.mark.parametrize(
    ("keyword", "source", "words"),
    [
        ("亡命", "「ボーメーするんだって」", "ボーメー"),
        ("生命保険", "生命保健に入っていた。", "生命保健"),
        ("逃亡", "とーぼーの支度をした。", "とーぼー"),
        ("伯爵夫人", "伯爵家の夫人が来た。", "伯爵家の夫人"),
        ("心臓移植", "去年、心臓を移植した。", "心臓を移植"),
        ("懲役十年", "懲役は十年だった。", "懲役は十年"),
        ("遺言の偽造", "遺言偽造の罪だ。", "遺言偽造"),
    ],
)
def test_a_keyword_may_be_drawn_out_parted_or_joined(keyword, source, words):
    assert leaks(source, secret(forbidden_keywords=(keyword,))) == [("forbidden-keyword", words)]


@pytest.mark.parametrize(
    ("keyword", "source"),
    [("孫娘", "孫の娘が来た。"), ("伯爵夫人", "伯爵は夫人を呼んだ。"), ("投降", "トーコーヒーを飲んだ。")],
)
def test_its_parts_may_meet_by_chance(keyword, source):
    assert leaks(source, secret(forbidden_keywords=(keyword,))) == []


@pytest.mark.parametrize(
    ("keyword", "words"),
    [("魂喰い", "魂ぐい"), ("白血病", "白けつ病"), ("捨て猫", "すて猫"), ("人工呼吸器", "人工こきゅう器")],
)
def test_any_part_of_a_keyword_may_be_in_kana(keyword, words):
    found = leaks(f"それは{words}だった。", secret(forbidden_keywords=(keyword,)))
    assert found == [("forbidden-keyword", words)]
