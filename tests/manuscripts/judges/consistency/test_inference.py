"""What only the text established, contradicted in other words."""

from dataclasses import replace

import pytest

from manuscripts.bible.entries import Episodes, Phase
from manuscripts.judges.checks import character, phase, timeline, world
from tests.manuscripts.judges.consistency.harbour import BIBLE, LIGHTHOUSE, case


def rules(earlier, text, **options):
    checked = case(text, after=[earlier], **options)
    return [it.rule for area in (character, world, timeline, phase) for it in area.check(checked) or []]


@pytest.mark.parametrize(
    ("earlier", "text", "rule"),
    [
        ("書庫は館のいちばん上の階にある。", "奈緒は地下にある書庫へ急いだ。", "setting-changed"),
        ("高台に建つ診療所へ通った。", "診療所は坂の下にあった。", "setting-changed"),
        ("水車小屋は川の上流にある。", "河口の水車小屋に着いた。", "setting-changed"),
        ("汐見町は坂が多い。", "平坦な汐見町を歩いた。", "setting-changed"),
        ("小柄なクラリスが手を振った。", "クラリスは背が高い。", "trait-changed"),
        ("修平は不器用だった。", "手先の器用な修平が直した。", "trait-changed"),
        ("奈緒は渡し船に乗った。", "奈緒は渡し船に乗ったことがなかった。", "experience-conflict"),
        ("修平は煙草を吸った。", "修平は煙草を一度も口にしたことがない。", "experience-conflict"),
        ("奈緒は珈琲を飲んだことがない。", "奈緒はいつものように珈琲を飲んだ。", "experience-conflict"),
        ("この島には犬も猫も、鼠一匹いなかった。", "野良猫が塀を歩いていた。", "said-not-to-exist"),
        ("汐見町には鳥がいない。", "雀が軒で鳴いていた。", "said-not-to-exist"),
        ("十年前、桟橋が嵐で流された。", "三年前に崩れた桟橋を眺めた。", "event-moved"),
        ("父は八年前に沖へ出て、それきり帰らなかった。", "三年前に父を亡くした。", "event-moved"),
        ("工房は町の高台にある。", "奈緒は谷底にある工房で働いた。", "setting-changed"),
        ("修平の両手は包帯に巻かれていた。", "修平は右手で綱を引いた。", "injured-limb"),
        ("修平は足首を捻挫した。", "修平は浜を走った。", "injured-limb"),
    ],
)
def test_a_contradiction_is_found(earlier, text, rule):
    assert rules(earlier, text) == [rule]


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        ("書庫は館のいちばん上の階にある。", "最上階の書庫へ急いだ。"),
        ("書庫は館のいちばん上の階にある。", "地下に移った書庫へ急いだ。"),
        ("坂の上の家を訪ねた。", "坂の下の家を訪ねた。"),
        ("小柄なクラリスが手を振った。", "背の高いクラリスの兄が来た。"),
        ("小柄なクラリスが手を振った。", "クラリスは背が高くなった。"),
        ("小柄なクラリスが手を振った。", "クラリスは背の高い男を見た。"),
        ("奈緒は渡し船に乗ったことがなかった。", "奈緒は渡し船に乗った。"),
        ("奈緒は渡し船に乗った。", "修平は渡し船に乗ったことがなかった。"),
        ("奈緒は船に乗った。", "奈緒はこんな船に乗ったことがなかった。"),
        ("奈緒は船に乗った。", "奈緒はひとりで船に乗ったことがなかった。"),
        ("この島には犬も猫もいなかった。", "海猫が鳴いていた。"),
        ("店には客がいなかった。", "店に客が入ってきた。"),
        ("十年前、桟橋が嵐で流された。", "三年前に建てた桟橋を眺めた。"),
        ("椅子の脚が折れていた。修平は笑った。", "修平は浜を走った。"),
        ("修平は腕を骨折した。", "修平は左手で綱を引いた。"),
        ("修平は足首を捻挫した。", "修平は浜を走る犬を眺めた。"),
    ],
)
def test_what_can_both_be_true_passes(earlier, text):
    assert rules(earlier, text) == []


@pytest.mark.parametrize(("number", "found"), [(3, []), (5, ["standing-denied"])])
def test_a_standing_is_not_denied_once_it_is_held(number, found):
    assert rules("朝だった。", "奈緒はまだ灯台守の資格を持っていなかった。", number=number) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("風が吹いた。暦は十一月に入っていた。", ["wrong-date"]),
        ("風が吹いた。暦は六月に入っていた。", []),
        ("季節はもう冬だった。", ["out-of-season"]),
        ("締め切りは十一月に入ってからだ。", []),
    ],
)
def test_the_month_and_the_season_follow_the_date(text, found):
    assert rules("朝だった。", text, date="2024-06-10") == found


def test_a_crowd_is_not_taken_for_the_speaker_of_an_untagged_line():
    assert rules("朝だった。", "三百人が港に集まった。\nクラリスが柵にもたれていた。\n「おれも行く」") == [
        "stray-first-person"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "「修平です。俺、漁師をしてます」\n会釈を返しながら、クラリスは帳面を閉じた。",
        "修平が来た。\n「俺がやる」\n言い訳を考えながら、クラリスは窓の外の海を眺めた。",
    ],
)
def test_narration_that_only_follows_a_line_is_no_tag(text):
    assert rules("朝だった。", text) == []


@pytest.mark.parametrize(("gap", "found"), [("", []), ("\n", ["stray-first-person"])])
def test_someone_out_of_view_does_not_speak_a_line_that_another_leads_up_to(gap, found):
    text = "修平が手を振った。" + "道は続いた。" * 8 + gap + "クラリスは足を止めた。\n「俺が先に行く」"
    assert rules("朝だった。", text) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("灯台が崩れてから逝った源蔵を思った。", ["events-out-of-order"]),
        ("源蔵が逝ってから灯台が崩れた。", []),
    ],
)
def test_phases_give_the_order_of_a_death_and_a_downfall(text, found):
    ruin = replace(LIGHTHOUSE, phases=(Phase(name="跡", episodes=Episodes(5), state="destroyed"),))
    earlier = ["朝だった。", "昼だった。", "源蔵は目を閉じた。", "夜だった。"]
    checked = case(text, after=earlier, bible=replace(BIBLE, settings=(ruin,)))
    assert [it.rule for it in timeline.check(checked)] == found
