import pytest

from manuscripts.judges.checks.timeline import check
from manuscripts.judges.findings import Reference
from tests.manuscripts.judges.consistency.harbour import TOLD_BY_NAO, case, episode, flagged

FILLER = "波が寄せた。風が吹いた。鳥が鳴いた。\n"
NIGHT_FIRE = "夜更けに目が覚めた。市場から火の手が上がっていた。"


def retold(before, text, **options):
    first = episode(FILLER + before, date="2031-04-10")
    return flagged(check, FILLER + text, after=[first], date="2031-04-20", **options)


@pytest.mark.parametrize(
    ("before", "text", "is_wrong"),
    [
        (NIGHT_FIRE, "白昼の火事を、誰も忘れない。", True),
        (NIGHT_FIRE, "「火が出たのは午後二時ごろだよ」", True),
        (NIGHT_FIRE, "あの秋の火事で、市場は変わった。", True),
        ("朝の九時だった。地面が大きく揺れた。", "夕方に起きた地震のせいだ。", True),
        ("父が亡くなったのは明け方だった。", "父は夕方に息を引き取った。", True),
        ("夕方、白帆灯台は崩れた。", "早朝に崩れた灯台の跡を見た。", True),
        (NIGHT_FIRE, "深夜の火事を、誰も忘れない。", False),
        (NIGHT_FIRE, "「昼の火事は逃げやすいものだ」", False),
        (NIGHT_FIRE, "昼、火事で焼けた店を訪ねた。", False),
        ("父が亡くなったのは明け方だった。", "夕方、死んだ父のことを考えた。", False),
        ("父が亡くなったのは明け方だった。", "夕方、父が死んだことを伝えた。", False),
        ("夕方、汐見町は闇に沈んだ。", "朝、汐見町は霧に沈んだ。", False),
        (NIGHT_FIRE, "火事の朝、修平は笑っていた。", False),
        (NIGHT_FIRE, "昼に火事の話を聞いた。", False),
        (NIGHT_FIRE, "昼の火事なら、逃げられただろう。", False),
        (NIGHT_FIRE, "二十年前の火事は昼だった。", False),
        (NIGHT_FIRE, "また火事があった。火が出たのは昼過ぎだった。", False),
        ("朝は晴れていた。翌日、市場から火の手が上がった。", "深夜の火事だった。", False),
        ("父が亡くなったのは明け方だった。", "母は夕方に息を引き取った。", False),
        ("父が亡くなったのは明け方だった。", "父が死んだ夜、母は眠らなかった。", False),
    ],
)
def test_an_event_keeps_its_hour_and_season(before, text, is_wrong):
    assert bool(retold(before, text, bible=TOLD_BY_NAO)) == is_wrong


@pytest.mark.parametrize(
    ("before", "text", "is_wrong"),
    [
        ("この町に来て五年になる。", "ここへ来てからの二年間を思った。", True),
        ("修平が漁協に入って六年になる。", "修平は三年前に漁協に入った。", True),
        ("母は去年の秋に亡くなった。", "母が死んで四年が経つ。", True),
        ("五年前に死んだ母を思った。", "去年亡くなった母の櫛だ。", True),
        ("四年前の事故で父を亡くした。", "父が死んだのは去年だ。", True),
        ("母は二月に亡くなった。", "母が死んだのは夏だった。", True),
        ("修平が家を出て八年になる。", "兄が出ていった二年前の朝を思った。", True),
        ("この町に来て五年になる。", "ここへ来てからの五年間を思った。", False),
        ("この町に来て五年になる。", "この店に来て二年になる。", False),
        ("この町に来て五年になる。", "クラリスがここへ来て二年になる。", False),
        ("この町に来て五年になる。", "ここへ来て二年が過ぎたころ、猫を拾った。", False),
        ("この町に来て五年になる。", "ここへ来て一年目の冬は寒かった。", False),
        ("母は去年の秋に亡くなった。", "母が死んで半年が経つ。", False),
        ("母は五年前に亡くなった。", "母が死んで二年後、父も倒れた。", False),
        ("母は五年前に亡くなった。", "母が死ぬ二年前のことだ。", False),
        ("母は五年前に亡くなった。", "母が死んで一年も、父は口をきかなかった。", False),
        ("母は五年前に亡くなった。", "母が死んで二年、父は酒ばかり飲んでいた。", False),
    ],
)
def test_the_years_since_a_death_or_a_move_agree(before, text, is_wrong):
    assert bool(retold(before, text, bible=TOLD_BY_NAO)) == is_wrong


def test_a_death_lies_between_the_dates_of_its_phase():
    earlier = [episode("晴れた。", number, f"2031-04-0{number}") for number in (1, 2, 3, 4)]
    (finding,) = check(case("去年の冬に亡くなった親方を思った。", after=earlier, date="2031-05-20"))
    assert finding.reference == Reference(quote="死後 (4-) state: dead", path="")
    assert check(case("先月亡くなった親方を思った。", after=earlier, date="2031-05-20")) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("五月八日の木曜日、船が出た。", ["五月八日"]),
        ("十日ほど雨が続いた。" + FILLER + "四月十日、金曜日。", ["金曜日"]),
        ("月曜日になっても、雨はやまなかった。", ["月曜日"]),
        ("式は、五月最初の日曜日に行われた。", ["五月"]),
        ("式は、五月最初の日曜日に行われる。", []),
        ("船が戻ったのは、四月十日の月曜日だった。", ["月曜日"]),
        ("灰が粉雪のように舞い、雪のように積もった。", []),
        ("四月に入って十日目の朝だった。", []),
        ("猫が消えたのは、四月三日の朝だった。その二日後に雨が来た。", []),
        ("この小屋は、冬は窓に氷が張るし、夏は蝉がうるさい。", []),
    ],
)
def test_what_is_recounted_or_habitual_is_not_today(text, words):
    assert flagged(check, text, after=[episode("晴れた。", date="2031-03-20")], date="2031-04-10") == words


@pytest.mark.parametrize(
    ("before", "text", "is_wrong"),
    [
        ("初めて船に乗った。", "初航海から四か月が過ぎた。", True),
        ("初めて船に乗った。", "初航海からひと月が過ぎた。", False),
        ("初めて船に乗った。", "母が死んで四か月が過ぎた。", False),
        ("この島へ来て三か月になる。", "島の暮らしに入って四か月が過ぎた。", False),
    ],
)
def test_an_opening_counts_months_from_within_the_story(before, text, is_wrong):
    first = episode(before, date="2031-04-10")
    assert bool(flagged(check, text, after=[first], date="2031-05-10", bible=TOLD_BY_NAO)) == is_wrong
