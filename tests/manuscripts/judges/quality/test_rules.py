import pytest

from convdash.japanese.tokens import tokenize
from manuscripts.judges.quality.conjugation import reword
from tests.manuscripts.judges.quality.reading import draft, found, judged, mended, quoted

PAST = "戸を開けた。靴を脱いだ。鞄を置いた。湯を沸かした。茶を飲んだ。窓を閉めた。"
PRESENT = "本を開く。字を追う。頁をめくる。線を引く。栞を挟む。灯を消す。"
HOPPING = "美咲は帰りたいと思った。健太は内心で焦っていた。美咲は寂しかった。健太は失敗したと感じた。"
LECTURE = (
    "「知っての通り、この町の制度は百年前に制定されたもので、住民には塔を管理する義務があるというわけだ」"
)


@pytest.mark.parametrize(
    ("rule", "text", "quote"),
    [
        ("abrupt-transition", "船が出た。翌日、雪だ。一方、村は祭りだ。同じ頃、都は夜だ。", "翌日"),
        (
            "stray-topic",
            "船が出た。図書館は休みだ。教官は辞めた。市場では鰯が安い。裁判は長引いた。",
            "教官は",
        ),
        ("unprepared-turn", "突然、塔が倒れた。なぜか王がいた。", "突然"),
        ("time-slip", "朝日が差していた。満月が屋根にかかる。", "満月が屋根にかかる。"),
        ("passing-name", "田中と鈴木と佐藤が、大阪と京都を回った。", "田中"),
        ("change-of-heart", "悲しかった。嬉しかった。", "嬉しかった。"),
        ("loose-thread", "「誰だ？」\n雨だ。\n「はい」\n風だ。\n「どこへ？」\n雪だ。", "「誰だ？」"),
        ("long-paragraph", "雨だ。" * 140, "雨だ。雨だ。"),
        ("scene-balance", "朝だ。\n＊\n昼だ。\n＊\n夜だ。", "昼だ。"),
        ("same-ending", "雨が降っていた。風が吹いていた。犬が鳴いていた。猫が遊んでいた。", None),
        ("repeated-word", "静かに戸を開け、廊下を静かに歩き、階段を静かに下り、外へ静かに出た。", "静か"),
        (
            "repeated-phrase",
            "深く息を吸った。戸を押す。深く息を吸った。中へ入る。深く息を吸った。",
            "深く息を吸った",
        ),
        ("particle-chain", "母の店の棚の上の箱", None),
        ("long-sentence", "雨が降って風が吹いて、" * 13 + "やんだ。", None),
        ("stock-phrase", "かけがえのない日と言えるでしょう。", "と言えるでしょう"),
        ("explaining-dialogue", LECTURE, None),
        ("talking-heads", "「雨だ」\n「傘だ」\n" * 5, "「雨だ」\n「傘だ」"),
        ("stated-trait", "兄は正義感が強い。", "正義感"),
        ("told-feeling", "悲しかった。悔しかった。寂しかった。", "悔しかった"),
        ("viewpoint-drift", HOPPING, "健太は内心で焦っていた。"),
        ("viewpoint-drift", "僕は走った。俺は転んだ。", "俺は転んだ。"),
        ("tense-drift", PAST + PRESENT, "開く"),
        ("register-drift", PAST + "雨が降りました。雷だ。風が吹きました。", "降りました"),
        ("mixed-diction", "畢竟、それは遺憾である。マジでヤバい。", "マジ"),
        ("tidy-ending", "こうして村に平和が戻った。", None),
    ],
)
def test_a_rule_points_at_its_fault(rule, text, quote):
    assert (quote or text) in quoted(text, rule)


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("time-slip", "朝日が差していた。やがて日が暮れた。満月が屋根にかかる。"),
        (
            "abrupt-transition",
            "柿を植えた。\n翌年、柿は伸びた。\n三年後、柿がなった。\nその夜、柿を剥いた。" * 3,
        ),
        ("passing-name", "「ワレワレハ、トモダチダ。コノホシヲ、マモリニキタ。アンシンシロ。ハヤクノレ」"),
        (
            "rushed-summary",
            "どうかすると眠り、そうすると起き、あそこで食べ、ともすると泣き、時とすると笑う。",
        ),
        (
            "fragment",
            "扉が開いた。\n" + "【名前：ユウ】\n【職業：剣士】\n体力：１２\n四月九日\n" * 4 + PAST * 2,
        ),
        ("viewpoint-drift", "ノルは悲しかった。ぼくも行きたいと思っていた。ノルは寂しかった。"),
        ("spelling-variant", "終わって後、帰る。そのあと、寝る。そのあと、起きる。"),
        ("told-feeling", "悲しそうに笑う。寂しげな道だ。「悔しい、つらい、怖い」"),
        ("viewpoint-drift", HOPPING.replace("。", "。\n＊\n")),
        (
            "viewpoint-drift",
            "私は座った。父は長いこと考えた。母は悲しかったらしい。姉は正しいと思う。私は立った。",
        ),
        ("tense-drift", PAST + "本を開く。字を追う。" + PAST),
        ("register-drift", PAST + "「降りました。吹きました。やみました」"),
        ("register-drift", PAST + "目を覚ました。耳を澄ました。湯を冷ました。"),
        ("mixed-diction", "マジでヤバい。ガチでビビる。めっちゃダサい。"),
    ],
)
def test_ordinary_writing_is_left_alone(rule, text):
    assert found(text, rule) == []


def test_a_habit_is_one_warning_however_often_it_shows():
    severities = [finding.severity for finding in found(draft("told"), "told-feeling")]
    assert severities == ["warning"] + ["info"] * 7


def test_a_pleonasm_is_mended():
    assert (
        mended("まず最初に違和感を感じた。約三分ほど待つ。", "redundancy")
        == "最初に違和感を覚えた。約三分待つ。"
    )


def test_a_run_of_endings_comes_with_one_way_to_vary_it():
    text = draft("quiet") + "雨が降っていた。風が吹いていた。犬が鳴いていた。猫が遊んでいた。\n" * 12
    assert any(
        "風が吹いている。" in it.after for it in judged(text.replace("\n", "\n「あ」\n")).recommendations
    )


def test_an_avoided_adverb_is_cut_and_any_other_expression_only_pointed_at():
    text, guide = (
        "雲はまるで綿のようだ。奇跡といえるでしょう。",
        {"avoid_expressions": ("まるで", "〜と言えるでしょう")},
    )
    assert quoted(text, "guide-expression", **guide) == ["まるで", "といえるでしょう"]
    assert mended(text, "guide-expression", **guide) == "雲は綿のようだ。奇跡といえるでしょう。"


def test_narration_is_put_into_the_guides_register_and_speech_is_not():
    plain, polite = (
        "戸を開けた。\n「寒いです」\n誰も来なかった。静かだった。",
        "戸を開けました。\n「寒いです」\n誰も来ませんでした。静かでした。",
    )
    assert mended(polite, "guide-register", register="plain") == plain
    assert mended(plain, "guide-register", register="polite") == polite


def test_only_a_run_of_events_breaks_the_guides_tense():
    assert found(PAST + "本を開く。字を追う。" + PAST, "guide-tense", tense="past") == []
    past = "本を開いた。字を追った。頁をめくった。線を引いた。栞を挟んだ。灯を消した。"
    assert mended(PRESENT, "guide-tense", tense="past") == past
    assert len(found(PAST, "guide-tense", tense="present")) == 6


@pytest.mark.parametrize(
    ("pov", "strays"),
    [
        ("first_person", ["美咲は帰りたいと思った。", "健太は内心で焦っていた。", "美咲は寂しかった。"]),
        ("third_person_limited", ["健太は内心で焦っていた。", "私は傘を差した。"]),
        ("third_person_omniscient", ["私は傘を差した。"]),
    ],
)
def test_the_guides_viewpoint_decides_whose_mind_may_be_entered(pov, strays):
    text = "美咲は帰りたいと思った。健太は内心で焦っていた。美咲は寂しかった。私は傘を差した。"
    assert quoted(text, "guide-pov", pov=pov) == strays


def test_a_work_with_no_guide_cannot_break_one():
    assert not [
        it for it in judged(HOPPING + PRESENT + "まるで夢でした。").findings if it.rule.startswith("guide-")
    ]


@pytest.mark.parametrize(
    "forms",
    [
        "駅へ行く 駅へ行った 駅へ行きます 駅へ行きました",
        "川で泳ぐ 川で泳いだ 川で泳ぎます 川で泳ぎました",
        "客がくる 客がきた 客がきます 客がきました",
        "掃除する 掃除した 掃除します 掃除しました",
        "本を買わない 本を買わなかった 本を買いません 本を買いませんでした",
        "母に叱られる 母に叱られた 母に叱られます 母に叱られました",
        "雨だ 雨だった 雨です 雨でした",
        "空が青い 空が青かった 空が青いです 空が青かったです",
    ],
)
def test_a_predicate_moves_between_every_tense_and_register(forms):
    for source in forms.split():
        edits = [
            reword(tokenize(source + "。"), past=past, polite=polite) for polite in (0, 1) for past in (0, 1)
        ]
        assert [source[: edit.start] + edit.words for edit in edits] == forms.split()


@pytest.mark.parametrize("text", ["行きましょう。", "雨の夜。", "本当か？", "先生がいらっしゃる。"])
def test_a_predicate_that_takes_judgement_is_not_reworded(text):
    assert reword(tokenize(text), past=False, polite=True) is None
