from tests.eavesdrop.logs.reading import log_of, remarks, said, times


def day(*heads):
    return "2026.01.04 日曜日\n" + "".join(f"09:{minute:02} {head}\n" for minute, head in enumerate(heads))


def test_names_with_spaces_are_inferred_from_what_lines_begin_with():
    talk = [
        ("山田 あおい", "おはよう"),
        ("けん", "やあ"),
        ("山田 あおい", "今日 どうする？"),
        ("けん", "映画 行こう"),
    ]
    talk += [("山田 あおい", "いいね")]
    log = day(*map(" ".join, talk))
    assert log_of(log).form.NAME == "line-desktop"
    assert said(log) == talk
    assert remarks(log) == []


def test_two_people_may_share_a_surname():
    talk = [(name, text) for text in ("おはよう", "ねむい", "出発") for name in ("山田 あおい", "山田 けん")]
    assert said(day(*map(" ".join, talk))) == talk


def test_a_word_that_someone_often_begins_with_is_not_their_name():
    talk = [("けん", "はい そうです"), ("けん", "はい 行きます"), ("けん", "はい")]
    assert said(day(*map(" ".join, talk))) == talk


def test_a_name_that_stays_ambiguous_is_reported():
    log = day("けん やあ", "山田 あおい おはよう")
    assert said(log)[1] == ("山田", "あおい おはよう")
    assert remarks(log) == [
        'line 3: it is unclear where the name ends, and "山田" was taken for it (1 such in all)'
    ]


def test_a_name_that_rests_on_two_lines_is_reported():
    assert '"けん はい"' in remarks(day("けん はい そうです", "けん はい 行きます"))[0]


def test_notices_are_passed_over_and_spoil_no_name():
    talk = [
        ("山田 あおい", "やあ"),
        ("山田 あおい", "弟がグループに参加しました"),
        ("山田 あおい", "よろしく"),
    ]
    notices = [
        "山田 あおいがメッセージの送信を取り消しました",
        "みおがグループに参加しました。",
        "Mio left the group.",
    ]
    assert said(day(*map(" ".join, talk), *notices)) == talk


def test_text_may_run_over_lines_that_begin_with_a_time():
    text = "予定\n\n10:00 集合\n12:00 駅前で 昼食"
    assert said(day(f"けん {text}", "けん 以上")) == [("けん", text), ("けん", "以上")]


def test_days_follow_without_a_gap():
    log = day("けん おやすみ") + "2026.01.05 Monday\n10:00 けん おはよう"
    assert times(log) == ["2026-01-04 09:00", "2026-01-05 10:00"]
