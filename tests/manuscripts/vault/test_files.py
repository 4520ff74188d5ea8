import codecs
import io
import unicodedata
import zipfile

import pytest

from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.files import MOST_BYTES, MOST_CHARACTERS, files_in_zip
from manuscripts.vault.manuscript import read_manuscript
from tests.support.writing import word_document, zipped

TEXT = "---\ntitle: 雨の駅\n---\n　改札の向こうで、雨が降りつづいていた。\n"


def refusal(read, *args):
    with pytest.raises(UnreadableError) as raised:
        read(*args)
    assert raised.value.said.ja != raised.value.said.en
    return str(raised.value)


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "cp932", "euc-jp", "utf-16-le", "utf-16-be")),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
)
def test_every_usual_encoding_gives_the_same_manuscript(data):
    manuscript = read_manuscript("a.md", data)
    assert (manuscript.title, manuscript.prose.text) == ("雨の駅", "　改札の向こうで、雨が降りつづいていた。")


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp"])
def test_a_file_with_no_kana_is_read_too(encoding):
    assert read_manuscript("a.txt", "人柱\n王家\n".encode(encoding)).prose.text == "人柱\n王家"


def test_windows_own_characters_survive():
    text = "髙橋は⑲番の棚でⅠ巻を見つけた。"
    assert read_manuscript("a.txt", text.encode("cp932")).prose.text == text


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"%PDF-1.7\n" + bytes(range(256)), "PDF"),
        ("a.txt", b"\x89PNG\r\n\x1a\n" + bytes(40), "PNG"),
        ("a.txt", "朝だ。\n".encode() + bytes(range(128, 256)), "fit no Japanese encoding"),
        ("a.txt", "Le café était déjà fermé.".encode("latin-1"), "fit no Japanese encoding"),
        ("a.txt", b"a" * (MOST_CHARACTERS + 1), "2,000,000 characters"),
        ("a.md", b"---\ntitle: a\nstory_date: [\n---\nx", "line 4: bad YAML"),
        ("a.md", b"---\ntitle: a\nx", "never closed"),
        ("a.md", b"---\nstory_date: soon\n---\nx", "story_date: should be a date"),
        ("a.md", b"---\na: &a [*a]\n---\nx", "nested or repeated too much"),
        ("a.md", b"---\na: " + b"[" * 50 + b"]" * 50 + b"\n---\nx", "nested or repeated too much"),
        ("a.docx", b"not a zip", "damaged"),
        ("a.docx", zipped({"a.txt": "x"}), "not a Word document"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(name, data, cause):
    message = refusal(read_manuscript, name, data)
    assert message.startswith(f"{name}: ")
    assert cause in message


def test_a_rule_that_opens_a_story_is_not_front_matter():
    assert read_manuscript("a.md", "---\n朝だ。\n---\n夜だ。".encode()).prose.text == "朝だ。\n夜だ。"


def test_a_word_document_is_its_base_text_as_it_now_reads():
    def run(text, tag="t"):
        return f"<w:r><w:{tag}>{text}</w:{tag}></w:r>"

    ruby = f"<w:r><w:ruby><w:rt>{run('ガラス')}</w:rt><w:rubyBase>{run('硝子')}</w:rubyBase></w:ruby></w:r>"
    changes = f"<w:del>{run('が割れた', 'delText')}</w:del><w:ins>{run('が鳴った')}</w:ins>"
    comment = '<w:commentRangeEnd w:id="0"/><w:r><w:commentReference w:id="0"/></w:r>'
    heading = f'<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>{run("序")}</w:p>'
    prose = read_manuscript(
        "a.docx", word_document(f"{heading}<w:p>{ruby}{changes}{comment}{run('。')}</w:p>")
    ).prose
    assert (prose.text, prose.marks) == ("序\n硝子が鳴った。", ((2, 4, "ガラス"),))
    assert prose.paragraphs[0].kind == "heading"


@pytest.mark.parametrize(
    "encode", [lambda name: name.encode("cp932"), lambda name: unicodedata.normalize("NFD", name).encode()]
)
def test_a_zip_from_windows_or_a_mac_has_the_right_names_and_no_litter(encode):
    name = encode("ガラスの城.md")
    litter = {"__MACOSX/._a.md": "", ".obsidian/app.json": "{}", ".DS_Store": ""}
    data = zipped({"x" * len(name): "本文", **litter}).replace(b"x" * len(name), name)
    assert files_in_zip("a.zip", data) == {"ガラスの城.md": "本文".encode()}


@pytest.mark.parametrize("path", ["../a.md", "w/../../a.md", "/a.md", "C:/a.md", "..\\a.md"])
def test_a_path_that_leaves_the_zip_is_refused(path):
    assert refusal(files_in_zip, "a.zip", zipped({path: "x"})).endswith("a.md: its path leaves the zip")


def test_a_zip_is_refused_by_its_unpacked_size():
    assert "50 MB" in refusal(files_in_zip, "a.zip", zipped({"a.md": bytes(MOST_BYTES + 1)}))


def test_a_damaged_member_is_named():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("episodes/a.md", "intact")
    assert refusal(files_in_zip, "a.zip", packed.getvalue().replace(b"intact", b"broken")) == (
        "a.zip: episodes/a.md: the zip is damaged"
    )
