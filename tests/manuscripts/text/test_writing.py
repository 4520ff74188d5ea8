import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manuscripts.text.comparing import Change, compare
from manuscripts.text.editing import Edit, EditError, apply_edits, rewrite
from manuscripts.text.prose import Notation
from manuscripts.text.reading import read_prose, tidy
from manuscripts.text.splitting import split_at_headings
from manuscripts.text.writing import write_prose

SOURCE = """\
## 序
　｜硝子《ガラス》の《《音》》と《疾風》と薬師(くすし)。

「人々《ひとびと》は？」
---
　夜だ。
"""
PIECES = [
    "窓",
    "の",
    "。",
    "\n",
    "｜",
    "《",
    "》",
    "まど",
    "[[",
    "]]",
    "rb:",
    ">",
    "［＃",
    "］",
    "※",
    "**",
    "(",
    ")",
    "## ",
    "%%",
    "😀",
]
sources = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
quick = settings(max_examples=300, deadline=None, derandomize=True, database=None)


def edited(source, old, new, notation=Notation.AUTO, how=lambda *args: apply_edits(*args[:2], args[2:])):
    start = read_prose(source, notation).text.rindex(old)
    return how(source, notation, Edit(start, start + len(old), new))


@pytest.mark.parametrize("notation", [it for it in Notation if it is not Notation.PLAIN])
def test_a_text_exported_in_any_notation_reads_back_with_its_ruby(notation):
    prose = read_prose(SOURCE)
    again = read_prose(write_prose(prose, notation), notation)
    assert (again.text, again.marks) == (prose.text, prose.marks)


def test_plain_text_gives_readings_in_brackets():
    assert write_prose(read_prose("｜硝子《ガラス》の《《音》》"), Notation.PLAIN) == "硝子（ガラス）の音\n"


@quick
@given(sources, st.sampled_from(Notation))
def test_any_markup_gives_marks_and_paragraphs_that_lie_in_the_prose(source, notation):
    prose = read_prose(tidy(source), notation)
    assert "\n".join(map(prose.words_of, prose.paragraphs)) == prose.text
    assert all(0 <= mark.start < mark.end <= len(prose.text) for mark in prose.marks)


@pytest.mark.parametrize(
    ("source", "old", "new", "result"),
    [
        (
            "[[澪]]は窓《まど》をを開けた。<!-- 残す -->",
            "をを",
            "を",
            "[[澪]]は窓《まど》を開けた。<!-- 残す -->",
        ),
        ("窓《まど》のまどだ。", "まど", "そと", "窓《まど》のそとだ。"),
        ("赤い瞳《ひとみ》と青い空《そら》", "赤い瞳", "青い瞳", "青い瞳《ひとみ》と青い空《そら》"),
        ("｜形見《かたみ》の筆《ふで》", "形見", "飴色", "飴色の｜筆《ふで》"),
        ("朝。\n\n昼だ。\n夕方だ。\n夜。", "だ。\n夕方だ", "過ぎ", "朝。\n\n昼過ぎ。\n夜。"),
        ("技は風だ。", "風", "剣《けん》", "技は剣｜《けん》だ。"),
        ("## 窓《まど》の章\n朝。", "窓", "扉", "## 扉の章\n朝。"),
    ],
)
def test_an_edit_changes_its_words_and_leaves_the_markup_around_them(source, old, new, result):
    assert edited(source, old, new) == result


def test_several_edits_are_made_at_once():
    assert (
        apply_edits("一と二と三", Notation.AUTO, [Edit(0, 1, "いち"), Edit(4, 5, "さん")]) == "いちと二とさん"
    )


def test_an_edit_that_would_become_markup_is_refused():
    with pytest.raises(EditError):
        edited("朝だ。", "朝", "%%昼%%")


def test_a_rewritten_passage_keeps_the_ruby_of_the_words_that_stay():
    source = "古い｜硝子戸《ガラスど》の前で止まった。\n"
    result = edited(source, "古い硝子戸の前で止まった。", "曇った硝子戸の前で、足を止めた。", how=rewrite)
    assert result == "曇った｜硝子戸《ガラスど》の前で、足を止めた。\n"


@quick
@given(sources, st.integers(0, 30), st.integers(1, 5))
def test_an_edit_is_exact_or_refused(source, start, length):
    text = read_prose(source).text
    if start + length <= len(text):
        expected = (text[:start] + "夜" + text[start + length :]).split()
        try:
            result = apply_edits(source, Notation.AUTO, [Edit(start, start + length, "夜")])
        except EditError:
            return
        assert read_prose(result).text.split() == expected


def test_a_novel_splits_at_its_headings_with_no_prose_lost():
    source = "まえがき。\n# 上\n## 一\n朝《あさ》だ。\n\n第二章　夜\n夜だ。\n## 了\n"
    parts = split_at_headings(source, Notation.AUTO)
    assert [(part.title, part.source) for part in parts] == [
        ("", "まえがき。\n"),
        ("上 一", "朝《あさ》だ。\n"),
        ("第二章　夜", "夜だ。\n## 了\n"),
    ]


def test_the_parts_of_an_aozora_file_stay_in_its_notation():
    source = "一［＃「一」は中見出し］\nＡＢ《えーびー》だ。\n二［＃「二」は中見出し］\n夜。\n"
    first, _ = split_at_headings(source, Notation.AUTO)
    assert read_prose(first.source, first.notation).text == "ＡＢだ。"


def test_a_comparison_shows_the_changed_words_and_leaves_distant_lines_out():
    old = "一\n二\n三\n赤い瞳が光った。\n四\n五\n"
    assert compare(old, old.replace("赤", "青")) == [
        (Change.OMITTED, ""),
        (Change.KEPT, "三\n"),
        (Change.REMOVED, "赤"),
        (Change.ADDED, "青"),
        (Change.KEPT, "い瞳が光った。\n"),
        (Change.KEPT, "四\n"),
        (Change.OMITTED, ""),
    ]
    assert compare(old, old) == []
