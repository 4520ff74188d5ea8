"""Facts known by their unit and size, and rules by the words that matter in them."""

import pytest

from manuscripts.bible.entries import Rule
from tests.manuscripts.judges.consistency.test_world_wordings import alarms


@pytest.mark.parametrize(
    ("key", "value", "fault", "lookalike"),
    [
        ("石段", "60段", "奈緒は九十段を駆け上がった。", "奈緒は九十段の棚田を眺めた。"),
        ("入館料", "600円", "奈緒は五百円払って中へ進んだ。", "奈緒は弁当を買い、五百円払った。"),
        ("戸数", "10戸", "全部で十八軒、どこも留守だった。", "八つの井戸があった。"),
        ("蔵書", "900巻", "蔵書は千二百巻ある。", "奈緒は三巻の絵巻を広げた。"),
        ("煙突", "3本", "五本そびえる煙突が見えた。", "三本そびえる煙突が見えた。"),
        ("客室", "6室", "客室が十きりの宿だ。", "十ある桶を客室へ運んだ。"),
        ("窓の数", "12", "窓は十五枚ある。", "窓に面した三階で寝た。"),
        ("門限", "午後10時", "門限は八時だ。", "門限は十時だ。"),
        (
            "標高",
            "900m",
            "標高五百メートルの海猫荘だ。",
            "海猫荘は海から一キロ、標高九百メートルだ。",
        ),
        ("創業", "150年前", "三百年前に海猫荘を建てた人は偉い。", "三百年前に城を築いた殿様の話だ。"),
        ("暖簾の色", "紺", "紅染めの暖簾をくぐった。", "藍染めの暖簾をくぐった。"),
        ("灯の色", "青", "海猫荘の赤い灯が見えた。", "沖に赤い灯が見えた。"),
        ("本尊", "観音", "本尊の薬師如来を拝んだ。", "本尊の隣の薬師如来を拝んだ。"),
        ("港までの道のり", "2日", "港までは五日かかる。", "売り場まで届くのに五日かかる。"),
    ],
)
def test_a_fact_is_known_by_its_unit_and_size(key, value, fault, lookalike):
    assert alarms(fault, facts={key: value})
    assert not alarms(lookalike, facts={key: value})


@pytest.mark.parametrize(
    ("text", "never", "fault", "lookalike"),
    [
        ("猫は鳴かない", "猫が鳴く", "猫は奈緒の膝に乗ってから、細く鳴いた。", "猫の前で鳥が鳴いた。"),
        ("馬は入れない", "馬車", "奈緒は乗合馬車に乗った。", "奈緒は乗合馬車に乗りたかった。"),
        ("ラジオはない", "ラジオを聞く", "奈緒は台所のラジオを消した。", "奈緒は隣のラジオを消した。"),
        ("熊はいない", "ヒグマが出る", "ヒグマが裏の畑を横切った。", "ヒグマが怖かった。"),
        ("現金は使えない", "現金払い", "海猫荘で奈緒は小銭を渡した。", "海猫荘で奈緒は小銭を預けた。"),
        ("牛乳は出さない", "牛乳", "奈緒は牛乳を注いだ。", "牛乳を入れた紅茶が恋しい、と奈緒はこぼした。"),
        ("声を出さない", "喋る", "海猫荘が低く喋った。", "奈緒は昔のことを話した。"),
    ],
)
def test_a_rule_is_known_by_the_words_that_matter(text, never, fault, lookalike):
    rules = (Rule(text=text, never=(never,)),)
    assert alarms(fault, rules=rules)
    assert not alarms(lookalike, rules=rules)
