"""An opening that recounts the days between two episodes, and one that misdates its own."""

import pytest

from manuscripts.judges.checks.timeline import check
from tests.manuscripts.judges.consistency.harbour import episode, flagged

FILLER = "波が寄せた。風が吹いた。鳥が鳴いた。\n"
FIRST = episode("祭りが終わった。桟橋が崩れた。渡り鳥が戻るのは、まだ先だ。", date="2031-04-10")
WEDNESDAY = "2031-04-30"


@pytest.mark.parametrize(
    "text",
    [
        "隣の婆さんが死んだのは、祭りの翌朝だった。",
        "返事は、祭りの翌日に届いた。",
        "叔母が退院して五日が過ぎた。",
        "渡り鳥が戻って一週間がたった。",
        "法事から三日が過ぎた。",
        "引っ越しは無事に済んだ。それから五日がたった。",
        "祭りから十九日が過ぎた。",
        "四月十五日の朝、隣の婆さんは眠ったまま逝ったそうだ。",
        "金曜の朝、隣の婆さんが亡くなった。",
        "四月二十日、船が着いた。荷揚げは長引いた。\n四月三十日、やっと倉が閉まった。",
        FILLER + "手紙の日付は三月二日だった。",
        FILLER + "カレンダーは一月のままだった。十一月の風を思った。",
        "二〇三一年四月三十日、水曜日。",
        "令和十三年四月三十日、雨が降った。",
        "星暦二〇四〇年四月三十日、雨が降った。",
        "水曜日は朝から雨だった。",
        "叔父が島に来て五日が過ぎた。",
        "翌朝、熱が出た。それから三週間、奈緒は寝こんだ。",
        "祭りの翌日から、雨が続いている。",
        "三日後に熱は下がった。",
        "月曜、火曜と雨が続いた。",
        "日曜の朝に出した手紙は、まだ着かない。",
        "二〇一一年四月三十日、奈緒は生まれた。",
        "月曜日は朝から店を開ける。",
        "卯月に入り、海が凪いだ。",
    ],
)
def test_what_may_be_true_by_the_dates_passes(text):
    assert flagged(check, text, after=[FIRST], date=WEDNESDAY) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("祭りから五日が過ぎた。", "五日"),
        ("桟橋が崩れて五日が過ぎた。", "五日"),
        ("事故から五日が過ぎた。", "五日"),
        (FILLER + "祭りから八日たった水曜日、船が来た。", "八日"),
        ("四月十五日の朝、雨が降った。", "四月十五日"),
        ("金曜の朝、亡くなった祖母の部屋を片づけた。", "金曜"),
        ("月曜日は朝から雨だった。", "月曜日"),
        ("五月最後の日、雨が降った。", "五月"),
        (FILLER + "六月三十日の朝、船が来た。", "六月三十日"),
        (FILLER + "＊\n窓から十一月の風が吹きこんだ。", "十一月"),
        ("二〇二九年四月三十日、雨が降った。", "二〇二九年四月三十日"),
        ("令和十年四月三十日、雨が降った。", "令和十年四月三十日"),
        ("霜月に入り、海が荒れた。", "霜月に入り"),
    ],
)
def test_what_the_dates_deny_is_found(text, words):
    assert flagged(check, text, after=[FIRST], date=WEDNESDAY) == [words]


def test_days_are_not_counted_from_a_flashback():
    past = episode("灯台が崩れた。", 2, "2020-01-01", flashback=True)
    assert (
        flagged(check, FILLER + "灯台が崩れてから二十日になる。", after=[FIRST, past], date=WEDNESDAY) == []
    )


def test_a_flashback_opens_on_its_own_date():
    text = "昔の話をしよう。八月の、よく晴れた土曜日だった。"
    assert flagged(check, text, date="2020-02-01", flashback=True) == ["八月"]
    assert flagged(check, text, date="2020-08-01", flashback=True) == []
