from dataclasses import replace

import pytest

from manuscripts.bible.entries import Episodes, Phase
from manuscripts.judges.checks import character, phase
from manuscripts.judges.findings import Severity
from tests.manuscripts.judges.consistency.harbour import BIBLE, CLARA, GENZO, NAO, SHUHEI, case, flagged


def raises_an_alarm(check, text, **options):
    return any(it.severity is not Severity.INFO for it in check(case(text, **options)) or [])


def unable_to(ability):
    nao = replace(NAO, phases=(Phase(name="療養", episodes=Episodes(1), cannot=(ability,)),))
    return replace(BIBLE, characters=(nao, SHUHEI, GENZO, CLARA))


@pytest.mark.parametrize(
    ("ability", "text", "is_wrong"),
    [
        ("杖なしで歩く", "奈緒は浜まで歩いた。", True),
        ("杖なしで歩く", "奈緒は杖をついて浜まで歩いた。", False),
        ("ひとりで泳ぐ", "奈緒はひとりで沖まで泳いだ。", True),
        ("ひとりで泳ぐ", "奈緒は修平と沖まで泳いだ。", False),
        ("舟を漕ぐ", "みんなは奈緒の漕ぐ舟で島へ渡った。", True),
        ("舟を漕ぐ", "奈緒は修平の漕ぐ舟で島へ渡った。", False),
        ("パンを焼く", "奈緒が今朝焼いたパンで、修平は昼を済ませた。", True),
        ("炉に火を入れる", "奈緒は炉に薪を足して火を入れた。", True),
        ("除雪車の運転", "奈緒は除雪車をゆっくり走らせた。", True),
        ("除雪車の運転", "奈緒は除雪車に乗り、窓の外を眺めた。", False),
        ("右手を使う", "奈緒は右の指で栞をつまんだ。", True),
        ("右手を使う", "奈緒は右手を上着の下に隠していた。", False),
        ("走る", "奈緒は車まで駆けていった。", True),
        ("走る", "奈緒は車で海沿いを走った。", False),
        ("歩く", "奈緒は車椅子を降りて窓辺へ歩いた。", True),
        ("声を出す", "「ただいま」\n奈緒は小さく答えました。", True),
        ("声を出す", "「寒いか」\n奈緒はうなずいて答えた。", False),
        ("見る", "奈緒は空を見上げ、雲が流れていくのを見た。", True),
        ("見る", "奈緒は子猫の面倒を見た。", False),
    ],
)
def test_a_limit_is_read_with_its_provisos_and_in_other_words(ability, text, is_wrong):
    assert raises_an_alarm(phase.check, text, bible=unable_to(ability)) is is_wrong


def test_a_deed_that_runs_on_is_quoted_in_full():
    text = "奈緒は岬の先まで泳ぎ、岩の上で休んだ。"
    assert flagged(phase.check, text, bible=unable_to("泳ぐ")) == ["岬の先まで泳ぎ、岩の上で休んだ"]


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        ("源蔵は台所で汁を温めていた。", True),
        ("源蔵は土間で働く者を恐れた。", False),
        ("船大工だった源蔵は、仕事の合間に笛を削った。", False),
        ("源蔵は三十年、この町の網を繕ってきた。", False),
        ("源蔵がいつもどおり店を開けた。", True),
        ("奈緒は源蔵と将棋を指した。", True),
        ("奈緒は源蔵と同じ道を選んだ。", False),
        ("修平が奈緒に会釈をして通り過ぎた。", True),
        ("夢の中で笛を吹いた。目が覚めると寒かった。\n源蔵が障子を開けた。", True),
        ("以前なら断るところだ。源蔵が戸を開けた。", True),
        ("奈緒は灯台へ行き、中で弁当を食べた。", True),
        ("灯台で今朝沸かした茶を、奈緒は飲んだ。", True),
        ("今朝、灯台で働いていた男が訪ねてきた。", False),
        ("奈緒は灯台に登り、海を眺めるのが日課だった。", False),
        ("修平は今日も海の上で働いている。", False),
        ("奈緒は灯台へ行き、花を供えた。", False),
        ("灯台が今日も高くそびえ、浜に影を落としている。", True),
        ("ガラス板の上に、今はない灯台が立っている。", False),
    ],
)
def test_the_gone_and_the_ruined_take_no_part_in_a_scene(text, is_wrong):
    assert raises_an_alarm(phase.check, text, number=7) is is_wrong


@pytest.mark.parametrize(("number", "is_wrong"), [(6, False), (8, True)])
def test_someone_who_has_only_just_left_was_there_yesterday(number, is_wrong):
    assert raises_an_alarm(phase.check, "修平は昨日、荷物を運んだ。", number=number) is is_wrong


def test_what_a_hand_holds_is_no_injury_to_it():
    earlier = ["修平は右手に折れた櫂を握った。"]
    assert not raises_an_alarm(phase.check, "修平は両手で樽を持ち上げた。", after=earlier)


@pytest.mark.parametrize(
    ("earlier", "text", "is_wrong"),
    [
        ("修平は煙草を一本も吸ったことがない。", "修平は煙管をふかした。", True),
        ("修平は泳ぎがからきし駄目だ。", "修平は泳ぎが誰より得意だった。", True),
        ("修平は泳ぎがからきし駄目だ。", "修平は泳ぎが得意ではなかった。", False),
        ("修平は甘いものが苦手だ。", "甘党の修平は笑った。", True),
        ("修平は甘いものが苦手だ。", "修平は甘党ではない。", False),
        ("クラリスは蟹を食べると息が苦しくなる。", "卓にはクラリスの大好物の蟹が並んだ。", True),
        ("クラリスが修平に杯を勧めると、酒は飲めないと断られた。", "クラリスはワインを飲んだ。", False),
        ("クラリスが修平に杯を勧めると、酒は飲めないと断られた。", "修平はワインを飲んだ。", True),
        ("クラリスは母を津波に奪われた。", "クラリスは母に電話をかけた。", True),
    ],
)
def test_what_someone_cannot_do_or_has_lost_holds_later(earlier, text, is_wrong):
    assert raises_an_alarm(character.check, text, after=[earlier]) is is_wrong
