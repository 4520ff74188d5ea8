import pytest

from manuscripts.vault.editing import Sheet


def edited(text, place, value):
    sheet = Sheet("a.yaml", text.encode())
    sheet.put(place, value)
    return Sheet("a.yaml", sheet.dump())


@pytest.mark.parametrize("anchor", ["common", "id001"])
@pytest.mark.parametrize("other", ["*%s", "{<<: *%s}"])
@pytest.mark.parametrize(("changed", "kept"), ["ab", "ba"])
@pytest.mark.parametrize(("value", "expected"), [("赤", {"瞳": "赤"}), (None, {})])
def test_a_change_to_an_anchored_value_shows_in_one_place_only(anchor, other, changed, kept, value, expected):
    sheet = edited(f"# 双子\na: &{anchor} {{瞳: 青}}\nb: {other % anchor}\n", [changed, "瞳"], value)
    assert sheet.written == {changed: expected, kept: {"瞳": "青"}}
    assert sheet.yaml_text.startswith("# 双子\n")


def test_anchors_that_a_change_does_not_touch_stay():
    text = "a: &common {瞳: 青}\nb: *common\nc: 一\n"
    assert edited(text, ["c"], "二").yaml_text == text.replace("一", "二")


def test_of_a_key_that_is_written_twice_the_one_in_force_stays():
    assert edited("瞳: 青\n瞳: 赤\n", ["髪"], "黒").written == {"瞳": "赤", "髪": "黒"}


def test_a_file_of_comments_alone_keeps_them():
    assert edited("# あとで書く", ["髪"], "黒").yaml_text == "# あとで書く\n髪: 黒\n"


def test_an_escape_brings_in_nothing_that_a_database_would_refuse():
    assert Sheet("a.yaml", rb'"na\0me": ["a\0b"]').written == {"name": ["ab"]}
