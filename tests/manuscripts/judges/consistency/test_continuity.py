"""Counts, lacks, habits, wounds, losses and past events, each beside what only looks like a contradiction."""

from dataclasses import replace

import pytest

from manuscripts.bible.entries import Event, Rule, Thread
from manuscripts.judges.checks import character, foreshadowing, phase, timeline, world
from tests.manuscripts.judges.consistency.harbour import BIBLE, SHUHEI, TOWN, case, episode


def rules(text, *after, **options):
    checked = case(text, after=after, **options)
    areas = (character, world, timeline, phase, foreshadowing)
    return {it.rule for area in areas for it in area.check(checked) or [] if it.severity != "info"}


KINDS = {
    "said-not-to-exist": [
        ("汐見町に交番はない。", "奈緒は角の交番で道を訊いた。", "奈緒は隣町の交番で道を訊いた。"),
        ("信号もない小さな町だった。", "奈緒は信号で止まった。", "信号があればいいのに。"),
        ("蛇も蚊もいない。", "蛇が草むらを這っていた。", "綱が蛇のようにうねった。"),
        ("庭の池に魚はいない。", "池で鯉が跳ねた。", "奈緒は市場で鯉を買った。"),
        ("この島に酒はない。", "修平は焼酎を注いだ。", "修平は麦茶を注いだ。"),
    ],
    "setting-changed": [
        ("図書室は校舎の二階にある。", "四階の図書室へ行った。", "四階の職員室へ行った。"),
        ("庭には梅の木が二本だけある。", "五本の梅の木が咲いた。", "五本の松の木が揺れた。"),
        ("郵便船が来るのは月に一度だ。", "週に二度の郵便船が着いた。", "月に一度の郵便船が着いた。"),
        ("あの難破では船員が九人死んだ。", "難破で十五人の船員が死んだ。", "浜で十五人の客が待った。"),
        ("閉門は九時だ。", "十一時の閉門が近づいた。", "十一時の船が近づいた。"),
        ("この湾は冬でも凍らない。", "湾は一面に凍っていた。", "湾が初めて凍った。"),
        ("修平は決して帽子をかぶらない。", "修平は帽子をかぶった。", "奈緒は帽子をかぶった。"),
    ],
    "ability-conflict": [
        ("修平は肉を口にしない。", "修平は干し肉をかじった。", "修平は肉を切り分けた。"),
        ("修平は甘いものが苦手だ。", "修平は大福を頬張った。", "奈緒は大福を頬張った。"),
        ("修平は犬が嫌いだ。", "犬好きの修平が笑った。", "犬好きの奈緒が笑った。"),
        (
            "クラリスが来た。\n「あたしは牛乳が飲めないの」\n修平が笑った。",
            "クラリスは牛乳を飲み干した。",
            "修平は牛乳を飲み干した。",
        ),
    ],
    "relation-conflict": [
        ("クラリスに子供はいない。", "クラリスの息子が来た。", "クラリスの甥が来た。"),
    ],
    "trait-changed": [
        ("修平は右の足首をひねった。", "修平の腫れた左の足首が見えた。", "修平の腫れた右の足首が見えた。"),
    ],
    "injured-limb": [
        ("修平は左脚を挟まれ、骨が折れた。", "修平は坂を駆け上がった。", "修平は坂を見上げた。"),
        ("修平は右手を切り、八針縫った。", "修平は右手で重い箱を運んだ。", "修平は左手で重い箱を運んだ。"),
        ("修平は十年前に左目を失った。", "修平は両目を見開いた。", "修平は右目を見開いた。"),
    ],
    "lost-thing-used": [
        ("修平は眼鏡を海に捨てた。", "修平は眼鏡を押し上げた。", "修平は予備の眼鏡を押し上げた。"),
        ("修平の水筒は粉々に砕けた。", "修平はいつもの水筒を取り出した。", "奈緒は水筒を取り出した。"),
    ],
    "events-out-of-order": [
        (
            "綱が切れた。それから帆柱が折れた。",
            "帆柱が折れたあとで綱が切れた。",
            "綱が切れたあとで帆柱が折れた。",
        ),
        (
            "船が着いたのは、鐘が鳴ったあとだった。",
            "船が着いてから鐘が鳴ったのだ。",
            "鐘が鳴ってから船が着いたのだ。",
        ),
        (
            "綱が切れた。帆柱が折れた。",
            "綱が切れたのは、帆柱が折れたあとだった。",
            "帆柱が折れてから三日になる。",
        ),
    ],
    "event-moved": [
        ("母が家を出たのは九年前だ。", "母がいなくなって四年になる。", "母がいなくなって九年になる。"),
        ("修平は船長になって十二年になる。", "修平は船長生活二十年だ。", "修平は東京生活二年だ。"),
        (
            "奈緒は八歳でチェロを始めた。",
            "奈緒がチェロを始めたのは十三のときだ。",
            "奈緒は十三歳で水泳を始めた。",
        ),
    ],
}
PAIRS = [(rule, *row) for rule, rows in KINDS.items() for row in rows]


@pytest.mark.parametrize(("rule", "earlier", "wrong", "right"), PAIRS)
def test_a_contradiction_is_told_from_its_lookalike(rule, earlier, wrong, right):
    assert (rules(wrong, earlier), rules(right, earlier)) == ({rule}, set())


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("桟橋が崩れてから三週間になる。", {"elapsed-days"}),
        ("桟橋が崩れたのは昨日のことだ。", {"elapsed-days"}),
        ("桟橋が崩れてから六日になる。", set()),
        ("手紙が届いてから三週間になる。", set()),
    ],
)
def test_days_are_counted_from_the_episode_of_the_event(text, found):
    storm = episode("桟橋が崩れた。祭りは八月三日。", date="2024-06-04")
    assert rules(f"風が吹いた。波が立った。雲が流れた。{text}", storm, date="2024-06-10") == found


def test_a_figure_that_has_varied_is_not_held_to():
    trips = [f"神社へは山道を{minutes}分歩く。" for minutes in ("二十", "三十", "五十")]
    assert (rules(trips[2], trips[0]), rules(trips[2], *trips[:2])) == ({"setting-changed"}, set())


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        ("船が着いた。やがて雨が降りだした。", "雨が降りだしてから、船が着いた。"),
        ("会議は十時に始まった。", "会議は二時に始まった。"),
        ("この辺りにはコンビニもない。", "奈緒は駅前のコンビニで傘を買った。"),
        ("朝だった。", "奈緒は水を飲んだ。灰色の目が、こちらを見ていた。"),
        ("坂を下りて十五分、浜に出た。", "坂を二十分かけて下りた。"),
        ("朝だった。", "クラリスが来た。奈緒は頭を下げた。緑の目が細くなった。"),
    ],
)
def test_what_happens_again_or_is_seen_of_another_passes(earlier, text):
    assert rules(text, earlier) == set()


@pytest.mark.parametrize(
    ("text", "is_there"),
    [
        ("奈緒は親方に叱られ、首をすくめた。", True),
        ("親方の太い腕が横から伸びた。", True),
        ("席には親方の姿もあった。", True),
        ("奈緒は橋で親方とすれ違った。", True),
        ("先頭を歩くのは親方だった。", True),
        ("親方に叱られた日が懐かしい。", False),
        ("思い出すのは親方だった。", False),
        ("煙管は親方と一緒に灰になった。", False),
        ("親方は、雨でも必ず浜を歩いた。", False),
    ],
)
def test_the_dead_need_not_be_the_subject_to_be_in_a_scene(text, is_there):
    assert rules(text, number=5) == ({"dead-acts"} if is_there else set())


def test_a_death_that_only_the_text_tells_is_raised_once_an_episode():
    checked = case("クラリスが笑った。クラリスが立ち上がった。", after=["クラリスは死んだ。"])
    assert [it.rule for it in phase.check(checked)] == ["dead-acts"]


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        ("還暦を過ぎた修平が笑った。", True),
        ("二十代の修平が笑った。", False),
        ("修平は坂を上った。四十歳の体は重かった。", True),
        ("福岡で育った奈緒が笑った。", True),
        ("百七十センチの奈緒が立った。", True),
        ("百七十センチの棚が立った。", False),
        ("修平が来た。奈緒は水を汲んだ。茶色い髪をかき上げた。", True),
        ("修平が来た。奈緒は振り返った。茶色い髪が揺れていた。", False),
        ("汐見町の五千の住民が眠った。", True),
    ],
)
def test_a_fact_is_recognised_in_other_words(text, is_wrong):
    assert bool(rules(text)) is is_wrong


def test_a_calling_of_the_same_sort_is_a_rival():
    bible = replace(BIBLE, characters=(replace(SHUHEI, facts={"ポジション": "捕手"}),))
    assert rules("遊撃手の修平が走った。", bible=bible) == {"fact-conflict"}
    assert rules("名手の修平が走った。", bible=bible) == set()


@pytest.mark.parametrize(
    ("never", "wrong", "right"),
    [
        ("命綱なしで", "修平は命綱もつけずに登った。", "修平は命綱をつけて登った。"),
        ("喫煙", "修平は煙草に火をつけた。", "修平は蝋燭に火をつけた。"),
        ("空を飛ぶ", "奈緒は空を飛んだ。", "鴎が空を飛んだ。"),
        ("網打ち", "修平は網を打った。", "修平は網を繕った。"),
    ],
)
def test_a_rule_is_broken_in_other_words(never, wrong, right):
    bible = replace(BIBLE, settings=(replace(TOWN, rules=(Rule(text="人はしない", never=(never,)),)),))
    assert (rules(wrong, bible=bible), rules(right, bible=bible)) == ({"rule-broken"}, set())


def with_a_locket(payoff=""):
    events = (Event(1, "planted"), Event(2, "revealed"))
    return replace(
        BIBLE, threads=(Thread(id="L", title="首飾り", keywords=("首飾り",), payoff=payoff, events=events),)
    )


@pytest.mark.parametrize(
    ("planted", "wrong", "right"),
    [
        ("青い石がはまっている。", "赤い石が光った。", "赤い砂が光った。"),
        ("右の角が欠けている。", "欠けた左の角をなでた。", "欠けた右の角をなでた。"),
        ("三つの真珠が並ぶ。", "七つの真珠が光った。", "二つの真珠が光った。"),
        ("鎖は銀で、細い。", "真鍮の鎖が鳴った。", "銀の鎖が鳴った。"),
        ("Ａ・Ｋと彫ってある。", "Ｍ・Ｓの字をなぞった。", "Ａ・Ｋの字をなぞった。"),
    ],
)
def test_a_part_of_a_threads_object_keeps_its_looks(planted, wrong, right):
    found = [
        rules(f"奈緒は首飾りを出した。{text}", f"奈緒は首飾りを見た。{planted}", bible=with_a_locket())
        for text in (wrong, right)
    ]
    assert found == [{"object-changed"}, set()]


@pytest.mark.parametrize(
    ("payoff", "fate"), [("", "修平は首飾りを売り払った。"), ("首飾りを墓に埋める", "首飾りは土の下だ。")]
)
def test_an_object_is_gone_if_the_prose_or_the_registry_says_so(payoff, fate):
    after, bible = ("首飾りがあった。", fate), with_a_locket(payoff)
    assert rules("奈緒は首飾りを指に絡める。", *after, bible=bible) == {"object-returned"}
    assert rules("奈緒は首飾りを懐かしんだ。", *after, bible=bible) == set()
