import datetime
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manuscripts.bible.entries import StyleGuide
from manuscripts.judges.checks.timeline import check
from manuscripts.judges.episode import StoryDate
from manuscripts.judges.findings import Reference
from manuscripts.judges.story.days import day_number, weekday_of
from tests.manuscripts.judges.consistency.harbour import BIBLE, case, episode, flagged

THURSDAY = "2031-04-10"
FILLER = "波が寄せた。風が吹いた。鳥が鳴いた。\n"


def test_without_a_date_or_an_earlier_episode_there_is_nothing_to_check():
    assert check(case("翌朝、雨が降った。")) is None


@given(st.dates())
def test_days_and_weekdays_are_those_of_the_real_calendar(date):
    day = day_number(StoryDate(date.year, date.month, date.day))
    assert day - day_number(StoryDate(2000, 1, 1)) == (date - datetime.date(2000, 1, 1)).days
    assert weekday_of(day) == "月火水木金土日"[date.weekday()]


def test_dates_run_forward_except_in_a_flashback():
    first = episode("朝だった。", date=THURSDAY)
    (finding,) = check(case("夜だった。", after=[first], date="2031-04-09"))
    assert finding.reference == Reference(quote="story_date: 2031-04-10", episode=1)
    assert check(case("夜だった。", after=[first], date="2031-04-09", flashback=True)) == []


def test_the_episode_after_a_flashback_follows_the_one_before_it():
    earlier = [episode("朝だった。", date=THURSDAY), episode("昔だった。", 2, "2020-01-01", flashback=True)]
    assert check(case("夜だった。", after=earlier, date="2031-04-11")) == []
    assert len(check(case("夜だった。", after=earlier, date="2031-04-01"))) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("翌朝、雨が降った。", ["翌朝"]),
        ("それから十日が過ぎた。", ["十日"]),
        ("一週間後、雨が降った。", ["一週間後"]),
        ("祭りから五日が経った。", ["五日"]),
        ("祭りの翌日、雨が降った。", ["翌日"]),
        ("島に戻って二週間後、雨が降った。", ["二週間"]),
        ("あれから半月が過ぎた。", ["半月"]),
        ("三日後、雨が降った。", []),
        ("祭りから四日目の朝だった。", []),
        ("船は夜に着いた。翌朝、雨が降った。", []),
        ("その日の午後、雨が降った。", []),
        ("数日後、雨が降った。", []),
        ("五日後には試験がある。", []),
        ("母が死んでから三年が過ぎた。", []),
        (FILLER + "翌朝、雨が降った。", []),
    ],
)
def test_an_opening_agrees_with_the_days_between_the_dates(text, words):
    first = episode("祭りが終わった。", date=THURSDAY)
    assert flagged(check, text, after=[first], date="2031-04-13") == words


def test_an_opening_may_count_from_before_the_story():
    first = episode("父は七日前に消えた。七日前の嵐は激しかった。", date=THURSDAY)
    assert flagged(check, "嵐から十日が過ぎた。", after=[first], date="2031-04-13") == []
    assert flagged(check, "嵐から二十日が過ぎた。", after=[first], date="2031-04-13") == ["二十日"]


def test_days_that_pass_within_an_episode_are_counted():
    first = episode(FILLER + "二日後、船が出た。", date=THURSDAY)
    assert flagged(check, "翌朝、雨が降った。", after=[first], date="2031-04-13") == []
    assert flagged(check, FILLER + "翌朝になった。今日は金曜日だ。", date=THURSDAY) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("月曜の朝は雨だった。", ["月曜"]),
        ("四月十日、火曜日。", ["火曜日"]),
        (FILLER + "「今日は土曜日だよ」", ["土曜日"]),
        (FILLER + "「今日、水曜でしょ」", ["水曜"]),
        (FILLER + "「明日は日曜だ」", ["日曜"]),
        (FILLER + "日曜日の商店街は混んでいた。", ["日曜日"]),
        ("五月三日の朝だった。", ["五月三日"]),
        (FILLER + "十月の風が吹いた。", ["十月"]),
        ("木曜の朝は雨だった。", []),
        ("「明日は金曜だ」", []),
        (FILLER + "日曜の朝、船が出た。\n「今日は日曜だよ」", []),
        ("毎週月曜の朝に船が来る。", []),
        ("「日曜の午後に会おう」", []),
        ("先週の土曜日、船が着いた。", []),
        ("試験は月曜日だ。", []),
        ("祭りは八月三日だ。", []),
    ],
)
def test_weekdays_and_dates_follow_the_story_date(text, words):
    assert flagged(check, text, date=THURSDAY) == words


def test_a_fictional_calendar_has_its_own_weekdays():
    bible = replace(BIBLE, style=StyleGuide(fictional_calendar=True))
    assert flagged(check, "月曜の朝は雨だった。", date="2031-13-40", bible=bible) == []


@pytest.mark.parametrize(
    ("month", "text", "is_wrong"),
    [
        (1, "蝉が鳴いていた。", True),
        (8, "粉雪が舞っていた。", True),
        (7, "木枯らしが吹き抜けた。", True),
        (10, "満開の桜が風に揺れた。", True),
        (5, "山は紅葉に染まっていた。", True),
        (12, "夏の日差しが照りつけた。", True),
        (7, "真冬の風が頬を刺し、吐く息が白かった。", True),
        (8, "蝉が鳴いていた。", False),
        (8, "真冬のように寒かった。", False),
        (1, "あの夏、蝉が鳴いていた。", False),
        (1, "桜が咲いたら会おう。", False),
        (11, "蝉の声はもう聞こえない。", False),
        (4, "季節外れの粉雪が舞った。", False),
    ],
)
def test_seasons_follow_the_month(month, text, is_wrong):
    assert bool(flagged(check, text, date=f"2031-{month}-15")) == is_wrong


def test_the_sky_holds_still_within_a_moment():
    assert flagged(check, "夕日が海を染めた。奈緒は朝日に目を細めた。", date=THURSDAY) == ["朝日に"]
    assert flagged(check, "夕日が海を染めた。翌日、奈緒は朝日に目を細めた。", date=THURSDAY) == []


@pytest.mark.parametrize(
    ("before", "text", "is_wrong"),
    [
        ("十年前の火事で、店は焼けた。", "六年前の火災を、誰も語らない。", True),
        ("父が死んだのは五年前だ。", "八年前に亡くなった父の時計だ。", True),
        ("事故から三年が経つ。", "七年前の事故のせいだ。", True),
        ("十年前の火事で、店は焼けた。", "十年前の火事を、誰も語らない。", False),
        ("父が死んだのは五年前だ。", "八年前に亡くなった母の時計だ。", False),
        ("四十年前に店を開いた。", "三年前に店を継いだ。", False),
        ("十年前の火事で、店は焼けた。", "三年前に越してきた。", False),
    ],
)
def test_an_event_stays_in_its_year(before, text, is_wrong):
    assert bool(flagged(check, text, after=[before])) == is_wrong


def test_a_countdown_keeps_to_its_day():
    first = episode("大会まであと十日だ。", date=THURSDAY)
    assert flagged(check, "大会まであと七日だ。", after=[first], date="2031-04-13") == []
    assert flagged(check, "大会まであと二日だ。", after=[first], date="2031-04-13") == ["二日"]


def test_an_age_in_the_past_adds_up():
    assert flagged(check, "十年前、十二歳だった奈緒は海を見た。", date=THURSDAY) == ["十二歳"]
    assert flagged(check, "十年前、七歳だった奈緒は海を見た。", date=THURSDAY) == []


def test_events_are_recalled_in_their_order():
    earlier = ["朝だった。", "昼だった。", "灯台が崩れた。源蔵は目を閉じた。"]
    assert flagged(check, "親方が息を引き取ったあとで、灯台が崩れたのだ。", after=earlier) == [
        "親方が息を引き取ったあとで、灯台が崩れたのだ。"
    ]
    assert flagged(check, "灯台が崩れたあとで、親方は息を引き取ったのだ。", after=earlier) == []
