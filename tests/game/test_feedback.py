from game.templatetags.feedback import bars


def test_bars_keep_their_order_whatever_order_a_result_was_stored_in():
    stored = {"speed": 90, "breakdown": {"emotion": 4, "empathy": 2, "naturalness": 1, "topic_expansion": 3}}
    assert [value for _, value, _ in bars(stored)] == [1, 2, 3, 4, 90]
