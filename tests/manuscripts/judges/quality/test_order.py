from itertools import permutations

import pytest

from manuscripts.bible.entries import Bible
from manuscripts.judges.quality import order
from manuscripts.judges.quality.draft import Draft
from tests.manuscripts.judges.quality.reading import episode_of, found

BACKGROUND = "港の倉庫には、冬のあいだ使われない網や浮きが天井まで積み上げられていた。" * 2
IN_ORDER = {
    order.answers: ["雨だ。", "「誰だ？」", "「はい、僕です」", "風だ。"],
    order.attributions: ["「帰れ」", "低い声だった。", "雨だ。", "風だ。"],
    order.echoes: ["「傘を貸せ」", "「傘はない」", "「雨だぞ」", "「雨は嫌い」"],
    order.fresh_starts: ["「帰れ」", "「嫌だ」", "雨だ。", BACKGROUND],
    order.groundwork: ["十年ぶりの冬だった。", "雨だ。", "風だ。", "ようやく晴れた。"],
    order.introductions: ["古い時計があった。", "雨だ。", "その時計は鳴らない。", "風だ。"],
    order.opening: ["雨だ。", "しかし暑い。", "「はい」", "彼は寝た。"],
    order.reactions: ["雨だ。", "風だ。", "「帰れ」", "母は座った。"],
    order.retorts: ["雨だ。", "風だ。", "「帰れ」", "「嫌だ」"],
    order.turns: ["「帰れ」", "「帰りません」", "「寝ろ」", "「寝ません」"],
}


@pytest.mark.parametrize("sign", order.SIGNS, ids=lambda sign: sign.__name__)
def test_a_sign_favours_the_right_order_and_averages_nothing_over_all_orders(sign):
    paragraphs = Draft(episode_of("\n".join(IN_ORDER[sign])), Bible()).paragraphs
    assert sign(paragraphs) > 0
    assert sum(map(sign, permutations(paragraphs))) == pytest.approx(0, abs=1e-9)


FIRST = "私は戸を開けた。私は靴を脱いだ。私は湯を沸かした。\n"
THIRD = FIRST.replace("私", "彼女")


@pytest.mark.parametrize(
    ("text", "message"), [(FIRST + THIRD, "「私」から「彼女」"), (THIRD + FIRST, "「彼女」から「私」")]
)
def test_a_change_of_person_is_pointed_at_where_it_happens(text, message):
    [finding] = found(text, "change-of-person")
    assert finding.start == text.index("\n") + 1
    assert message in finding.message.ja


@pytest.mark.parametrize(
    "text",
    [FIRST + "＊\n" + THIRD, FIRST + THIRD + FIRST, "私は待った。店長は笑った。店長は帰った。" + FIRST * 2],
)
def test_a_marked_change_or_a_narrator_who_stays_is_no_change_of_person(text):
    assert found(text, "change-of-person") == []


def test_a_minor_character_who_leaves_before_a_monologue_hands_nothing_over():
    story = "健太は走った。王は笑った。健太は転んだ。王は帰った。健太は起きた。\n"
    assert found(story + FIRST + "健太は着いた。", "change-of-person") == []
