import pytest

from manuscripts.judges.story.cast import cast_of
from manuscripts.judges.story.numerals import Quantity, quantities_in, read_number
from manuscripts.judges.story.reading import Reading
from manuscripts.judges.story.spots import spot_at
from tests.manuscripts.judges.consistency.harbour import BIBLE, episode


def read(text, words):
    reading = Reading(episode(text).analysis, cast_of(BIBLE))
    start = reading.text.rindex(words)
    return reading, spot_at(reading.analysis, start, start + len(words))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("十七", 17),
        ("二千三十一", 2031),
        ("二〇三一", 2031),
        ("1万2千", 12_000),
        ("３，０００", 3000),
        ("1.5", 1.5),
        ("二三", None),
    ],
)
def test_numbers_are_read_in_any_script(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    ("text", "quantities"),
    [
        ("二週間", [Quantity(14, "日")]),
        ("ふた月", [Quantity(2, "月")]),
        ("半年", [Quantity(6, "月", rough=True)]),
        ("約2km", [Quantity(2000, "m", rough=True)]),
        ("午後三時", [Quantity(15, "時")]),
        ("数十人", []),
    ],
)
def test_quantities_are_put_into_one_unit(text, quantities):
    assert quantities_in(text) == quantities


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("修平が網を投げた。", "早瀬 修平"),
        ("修平は浜に出た。風が強い。網を投げた。", "早瀬 修平"),
        ("奈緒は修平が繕った網を投げた。", "早瀬 奈緒"),
        ("奈緒は、網を投げた修平を見た。", "早瀬 修平"),
        ("修平が運転し、奈緒は網を投げた。", "早瀬 奈緒"),
        ("修平は浜に出た。老人が来た。網を投げた。", ""),
    ],
)
def test_the_actor_is_found_where_japanese_leaves_it(text, name):
    reading, spot = read(text, "投げ")
    assert reading.actor(spot).name == name


@pytest.mark.parametrize(
    ("text", "is_recalled"),
    [
        ("あの日は晴れていた。船が出た。", True),
        ("あの日は晴れていた。\n船が出た。", False),
        ("あの日から晴れている。船が出た。", False),
        ("あの日は晴れていた。今は雨の中を船が出た。", False),
        ("十年前の夏。\n浜は暑かった。\n船が出た。", True),
        ("奈緒は再生ボタンを押した。\n船が出た。", True),
    ],
)
def test_a_memory_lasts_until_the_text_returns(text, is_recalled):
    reading, spot = read(text, "船")
    assert reading.is_recalled(spot) == is_recalled
