from dataclasses import replace

import pytest

from manuscripts.bible.entries import Episodes
from manuscripts.vault import layout
from manuscripts.vault.bible import read_bible
from manuscripts.vault.editing import Sheet
from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.fields import read_episode, read_range
from manuscripts.vault.work import read_vault
from manuscripts.vault.writing import write_vault
from tests.support.writing import THIRD, sample_files, unzipped, word_document


def encoded(files):
    return {path: text.encode() for path, text in files.items()}


def numbers(*paths, **declared):
    files = dict.fromkeys(paths, "朝。") | {
        f"episodes/{name}.md": f"---\nepisode_number: {number}\n---\n朝。"
        for name, number in declared.items()
    }
    return [
        (it.number, it.path.removeprefix("episodes/")) for it in read_vault("w", encoded(files)).manuscripts
    ]


@pytest.mark.parametrize("written", ["10", "010", "EP-010", "ep010", "ep_0010", "第１０話"])
def test_an_episode_may_be_written_in_any_of_its_forms(written):
    assert read_episode(written) == 10


def test_ranges_may_be_closed_open_or_single():
    assert list(map(read_range, ["1-10", "11-", "4"])) == [
        Episodes(1, 10),
        Episodes(11, None),
        Episodes(4, 4),
    ]


def test_episodes_are_numbered_by_front_matter_then_by_name_then_by_order():
    assert numbers("episodes/ep_10.txt", "episodes/ep_2.md", z="EP-005") == [
        (2, "ep_2.md"),
        (5, "z.md"),
        (10, "ep_10.txt"),
    ]
    assert numbers("episodes/vol02/1.md", "episodes/vol01/1.md") == [(1, "vol01/1.md"), (2, "vol02/1.md")]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.md": "x"}, "w: no .md, .txt or .docx manuscript"),
        ({"a/episodes/1.md": "x", "b/episodes/1.md": "x"}, "several works"),
        (
            dict.fromkeys(["episodes/a.md", "episodes/b.md"], "---\nepisode_number: 1\n---\nx"),
            "and so is episodes/a.md",
        ),
        (
            {"episodes/1.md": "x", layout.REGISTRY: "foreshadowing:\n  - id: a\n   b"},
            "registry.yaml: line 3: bad YAML",
        ),
        (
            {"episodes/1.md": "x", "characters/a.md": "---\nphases: [{episodes: 5-2}]\n---\n"},
            "a.md: phases.0.episodes",
        ),
        (
            {"episodes/1.md": "x", layout.THRESHOLDS: "thresholds: {minimum_prose: 65}"},
            "thresholds.minimum_prose",
        ),
    ],
)
def test_a_bad_vault_is_refused_by_file_and_cause(files, message):
    with pytest.raises(UnreadableError, match=message):
        read_vault("w", encoded(files))


def test_secrets_come_from_hidden_sections_and_from_either_form_of_the_list():
    notes = "明るい。\n## 隠し設定\n- 王家の出だ。\n"
    notes += "## 過去\n<!-- ai_visibility: 1 -->\n村を焼かれた。\n## 夢\n海を見たい。"
    listed = (
        "entities: [{entity_name: 蓮, sections: [{section_name: 夢, level: 2, forbidden_keywords: [船出]}]}]"
    )
    bible = read_bible(
        encoded({"characters/蓮.md": notes, layout.VISIBILITY: listed, layout.KEYWORDS: "# 注\n人柱"})
    )
    assert bible.characters[0].notes == "明るい。"
    assert [(it.content or it.forbidden_keywords[0], it.visibility) for it in bible.secrets] == [
        ("船出", 2),
        ("人柱", 0),
        ("王家の出だ。", 0),
        ("村を焼かれた。", 1),
        ("海を見たい。", 2),
    ]


def test_a_threads_secret_holds_until_its_reveal_or_else_its_planned_episode():
    thread = "{id: a, payoff: {content: 鍵は墓を開く, planned_episode: EP-005}, timeline: {events: [%s]}}"
    registry = f"foreshadowing: [{thread % ''}, {thread % '{episode: 3, type: revealed}'}]"
    assert [it.reveal_episode for it in read_bible(encoded({layout.REGISTRY: registry})).secrets] == [5, 3]


def test_changing_a_value_keeps_comments_order_and_unknown_keys():
    sheet = Sheet("a.md", "---\n# 主人公\nzeta: 010\nfacts: {瞳: 青}  # 要確認\n---\n本文\n".encode())
    sheet.put(["facts", "瞳"], "赤")
    sheet.put(["phases", 0, "name"], "no: 見習い")
    assert sheet.dump().decode() == (
        "---\n# 主人公\nzeta: 010\nfacts: {瞳: 赤}  # 要確認\nphases:\n  - name: 'no: 見習い'\n---\n本文\n"
    )


def test_a_changed_episode_is_written_with_its_own_front_matter():
    files = sample_files(**{THIRD: "---\nmood: 嵐 # 仮\nepisode_number: 3\n---\n朝。".encode()})
    third = replace(read_vault("w", files).manuscripts[2], source="夜。\n", title="欠航")
    written = unzipped(write_vault("w", files, [third]))
    assert (
        written.pop(THIRD).decode()
        == "---\nmood: 嵐 # 仮\nepisode_number: 3\ntype: episode\ntitle: 欠航\n---\n夜。\n"
    )
    assert written == {path: data for path, data in files.items() if path != THIRD}


def test_an_edited_word_file_is_kept_beside_its_new_text():
    files = {"episodes/1.docx": word_document("<w:p><w:r><w:t>朝。</w:t></w:r></w:p>")}
    written = unzipped(
        write_vault("w", files, [replace(read_vault("w", files).manuscripts[0], source="夜。")])
    )
    assert written["_originals/episodes/1.docx"] == files["episodes/1.docx"]
    assert [it.prose.text for it in read_vault("w", written).manuscripts] == ["夜。"]


def test_a_file_beside_the_works_folder_does_not_replace_its_namesake_inside():
    files = {"w/episodes/1.txt": "朝。", "w/README.md": "in", "README.md": "out"}
    assert read_vault("w", encoded(files)).files.items() >= {("README.md", b"in"), ("README-2.md", b"out")}
