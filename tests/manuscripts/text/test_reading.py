import unicodedata

import pytest

from manuscripts.text.prose import Kind, Notation
from manuscripts.text.reading import read_prose, tidy

AOZORA = """\
夜の渡し場
作者不詳

-------------------------------------------------------
【テキスト中に現れる記号について】

《》：ルビ
-------------------------------------------------------

［＃３字下げ］一［＃「一」は中見出し］
　舟が※［＃「てへん＋劣」、第3水準1-84-77］ぎ取られた。［＃「［＃注］」は底本では「注」］
　※［＃「口＋世」、U+546D、12-3］と※［＃読めない字］と確かに［＃「確かに」に傍点］。

底本：「渡し場」
入力：有志
"""


def read(source, notation=Notation.AUTO):
    prose = read_prose(tidy(source), notation)
    return prose.text, [(prose.text[mark.start : mark.end], mark.reading) for mark in prose.marks]


@pytest.mark.parametrize(
    ("source", "notation", "text", "marks"),
    [
        ("窓の｜硝子《ガラス》", "auto", "窓の硝子", [("硝子", "ガラス")]),
        ("窓の|硝子《ガラス》", "auto", "窓の硝子", [("硝子", "ガラス")]),
        ("町の人々《ひとびと》", "auto", "町の人々", [("人々", "ひとびと")]),
        ("これが《《強調》》だ", "kakuyomu", "これが強調だ", [("強調", "")]),
        ("村の薬師(くすし)", "narou", "村の薬師", [("薬師", "くすし")]),
        ("村の薬師(くすし)", "auto", "村の薬師(くすし)", []),
        ("村の薬師(くすし)", "kakuyomu", "村の薬師(くすし)", []),
        ("[[rb:遠野 > とおの]]へ", "auto", "遠野へ", [("遠野", "とおの")]),
        ("[[白石 澪|澪]]と[[蓮]]", "auto", "澪と蓮", []),
        ("技の名は《疾風》だ", "auto", "技の名は《疾風》だ", []),
        ("窓の｜硝子《ガラス》", "plain", "窓の｜硝子《ガラス》", []),
        ("朝だ。<!-- 直す -->%%あとで%%", "auto", "朝だ。", []),
    ],
)
def test_markup_leaves_the_base_text_and_keeps_the_reading(source, notation, text, marks):
    assert read(source, Notation(notation)) == (text, marks)


def test_an_aozora_file_is_only_its_body_with_each_outside_character_as_one():
    text, marks = read(AOZORA)
    assert text == "一\n　舟が挘ぎ取られた。\n　呭と※と確かに。"
    assert marks == [("確かに", "")]
    assert read_prose(AOZORA).title == "夜の渡し場"


def test_pixiv_has_headings_and_scene_breaks():
    prose = read_prose("[chapter:序]\n朝だ。\n[newpage]\n夜だ。\n眠い。")
    assert prose.text == "序\n朝だ。\n夜だ。\n眠い。"
    assert [(it.kind, it.opens_scene) for it in prose.paragraphs] == [
        (Kind.HEADING, False),
        (Kind.TEXT, True),
        (Kind.TEXT, True),
        (Kind.TEXT, False),
    ]


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_line_ends_blank_lines_and_decomposed_kana_change_nothing(retype):
    clean = "　窓《まど》が開いた。\n「だれ？」\n"
    assert read(retype(clean)) == read(clean) == ("　窓が開いた。\n「だれ？」", [("窓", "まど")])


def test_an_old_form_of_a_kanji_is_not_normalised_away():
    assert read("\ufa19社か\u3099見える")[0] == "\ufa19社が見える"


def test_only_the_body_section_is_prose_where_there_is_one():
    assert read("## 構想\n案\n## 本文\n朝だ。\n### 二\n夜だ。\n## メモ\n直す")[0] == "朝だ。\n二\n夜だ。"
