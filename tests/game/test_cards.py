from game.cards import render_card
from game.cards.parts import bars_of


def test_bars_keep_their_order_whatever_order_a_result_was_stored_in():
    stored = {"speed": 90, "breakdown": {"emotion": 4, "empathy": 2, "naturalness": 1, "topic_expansion": 3}}
    assert [value for _, value, _ in bars_of(stored)] == [1, 2, 3, 4, 90]


def test_a_reply_and_the_reasons_for_its_marks_stay_text():
    marks = [{"start": 0, "end": 3, "earned": True, "reason": "<img src=x>"}]
    card = render_card("marked", "<b>{{ 7 * 7 }}</b>", marks)
    assert '<mark class="earned">&lt;b&gt;</mark>{{ 7 * 7 }}&lt;/b&gt;' in card
    assert "＋ &lt;img src=x&gt;" in card
