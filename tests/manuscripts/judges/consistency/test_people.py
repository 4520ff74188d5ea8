"""Traits, kin and pronouns whose owner the prose leaves to be guessed."""

from dataclasses import replace

import pytest

from manuscripts.bible.entries import Character
from manuscripts.judges.checks.character import check
from tests.manuscripts.judges.consistency.harbour import (
    BIBLE,
    CLARA,
    GENZO,
    NAO,
    SHUHEI,
    TOLD_BY_NAO,
    flagged,
)

VETERAN = replace(GENZO, facts={**GENZO.facts, "年齢": "70", "義足": "左脚", "前職": "郵便局員"})
WITH_A_VETERAN = replace(BIBLE, characters=(NAO, SHUHEI, VETERAN, CLARA))


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        ("源蔵は網を繕っていた。六十四になるが、指はよく動く。", True),
        ("源蔵は網を繕っていた。七十になるが、指はよく動く。", False),
        ("源蔵は犬を連れていた。十三になるが、よく走る。", False),
        ("源蔵は客を迎えた。六十歳の男で、よく笑った。", False),
        ("源蔵は数えた。全部で六十になった。", False),
        ("源蔵は貝を数えた。昨日の分を足すと、六十になった。", False),
        ("源蔵は血圧を測った。九十になっていた。", False),
        ("戸を開けたのは源蔵だった。六十二歳。背は低い。", True),
        ("源蔵は、七十五という歳を感じさせない。", True),
        ("三十歳の源蔵が建てた小屋だ。", False),
        ("「わしは二十であの船に乗った」と源蔵が言った。", False),
        ("源蔵は右の義足を鳴らした。", True),
        ("源蔵が来た。木の右脚が床を打った。", True),
        ("源蔵は左の義足を鳴らした。", False),
        ("源蔵は老人の右の義足を見た。", False),
        ("元教師の源蔵が笑った。", True),
        ("看護師をしていた源蔵が笑った。", True),
        ("元局員の源蔵が笑った。", False),
        ("源蔵は元教師の妻と暮らしている。", False),
        ("源蔵は地元漁師の顔役だ。", False),
        ("奈緒は函館で生まれ、東京で育った。", False),
        ("奈緒は函館の漁師町の生まれだ。", False),
        ("生まれ故郷の熊本を離れて三年、奈緒にも友ができた。", True),
        ("クラリスは机にいた。奈緒が入っていくと、金の髪をかき上げた。", False),
        ("修平は黒々とした髪の頭を下げた。", True),
        ("修平は奈緒を見た。紫の瞳の奥が揺れた。", True),
        ("奈緒は猫を呼んだ。金色の目が光った。", False),
        ("修平は写真を見た。紫の瞳の奥が揺れた。", False),
    ],
)
def test_a_trait_is_pinned_on_someone_only_with_evidence(text, is_wrong):
    assert bool(flagged(check, text, bible=WITH_A_VETERAN)) is is_wrong


def test_a_family_name_may_mean_a_relative():
    cast = (replace(SHUHEI, aliases=("早瀬",)), Character(name="早瀬 剛", facts={"職業": "医師"}))
    bible = replace(BIBLE, characters=cast)
    assert not flagged(check, "医師の早瀬が来た。", bible=bible)
    assert flagged(check, "教師の早瀬が来た。", bible=bible)


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        ("奈緒が転んだ。源蔵は姪を抱き起こした。", True),
        ("奈緒が転んだ。源蔵は孫を抱き起こした。", False),
        ("奈緒が転んだ。源蔵は隣人の姪を抱き起こした。", False),
        ("源蔵には姪がいる。奈緒はその姪と遊んだ。", False),
        ("奈緒は笑った。源蔵は甥の結婚式に出かけた。", False),
        ("奈緒が笑った。修平には姉もいる。", False),
        ("奈緒が笑った。修平は姉がほしかった。", False),
        ("修平が笑った。奈緒は、弟を持つ友達がうらやましい。", False),
        ("修平が笑った。奈緒は少年を見た。弟を連れている。", False),
        ("修平と奈緒は店に入った。\n「お姉さんの分もどうぞ」", False),
        ("修平と奈緒は店に入った。\n「うちの弟が世話になったね」", False),
        ("修平と奈緒は店に入った。\n「弟が熱を出してね」\n店主が言った。", False),
    ],
)
def test_a_lone_word_for_kin_is_held_against_the_kin_who_is_there(text, is_wrong):
    assert bool(flagged(check, text)) is is_wrong


def test_kin_are_those_of_the_sentence_sooner_than_the_narrators():
    cast = (NAO, SHUHEI, GENZO, replace(CLARA, narrator=True))
    assert flagged(check, "源蔵は娘の奈緒を呼んだ。", bible=replace(BIBLE, characters=cast))


@pytest.mark.parametrize(
    "text",
    [
        "奈緒は戸を開けた。\n「はじめまして。俺は修平。漁師だ」",
        "「あの人は出ていきました。僕は海を見てくる、と」と奈緒は言った。",
        "クラリスが来た。\n「あたしは平気」\n奈緒は手紙を畳んで返した。",
        "「ボク、お名前は？」と奈緒は訊いた。",
        "「俺についてこい、みたいな人は苦手」と奈緒は言った。",
        "「わしに任せろ」と奈緒は源蔵を真似て言った。",
        "奈緒は受話器を取った。\n「もしもし、僕です」",
        "奈緒は戸を叩いた。\n「あたいに用かい」\n中から声がした。",
        "修平が座った。奈緒は、うん、とだけ言った。\n「俺、行くよ」",
    ],
)
def test_a_pronoun_is_not_pinned_on_a_bystander(text):
    assert not flagged(check, text)


def test_a_letter_may_be_copied_into_the_narration():
    assert not flagged(check, "わしの船を頼む。遺書はそう結ばれていた。", bible=TOLD_BY_NAO)


def test_a_lone_spelling_is_not_that_of_someone_who_spells_it_otherwise():
    scene = "修平とクラリスは浜に出た。\n「{}」\n波が寄せた。\n「おれも行く」"
    assert flagged(check, scene.format("俺が行く"))
    assert not flagged(check, scene.format("行くぞ"))
