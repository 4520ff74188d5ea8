import pytest

from manuscripts.judges.findings import Reference
from tests.manuscripts.judges.consistency.harbour import BIBLE
from tests.manuscripts.test_foreshadowing import alarms, run, thread

OPEN = thread("1 planted", title="オルゴール", keywords=("古いオルゴール",))
SOLVED = thread("1 planted, 2 revealed", payoff="小箱には祖母の指輪が入っている")


@pytest.mark.parametrize(
    ("before", "source"),
    [
        ("ねじを巻いても音がしない。", "毎晩きれいに鳴っていた古いオルゴールを包んだ。"),
        ("蓋には鍵がかかっていた。", "古いオルゴールには、はじめから鍵などなかった。"),
        ("角が欠けている。", "古いオルゴールは傷ひとつなかった。"),
        ("伯母がくれたものだ。", "蚤の市で買った古いオルゴールを磨いた。"),
        ("それは星の形をしていた。", "ハート形の古いオルゴールを出した。"),
        ("銀のオルゴールだ。", "古いオルゴールの話になった。姉がいつも抱えていた真鍮のオルゴールだ。"),
    ],
)
def test_an_objects_past_is_not_rewritten(before, source):
    earlier = {1: f"古いオルゴールがあった。{before}"}
    assert alarms(OPEN, 2, source, earlier=earlier) == ["object-changed"]


@pytest.mark.parametrize(
    ("before", "source"),
    [
        ("ねじを巻いても音がしない。", "そのとき、古いオルゴールが鳴った。"),
        ("ねじを巻いても音がしない。", "古いオルゴールは、相変わらず鳴らなかった。"),
        ("ねじを巻いても音がしない。", "昔は毎晩鳴っていたという古いオルゴールだ。"),
        ("ねじを巻いても音がしない。", "古いオルゴールを置いた。寺の鐘は毎朝鳴っていた。"),
        ("音がしない。兄がそれを修理した。", "古いオルゴールは毎晩鳴っていた。"),
        ("伯母がくれたものだ。", "古いオルゴールの横に、自分で買った花を置いた。"),
    ],
)
def test_an_object_may_wake_be_mended_or_have_had_better_days(before, source):
    assert alarms(OPEN, 2, source, earlier={1: f"古いオルゴールがあった。{before}"}) == []


@pytest.mark.parametrize(
    "source",
    [
        "青い小箱の中身は、いまだに謎だった。",
        "棚に青い小箱がある。何が入っているのか、まだ分からない。",
        "あの小箱は、一度も開けていない。",
        "「青い小箱、結局開けずじまいだね」",
    ],
)
def test_a_paid_off_thread_is_no_longer_a_mystery(source):
    [finding] = run(SOLVED, 3, source, earlier={2: "青い小箱を開けた。"})
    assert (finding.rule, finding.reference) == ("payoff-forgotten", Reference(quote="青い小箱", episode=2))
    assert alarms(SOLVED, 1, f"青い小箱だ。{source}") == []


@pytest.mark.parametrize(
    "source",
    [
        "あのころは、青い小箱の中身などまだ分からなかった。",
        "一度も開けられなかった青い小箱が、いまは空になっている。",
        "祖母がなぜ青い小箱を選んだのかは、いまも分からない。",
        "青い小箱の中身を、弟はまだ知らない。",
        "あれから、青い小箱は一度も開けていない。",
        "青い小箱をしまった。母の手紙は、まだ読んでいない。",
        "青い小箱をしまった。試験の内容は、まだ分からない。",
    ],
)
def test_other_questions_may_stay_open(source):
    assert alarms(SOLVED, 3, source) == []


@pytest.mark.parametrize(
    ("giver", "rules"),
    [("クラリス", ["object-changed"]), ("親方", []), ("祖父", []), ("あの人", [])],
)
def test_a_giver_may_go_by_any_name_but_stays_the_same_person(giver, rules):
    earlier = {1: "源蔵がくれた古いオルゴールだ。"}
    source = f"{giver}にもらった古いオルゴールを出した。"
    assert alarms(OPEN, 2, source, earlier=earlier, characters=BIBLE.characters) == rules


def test_a_thread_is_held_by_its_keyword_inside_a_longer_word():
    assert alarms(thread("2 planted", keywords=("咳",)), 2, "父は咳きこんだ。") == []
