import pytest

from tests.eavesdrop.logs.reading import fault, log_of, remarks, said, times

HEADER = "[LINE] 読書会のトーク履歴\n保存日時：2026/01/05 21:00\n\n"
DAY = HEADER + "2026/01/04(日)\n"
LOG = (
    DAY + "09:05\tあおい\tおはよう\n"
    '09:06\tけん\t"一行目\n二行目に ""引用"" あり"\n'
    "09:07\tあおい\t[スタンプ]\n"
    "09:08\t\tけんがメッセージの送信を取り消しました\n"
)
TALK = [("あおい", "おはよう"), ("けん", '一行目\n二行目に "引用" あり'), ("あおい", "[スタンプ]")]


def test_an_export_is_read_with_its_quoting_undone():
    assert log_of(LOG).form.NAME == "line-phone"
    assert said(LOG) == TALK
    assert times(LOG) == ["2026-01-04 09:05", "2026-01-04 09:06", "2026-01-04 09:07"]


def test_a_mark_and_windows_newlines_change_nothing():
    assert said(LOG.replace("\n", "\r\n").encode("utf-8-sig")) == TALK


def test_an_excerpt_without_the_header_is_read():
    assert said(LOG.removeprefix(HEADER)) == TALK


@pytest.mark.parametrize("notice", ["09:06\t\tけんが参加しました。", "09:06\tけんが参加しました。"])
def test_a_line_without_a_name_is_a_notice(notice):
    log = f"{DAY}09:05\tあおい\tやあ\n{notice}\n09:07\tけん\tどうも"
    assert said(log) == [("あおい", "やあ"), ("けん", "どうも")]
    assert remarks(log)[0].startswith("line 6: a notice")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("9:05", "09:05"),
        ("午後3:04", "15:04"),
        ("午前12:05", "00:05"),
        ("午後12:05", "12:05"),
        ("午後0:05", "12:05"),
        ("3:04PM", "15:04"),
        ("12:04 AM", "00:04"),
        ("3:04\u202fPM", "15:04"),
    ],
)
def test_a_time_is_read_on_either_clock(written, meant):
    assert times(f"{DAY}{written}\tあおい\tやあ") == [f"2026-01-04 {meant}"]


@pytest.mark.parametrize(
    "written", ["2026/1/4(日)", "2026年1月4日(日)", "R8/01/04(日)", "Sun, 1/4/2026", "Sun, 04/01/2026"]
)
def test_a_date_is_read_in_any_calendar_and_order(written):
    log = f"[LINE] Chat history in Book club\nSaved on: 1/5/2026, 21:00\n\n{written}\n9:05\tAoi\thi"
    assert times(log) == ["2026-01-04 09:05"]


@pytest.mark.parametrize("clock", ["08:00", "09:05", "22:00"])
def test_a_new_day_begins_after_a_blank_line(clock):
    log = f"{DAY}09:05\tあおい\tやあ\n\n2026/01/05(月)\n{clock}\tけん\tどうも\n"
    assert times(log) == ["2026-01-04 09:05", f"2026-01-05 {clock}"]
    assert said(log)[0] == ("あおい", "やあ")


@pytest.mark.parametrize(
    "text",
    [
        "一行目\n二行目",
        "上\n\n\n下",
        "候補は\n2026/01/10(土)\nです",
        "候補は\n2026/01/10(土)",
        "候補は\n\n2026/01/10(土)",
        "前回は\n\n2025/12/20(土)",
        "予定\n10:00\t集合\n12:00\t昼食",
        "表\t組み",
        '"名言" だよね',
        '"名言"',
        '"閉じない',
        '"閉じない\n二行目',
        '"名言" だよね\nこれも "名言"',
    ],
)
def test_bare_text_is_kept_whatever_it_resembles(text):
    log = f'{DAY}09:05\tあおい\t{text}\n09:06\tけん\t"そう"だね\n\n2026/01/05(月)\n10:00\tけん\tおはよう\n'
    assert said(log) == [("あおい", text), ("けん", '"そう"だね'), ("けん", "おはよう")]
    assert times(log) == ["2026-01-04 09:05", "2026-01-04 09:06", "2026-01-05 10:00"]


@pytest.mark.parametrize(
    "text", ["上\n\n下", "次は\n\n2026/01/10(土)", "貼るね\n\n2026/01/03(土)\n20:00\tみお\t行けない\nだって"]
)
def test_quoted_text_may_hold_blank_lines_a_date_or_a_pasted_log(text):
    log = f'{DAY}09:05\tあおい\t"{text}"\n09:06\tけん\tなるほど'
    assert said(log) == [("あおい", text), ("けん", "なるほど")]
    assert times(log)[1] == "2026-01-04 09:06"


def test_a_stray_quote_mark_does_not_swallow_messages_up_to_the_next():
    log = f'{DAY}09:05\tあおい\t"えっ\n09:06\tけん\t画面は27"\n09:07\tあおい\t大きい'
    assert said(log) == [("あおい", '"えっ'), ("けん", '画面は27"'), ("あおい", "大きい")]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ("09:05\tあおい\tやあ", "line 4: a message comes before any date"),
        ("2026/02/30(月)\n09:05\tあおい\tやあ", "line 4: 2026/02/30(月) is not a date"),
        ("2026/01/04(日)\n09:05\tあおい\tやあ\n25:61\tけん\tやあ", "line 6: 25:61 is not a time of day"),
        ("2026/01/04(日)\nやあ", "line 5: neither a date nor a message"),
    ],
)
def test_a_broken_export_is_named_by_line(body, error):
    assert fault(HEADER + body) == error
