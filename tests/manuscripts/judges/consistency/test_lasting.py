"""What stays so once it is said: a death, a loss, an allergy, a phase's limits."""

from dataclasses import replace

import pytest

from manuscripts.bible.entries import Episodes, Phase
from manuscripts.judges.checks import character, phase
from manuscripts.judges.findings import Severity
from tests.manuscripts.judges.consistency.harbour import BIBLE, CLARA, GENZO, NAO, SHUHEI, case, episode


def alarms(check, text, **options):
    return [it.rule for it in check(case(text, **options)) or [] if it.severity is not Severity.INFO]


def unable_to(ability):
    clara = replace(CLARA, phases=(Phase(name="療養", episodes=Episodes(1), cannot=(ability,)),))
    return replace(BIBLE, characters=(NAO, SHUHEI, GENZO, clara))


@pytest.mark.parametrize(
    "text",
    [
        "源蔵が歩み寄って奈緒の襟を留め直した。",
        "源蔵も膝を打って「それだ」と唸った。",
        "源蔵が奈緒に飴玉をくれた。",
        "奈緒は隣に座った源蔵に茶を注いだ。",
        "源蔵が立ち上がって、冷めた茶を捨てた。",
        "源蔵は、雨が上がると表へ出た。",
        "修平が荷台から木箱を下ろしてくれた。",
        "帳場では源蔵が算盤をはじいている。",
        "「行くぞ」\n修平が先に立って歩きだした。",
        "源蔵が太い声で笑った。",
        "修平が大きな鍋を抱えて入ってきた。",
        "奈緒は修平と二人で網を干した。",
        "源蔵は腕を組んだまま、黙って聞いていた。",
        "源蔵が湯気の立つ椀を差し出した。",
        "修平がいつものように戸を蹴って入ってきた。",
        "その晩、修平がふらりと店に顔を見せた。",
        "源蔵が濡れた手を前掛けで拭いた。",
        "修平が笑って、空いた皿を下げた。",
        "修平が黙って冷えた麦茶を差し出した。",
    ],
)
def test_the_gone_are_seen_in_a_scene(text):
    assert alarms(phase.check, text, number=6) in (["dead-acts"], ["absent-acts"])


@pytest.mark.parametrize(
    "text",
    [
        "棚には、源蔵が十年かけて集めた浮き玉が並んでいた。",
        "源蔵が山へ入って伐った木で、この舟はできている。",
        "入院する前の晩も、源蔵は浜を歩いた。",
        "いまにも源蔵が戸を開けて、怒鳴りこんできそうだった。",
        "修平は春に海へ出たきりで、部屋には埃が積もっている。",
        "遺影の源蔵は、口を固く結んでいた。",
        "写真の修平は、歯を見せて笑っていた。",
        "先代の親方が石を積んで、堤を築いた。",
        "奈緒は、隣に座っていた源蔵を思った。",
        "この櫛は源蔵がくれた。",
        "出てきたのは古い写真だった。源蔵が、船の上で笑っている。",
        "源蔵が最後に握った舵は、まだ温かい気がした。",
        "源蔵はこの浜で生まれ、五十年、網を引いた。",
        "源蔵は一度も弱音を吐かなかった。",
        "修平は先週の船で島を出た。",
        "修平は月曜の朝、始発の船に乗った。",
        "源蔵は奈緒をかばって、波に呑まれた。",
        "源蔵は白い布の下で、静かに目を閉じていた。",
        "修平は遠い海で網を引いている。",
        "源蔵はそう言って笑う人だった。",
        "こういうとき、源蔵は黙って茶を淹れた。",
        "源蔵は雨の日も風の日も浜に立った。",
        "網は破れる前に繕え。源蔵はそう言って笑った。",
    ],
)
def test_the_gone_are_only_thought_of(text):
    assert alarms(phase.check, text, number=6) == []


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        ("奈緒は灯台の回廊を歩いて渡り、海を見た。", True),
        ("賊は油をまき、灯台を焼いた。", False),
        ("高波が灯台をさらった。", False),
        ("灯台を失った岬は暗かった。", False),
        ("奈緒は灯台へ行って花を供えた。", False),
        ("灯台の光は、もう届かない。", False),
        ("灯台は石の山になっていた。", False),
        ("灯台は根もとから折れ、海へ傾いていた。", False),
        ("奈緒は灯台の鍵を握りしめた。", False),
        ("奈緒は灯台から持ち出した日誌を開いた。", False),
        ("灯台の代わりに、浜で火を焚いた。", False),
    ],
)
def test_a_ruin_may_be_spoken_of(text, is_wrong):
    assert bool(alarms(phase.check, text, number=4)) == is_wrong


@pytest.mark.parametrize(
    ("ability", "wrong", "innocent"),
    [
        ("声を出す", "「おはよう」とクラリスは言った。", "「おはよう」とクラリスは手話で言った。"),
        ("話す", "「平気よ」\nクラリスが弾んだ声で答えた。", "クラリスは奈緒に声をかけられた。"),
        ("声を出す", "クラリスは修平に声をかけた。", "もう帰ろう、とクラリスの目が言った。"),
        ("英語を話す", "クラリスは英語を話した。", "「おはよう」とクラリスは言った。"),
        ("歌う", "クラリスは舟歌を口ずさんだ。", "クラリスは奈緒が歌うのを聞いた。"),
        ("目で見る", "クラリスは沖の船を眺めた。", "クラリスは見えない目で空を見上げた。"),
        ("字を書く", "クラリスは伯母への手紙をしたためた。", "クラリスは奈緒に手紙を書いてもらった。"),
        ("魔法", "クラリスは火球を放った。", "クラリスは呪文を唱えたが、何も起こらなかった。"),
        ("車の運転", "クラリスの運転する軽トラで港へ出た。", "修平の運転でクラリスは港へ出た。"),
        ("走る", "クラリスは坂を駆け下りた。", "クラリスは坂をゆっくり歩いた。"),
        ("走る", "クラリスは浜まで走った。", "クラリスは顔を上げた。犬ぞりが雪の上を走っていった。"),
        ("走る", "クラリスは走って戸を開けた。", "クラリスは立った。足首に痛みが走った。"),
        ("歩く", "クラリスは窓辺まで歩いた。", "クラリスは修平の肩を借りて歩いた。"),
        ("右手を使う", "クラリスは右手で樽を押した。", "クラリスは左手で樽を押した。"),
    ],
)
def test_a_limit_is_broken_in_other_words(ability, wrong, innocent):
    assert alarms(phase.check, wrong, bible=unable_to(ability)) == ["beyond-phase"]
    assert alarms(phase.check, innocent, bible=unable_to(ability)) == []


@pytest.mark.parametrize(
    ("first", "wrong", "innocent"),
    [
        (
            "クラリスは幼いころに両親を亡くした。",
            "クラリスは郷里の母に電話をかけた。",
            "クラリスは天国の母に知らせた。",
        ),
        ("クラリスの父は海で死んだ。", "クラリスの父は今も元気だ。", "クラリスの母は今も元気だ。"),
        ("クラリスは母の形見を握った。", "クラリスの母から小包が届いた。", "奈緒の母から小包が届いた。"),
        ("修平は妻に先立たれた。", "修平の妻が茶を運んできた。", "修平の妻が縫った半纏だった。"),
        (
            "クラリスの父は海で死んだ。",
            "クラリスは北で暮らす父を思った。",
            "父は生きていた。クラリスは父に電話した。",
        ),
    ],
)
def test_dead_kin_stay_dead(first, wrong, innocent):
    assert alarms(character.check, wrong, after=[first]) == ["relation-conflict"]
    assert alarms(character.check, innocent, after=[first]) == []


@pytest.mark.parametrize(
    "first",
    [
        "クラリスの父は死んだと聞かされていた。",
        "クラリスは、父が死んだら店を継ぐ。",
        "クラリスの父は友を亡くした。",
    ],
)
def test_a_death_that_is_not_told_as_one_binds_nothing(first):
    assert alarms(character.check, "クラリスは父に電話をかけた。", after=[first]) == []


@pytest.mark.parametrize(
    ("first", "wrong", "innocent"),
    [
        (
            "修平は胡桃をひとかけ食べると、喉が腫れる。",
            "修平はくるみを頬張った。",
            "修平は胡桃を食べると、喉が腫れる。",
        ),
        ("修平はひどい蟹アレルギーだ。", "修平は好物のカニ鍋を待った。", "奈緒は蟹を食べた。"),
        ("「修平、牛乳は飲めないでしょ」と奈緒が言った。", "修平は牛乳を飲んだ。", "奈緒は牛乳を飲んだ。"),
        ("修平は一滴もいけない口だ。", "うわばみの修平が来た。", "修平は酒に強くない。"),
        ("修平は紅茶が一滴も飲めない。", "修平は紅茶をすすった。", "修平はビールを飲んだ。"),
        ("修平はまるで泳げない。", "泳ぎの達者な修平が笑った。", "修平はまるで泳ぐように歩いた。"),
        ("修平は右腕を折った。", "奈緒は、折れた修平の左腕を見た。", "修平は無事なほうの左腕を上げた。"),
        (
            "修平は左の耳が聞こえない。",
            "修平は聞こえるほうの左耳を向けた。",
            "修平は聞こえるほうの右耳を向けた。",
        ),
    ],
)
def test_a_body_keeps_its_limits(first, wrong, innocent):
    assert len(alarms(character.check, wrong, after=[first])) == 1
    assert alarms(character.check, innocent, after=[first]) == []


@pytest.mark.parametrize(
    ("first", "later", "is_wrong"),
    [
        ("修平は卵アレルギーだ。", "修平は卵焼きを食べた。", True),
        ("修平は人参が嫌いだ。", "修平は人参を食べた。", False),
        ("修平は母を亡くした。", "修平は母に電話をかけた。", True),
    ],
)
def test_a_flashback_establishes_only_what_no_one_grows_out_of(first, later, is_wrong):
    assert bool(alarms(character.check, later, after=[episode(first, flashback=True)])) == is_wrong


@pytest.mark.parametrize(
    ("first", "later", "rules"),
    [
        ("クラリスの手術は無事に終わった。", "クラリスはまだ手術を受けていない。", ["already-over"]),
        ("クラリスの手術は無事に終わった。", "修平はまだ手術を受けていない。", []),
        ("手術が終わったら、旅に出よう。", "クラリスはまだ手術を受けていない。", []),
        ("クラリスは昨日、退院した。", "クラリスはまだ退院していない。", ["already-over"]),
        ("クラリスの指輪は濁流に呑まれた。", "クラリスはいつもの指輪をはめた。", ["lost-thing-used"]),
        ("クラリスの指輪は濁流に呑まれた。", "奈緒は指輪をはめた。", []),
    ],
)
def test_what_is_over_or_lost_stays_so(first, later, rules):
    assert alarms(phase.check, later, after=[first]) == rules
