"""A setting's facts and rules, where the prose does not use the bible's words."""

import pytest

from manuscripts.bible.entries import Bible, Character, Rule, Setting
from manuscripts.judges.checks import character
from manuscripts.judges.checks.world import check
from manuscripts.judges.findings import Severity
from tests.manuscripts.judges.consistency.harbour import NAO, case


def alarms(text, *, after=(), **entry):
    bible = Bible(characters=(NAO,), settings=(Setting(name="海猫荘", **entry),))
    return [it for it in check(case(text, after=after, bible=bible)) if it.severity is not Severity.INFO]


@pytest.mark.parametrize(
    ("key", "value", "fault", "lookalike"),
    [
        ("創業", "安政", "海猫荘は寛永から続く宿だ。", "海猫荘の祭りは寛永から続いている。"),
        ("竣工", "昭和3年", "海猫荘は明治十年に建てられた。", "海猫荘は一九二八年に建てられた。"),
        ("竣工", "1960年", "大正の末に建った海猫荘は傾いている。", "海猫荘の客は大正の末に建った駅を見た。"),
        ("構造", "木造平屋", "奈緒は海猫荘の二階へ上がった。", "奈緒は海猫荘の一階で寝た。"),
        ("建物", "木造三階建て", "平屋の海猫荘が見えた。", "海猫荘の離れは平屋だった。"),
        ("建物", "木造三階建て", "煉瓦造りの海猫荘が見えた。", "奈緒は海猫荘の金を預かった。"),
        ("本館", "3階建て", "海猫荘は崖に張りついた五階建てだ。", "海猫荘は五階建てのビルの裏にある。"),
        ("色", "白", "海猫荘は緑に塗られている。", "海猫荘の青い扉は重く、空は灰色だった。"),
        ("標高", "400メートル", "海猫荘は標高九百メートルにある。", "海猫荘から標高九百メートルの峰を見た。"),
        ("所在地", "静岡県", "海猫荘は高知にある。", "高知から海猫荘へ来た。"),
        ("送迎船", "週3便", "週に一度の送迎船が着いた。", "週に三度の送迎船が着いた。"),
        ("宿代", "5000円", "宿代は夕食をつけて、九千円だ。", "宿代は払えず、財布には千円しかない。"),
        ("湯船", "2つ", "湯船を覗いた。四つとも空だった。", "湯船の脇に桶がある。四つとも空だった。"),
        ("港までの距離", "2里", "港までは五里ある。", "港を出て五里歩いた。"),
        ("石段", "50段", "九十段を上りきると、門があった。", "石段を五段下りた。"),
    ],
)
def test_a_fact_is_told_from_its_lookalike(key, value, fault, lookalike):
    assert alarms(fault, facts={key: value})
    assert not alarms(lookalike, facts={key: value})


def test_a_tattoo_belongs_to_whoever_is_named():
    bible = Bible(characters=(Character(name="源蔵", facts={"刺青": "肩に鷹"}), Character(name="修平")))
    assert character.check(case("源蔵の肩には蛇の彫り物がある。", bible=bible))
    assert not character.check(case("修平の肩には蛇の彫り物がある。", bible=bible))


@pytest.mark.parametrize(
    ("text", "never", "fault", "lookalike"),
    [
        ("掟", "抜刀", "男は刀を抜いた。", "海猫荘を出て、男は刀を抜いた。"),
        ("掟", "土鍋で炊く", "奈緒は土の鍋で米を炊いた。", "奈緒は鉄の鍋で米を炊いた。"),
        ("掟", "カメラ", "奈緒はビデオカメラを回した。", "カメラマンが来た。"),
        ("掟", "金貨を受け取る", "奈緒は金貨を、両手で受け取った。", "奈緒は金貨の代わりに塩を受け取った。"),
        ("掟", "生水", "奈緒は生水を飲んだ。", "奈緒は水を飲んだ。"),
        ("海猫荘では酒を禁じる", "宴会", "海猫荘の広間で焼酎をあおった。", "駅前の屋台で焼酎をあおった。"),
        ("電気は引かれていない", "家電", "海猫荘に戻り、電球をつけた。", "海猫荘に戻り、ランプをつけた。"),
    ],
)
def test_a_rule_is_broken_in_other_words(text, never, fault, lookalike):
    rules = (Rule(text=text, never=(never,)),)
    assert alarms(fault, rules=rules)
    assert not alarms(lookalike, rules=rules)


@pytest.mark.parametrize("text", ["朝は海猫荘では酒を禁じる", "子供は酒を飲めない"])
def test_a_rule_for_some_times_or_people_is_not_read_as_one_for_all(text):
    assert not alarms("海猫荘の広間で焼酎をあおった。", rules=(Rule(text=text),))


@pytest.mark.parametrize(
    ("before", "fault", "lookalike"),
    [
        ("寮は古い平屋だった。", "奈緒は寮の二階で寝た。", "奈緒は隣の寮の二階で寝た。"),
        ("総務部は三階、営業部は四階だ。", "一階の総務部へ寄った。", "四階の営業部へ寄った。"),
        ("奈緒の部屋は二階にある。", "一階の奈緒の部屋へ入った。", "一階の奥の部屋へ入った。"),
        ("北隣は豆腐屋だ。", "南隣の豆腐屋へ行った。", "南隣の床屋へ行った。"),
        ("丘の上に白い風車がある。", "赤い風車が回っていた。", "夕焼けに染まった赤い風車が回っていた。"),
        ("四百人の島民は漁で暮らす。", "九百人の島民が眠っている。", "二十人の島民が集まった。"),
    ],
)
def test_what_the_text_gave_a_place_holds(before, fault, lookalike):
    assert alarms(fault, after=[before])
    assert not alarms(lookalike, after=[before])
