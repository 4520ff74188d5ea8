import pytest

from manuscripts.bible.entries import Bible
from manuscripts.judges.checks.phase import check
from tests.manuscripts.judges.consistency.harbour import TOLD_BY_NAO, case, flagged


def test_without_phases_deaths_or_injuries_there_is_nothing_to_check():
    assert check(case("朝だった。", after=["夜だった。"], bible=Bible())) is None


def test_a_flashback_is_exempt():
    assert check(case("源蔵が笑った。", number=5, flashback=True)) is None


def test_the_phase_is_cited():
    (finding,) = check(case("源蔵が笑った。", number=5))
    assert (finding.rule, finding.reference.quote) == ("dead-acts", "死後 (4-) state: dead")
    assert flagged(check, "源蔵が笑った。", number=3) == []


@pytest.mark.parametrize(
    "text",
    [
        "親方が茶をすすった。",
        "源蔵は煙管をくわえ、ゆっくりと頷いた。",
        "「遅いぞ」と源蔵は言った。",
        "「遅いぞ」\n源蔵が言った。",
        "戸口に源蔵が立っていた。",
        "奈緒と源蔵は港へ歩いた。",
        "奈緒は源蔵と並んで坂を下りた。",
        "背後から親方の声が飛んできた。",
        "奈緒は振り返った。祖父が網を繕っていた。",
        "修平が台所から顔を出した。",
        "修平も黙って箸を置いた。",
        "隣では修平が、いつものように網を畳んでいる。",
        "源蔵が淹れたての茶を運んできて、奈緒の前に置いた。",
        "奈緒が戸を開けると、源蔵が新聞から顔を上げた。",
        "源蔵は何も言わず、奈緒の頭を撫でた。",
        "修平が駆け寄ってきて、手紙を差し出した。",
        "源蔵は目頭を押さえた。",
        "源蔵が、破れた網を繕っていた。",
        "「さっき源蔵さんが店に来たよ」",
    ],
)
def test_the_dead_and_the_absent_take_no_part(text):
    assert len(flagged(check, text, number=6)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "源蔵はもういない。",
        "源蔵は無口な人だった。",
        "源蔵は海を愛した。",
        "源蔵が遺した網を繕った。",
        "源蔵が座っていた古びた椅子を拭いた。",
        "源蔵が言ったとおり、雨になった。",
        "源蔵がいたら笑っただろう。",
        "源蔵なら笑ったはずだ。",
        "源蔵はよく縁側で笑った。",
        "海を甘く見るな、と源蔵は言っていた。",
        "あの日、源蔵は浜に立っていた。源蔵は網を投げた。",
        "奈緒は去年の夏のことを思い出した。\n源蔵が笑った。\n「上手いぞ」",
        "写真の中で、源蔵が笑っていた。",
        "源蔵が笑った気がした。",
        "源蔵が死んで、家は静かになった。",
        "源蔵が倒れたのは、寒い朝だった。",
        "奈緒は源蔵の墓に花を置いた。",
        "耳の奥で親方の声が響いた。",
        "「源蔵さんが直してくれたんだ」",
        "隣の親方が顔を出した。",
        "修平は今ごろ甲板を歩いているだろう。",
        "電話の向こうで修平が笑った。",
        "修平は帰ってこなかった。",
        "修平が発ってから、家は広くなった。",
        "事件の夜、源蔵はひとりで倉庫へ歩いた。",
        "あの日、源蔵は浜に立っていた。\n「来たか」\n源蔵は笑った。",
        "変わらんな、と源蔵は言った。\n「そうかな」",
        "修平から手紙が届いた。",
    ],
)
def test_they_may_be_remembered_quoted_and_spoken_of(text):
    assert flagged(check, text, number=6) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("奈緒は炎の魔法を放った。", ["炎の魔法"]),
        ("奈緒は杖を構えた。火魔法で薪を燃やした。", ["火魔法"]),
        ("奈緒の炎の魔法が闇を裂いた。", ["炎の魔法"]),
        ("奈緒はハンドルを握り、港へ向かった。", ["ハンドルを握"]),
        ("クラリスは炎の魔法を放った。", []),
        ("奈緒はクラリスの炎の魔法に見とれた。", []),
        ("奈緒はクラリスが炎の魔法を放つのを見た。", []),
        ("奈緒は炎の魔法を使えなかった。", []),
        ("修平が運転し、奈緒は助手席で眠った。", []),
        ("奈緒は炎の魔法を練習した。", []),
        ("奈緒は炎の魔法を使いたかった。", []),
        ("奈緒にとって、炎の魔法は遠い目標だった。", []),
        ("奈緒は炎の魔法が怖かった。", []),
    ],
)
def test_an_ability_is_not_used_before_its_time(text, words):
    assert flagged(check, text, number=2) == words
    assert flagged(check, text, number=4) == []


@pytest.mark.parametrize(
    ("number", "text", "words"),
    [
        (2, "奈緒の銀髪が揺れた。", ["銀髪"]),
        (4, "奈緒の銀髪が揺れた。", []),
        (4, "奈緒は立ち上がった。黒い髪が風になびいた。", ["黒い髪"]),
        (4, "かつての奈緒の黒髪を、誰も覚えていない。", []),
        (4, "見習いの奈緒は頭を下げた。", ["見習い"]),
        (4, "見習いだった奈緒も、今では一人前だ。", []),
    ],
)
def test_a_fact_follows_its_phase(number, text, words):
    assert flagged(check, text, number=number) == words


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        ("灯台が岬にそびえていた。", True),
        ("奈緒は灯台の階段を上った。", True),
        ("白帆灯台の白い光が海を照らした。", True),
        ("二人は灯台で昼食をとった。", True),
        ("灯台に着くと、奈緒は扉を開けて中に入った。", True),
        ("灯台の跡に花が咲いた。", False),
        ("かつて灯台がそびえていた。", False),
        ("灯台のない岬は暗かった。", False),
        ("灯台があった場所に立った。", False),
        ("灯台が崩れて三日になる。", False),
        ("灯台が残っていれば、船は迷わなかった。", False),
        ("奈緒は灯台で過ごした日々を書き留めた。", False),
        ("奈緒は灯台を思った。", False),
    ],
)
def test_a_destroyed_place_is_not_used(text, is_wrong):
    assert bool(flagged(check, text, number=4)) == is_wrong


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (("クラリスは右腕を骨折した。", "クラリスは右手で樽を持ち上げた。"), ["右手で"]),
        (("クラリスは右腕を骨折した。", "クラリスは左手で樽を押した。"), []),
        (("クラリスは左足を捻挫した。", "クラリスは坂を駆け上がった。"), ["駆け上が"]),
        (("クラリスは右腕を骨折した。", "クラリスのギプスが取れた。", "クラリスは右手で書いた。"), []),
    ],
)
def test_an_injury_lasts_until_it_heals(texts, words):
    assert flagged(check, texts[-1], after=texts[:-1]) == words


def test_a_death_in_the_text_holds_without_a_phase():
    assert flagged(check, "母が台所で笑った。", after=["母は三年前に亡くなった。"], bible=TOLD_BY_NAO) == [
        "母が台所で笑っ"
    ]
