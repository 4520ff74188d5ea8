from dataclasses import replace

import pytest

from manuscripts.bible.entries import Bible, Character
from manuscripts.judges.checks.character import check
from manuscripts.judges.findings import Reference, Severity
from tests.manuscripts.judges.consistency.harbour import BIBLE, TOLD_BY_NAO, case, episode, flagged


def test_with_no_characters_and_no_earlier_episode_there_is_nothing_to_check():
    assert check(case("奈緒の赤い瞳が光った。", bible=Bible())) is None


def test_a_contradiction_cites_the_bibles_entry():
    (finding,) = check(case("奈緒の赤い瞳が光った。"))
    assert (finding.rule, finding.severity) == ("fact-conflict", Severity.ERROR)
    assert finding.reference == Reference(quote="瞳: 青", path="characters/奈緒.md")
    assert "青" in finding.message.ja
    assert "青" in finding.message.en


def test_a_guessed_owner_makes_only_a_warning():
    (finding,) = check(case("奈緒は顔を上げた。赤い瞳が光った。"))
    assert finding.severity is Severity.WARNING


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("奈緒は翡翠色の瞳を細めた。", "翡翠色の瞳"),
        ("奈緒の大きな黒い瞳が揺れた。", "黒い瞳"),
        ("奈緒の瞳は深い緑だった。", "瞳は深い緑だ"),
        ("親方の碧眼がこちらを向いた。", "碧眼"),
        ("金髪の修平が網を引いた。", "金髪"),
        ("修平は金色に染めた髪をかき上げた。", "金色に染めた髪"),
        ("赤い髪をしたクラリスが来た。", "赤い髪"),
        ("クラリスが振り向いた。彼女の黒髪が揺れた。", "黒髪"),
        ("クラリスの紫の瞳は笑っていなかった。", "紫の瞳"),
        ("クラリスは、灰色がかった目で海を見ていた。", "灰色がかった目"),
        ("奈緒は修平の青い目を覗いた。", "青い目"),
        ("奈緒は緑がかった瞳を伏せた。", "緑がかった瞳"),
        ("修平の、短く切りそろえた金髪が光った。", "金髪"),
        ("二十の奈緒は世間を知らない。", "二十"),
        ("奈緒は去年二十歳になったのを思い出した。", "二十歳"),
        ("十五歳の奈緒には重すぎた。", "十五歳"),
        ("修平は今年で３０歳になる。", "３０歳"),
        ("「俺はもう二十八だぞ」と修平は言った。", "二十八"),
        ("奈緒は笑った。\n「わたし、十九歳ですから」", "十九歳"),
        ("三十二になる修平は独り身だった。", "三十二"),
        ("右利きの奈緒は鋏を持ち替えた。", "右利き"),
        ("奈緒は利き手の右手でペンを握った。", "利き手の右手"),
        ("奈緒は利き腕である右腕をさすった。", "利き腕である右腕"),
        ("奈緒は長崎の出身だ。", "長崎の出身"),
        ("仙台生まれの奈緒は寒さに強い。", "仙台生まれ"),
        ("奈緒は故郷の金沢を思った。", "故郷の金沢"),
        ("奈緒は神戸で生まれ育った。", "神戸で生まれ"),
        ("教師の修平が口を挟んだ。", "教師"),
        ("クラリス大尉が敬礼した。", "大尉"),
        ("テニス部の奈緒は日に焼けていた。", "テニス部"),
        ("奈緒は三年生だ。", "三年生"),
        ("奈緒の血液型はO型だ。", "O型"),
        ("奈緒の身長は百七十センチある。", "身長は百七十センチ"),
        ("奈緒の誕生日は九月十日だ。", "誕生日は九月"),
        ("奈緒のバイオリンが鳴った。", "バイオリン"),
        ("修平は右頬の傷を掻いた。", "右頬の傷"),
        ("修平の赤い軽トラが止まった。", "赤い軽トラ"),
        ("奈緒はトマトをうまそうに頬張った。", "トマトをうまそうに頬張"),
    ],
)
def test_a_fact_is_recognised_however_it_is_put(text, words):
    bible = replace(BIBLE, characters=tuple(replace(it, phases=()) for it in BIBLE.characters))
    assert flagged(check, text, bible=bible) == [words]


@pytest.mark.parametrize(
    "text",
    [
        "奈緒の紺碧の瞳が光った。",
        "親方の銀髪が揺れた。",
        "奈緒は泣き腫らした赤い目をこすった。",
        "奈緒の目は赤かった。",
        "奈緒は白い目で見られた。",
        "奈緒の瞳は緑ではなかった。",
        "もし奈緒が緑の瞳だったら、母に似ていただろう。",
        "奈緒は猫の金色の目を見た。",
        "奈緒は緑の瞳を見つめ返した。",
        "奈緒は黒い瞳の男とすれ違った。",
        "奈緒はクラリスに駆け寄った。緑の瞳が笑っていた。",
        "修平は金髪のかつらをかぶった。",
        "奈緒は十歳のとき、海に落ちた。",
        "六歳の奈緒は、その背中を追いかけていた。",
        "修平は奈緒より七歳上だ。",
        "奈緒は来年十八歳になる。",
        "奈緒の母は四十五歳だ。",
        "奈緒は二十歳に見えた。",
        "奈緒は右手で傘を持った。",
        "奈緒は右利き用の鋏に手を焼いた。",
        "奈緒は北海道の出身だ。",
        "奈緒は四月生まれだ。",
        "修平は教師になりたかった。",
        "元教師の修平が笑った。",
        "奈緒は修平のギターを借りた。",
        "奈緒はトマトを食べなかった。",
        "修平はトマトを頬張った。",
        "奈緒は写真を見た。赤い髪が目立った。",
        "奈緒は振り返った。金髪が一本、床に落ちていた。",
        "奈緒は傷口を見た。\n「右利きですね」",
        "初めて会ったとき、修平は十九歳だった。",
    ],
)
def test_what_is_anothers_or_past_or_not_so_passes(text):
    assert flagged(check, text) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("奈緒の弟の修平が帰ってきた。", ["弟の修平"]),
        ("修平は奈緒の従兄だった。", ["従兄"]),
        ("修平の姉である奈緒が謝った。", ["姉である奈緒"]),
        ("奈緒は父の源蔵を呼んだ。", ["父の源蔵"]),
        ("奈緒は一人っ子だ。", ["一人っ子"]),
        ("「弟の修平です」と奈緒が言った。", ["弟の修平"]),
        ("修平の妹の奈緒が謝った。", []),
        ("孫の奈緒が来た。", []),
        ("修平は奈緒の父のようだった。", []),
        ("クラリスの弟の友人が来た。", []),
    ],
)
def test_relations_are_read_in_both_directions(text, words):
    assert flagged(check, text) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("「僕が行く」と修平は言った。", ["僕が"]),
        ("「あたしが行く」\n奈緒はそう言って、クラリスを見た。", ["あたしが"]),
        ("修平は網を置いた。\n「僕は反対だ」", ["僕は"]),
        ("クラリスが笑った。\n「修平、俺に任せなよ」", ["俺に"]),
        ("「行くのか」と修平が訊いた。\n「うん」\n「なら僕も行く」", ["僕も"]),
        ("「オレが行く」と修平は言った。", []),
        ("奈緒は修平を見た。\n「俺が行くよ」", []),
        ("奈緒は首を振った。\n「親方は『わしに任せろ』って」", []),
        ("「俺がやる、って兄さんが言ってた」と奈緒は言った。", []),
        ("奈緒は顔を上げた。\n「僕、迷子なんです」\n少年が立っていた。", []),
        ("「俺は知ってたよ」\nその声が割れたので、奈緒は目を開けた。修平が泣いていた。", []),
        ("「うちは現金だけだ」と修平は言った。", []),
        ("「私語は慎め」と修平は言った。", []),
    ],
)
def test_speakers_keep_to_their_pronouns(text, words):
    assert flagged(check, text) == words


def test_the_narrator_is_the_i_of_the_narration():
    text = "わたしは坂を上った。僕は息を切らした。わたしの黒い瞳が窓に映った。弟の修平が待っていた。"
    assert flagged(check, text, bible=TOLD_BY_NAO) == ["僕は", "黒い瞳", "弟の修平"]


def test_a_scene_may_have_another_narrator():
    assert flagged(check, "俺は船を出した。俺は網を打った。俺は待った。", bible=TOLD_BY_NAO) == []


@pytest.mark.parametrize(
    ("text", "right"),
    [("クラリサが笑った。", "クラリス"), ("クリラスが笑った。", "クラリス"), ("菜緒は笑った。", "奈緒")],
)
def test_a_misspelt_name_comes_with_its_correction(text, right):
    (finding,) = check(case(text))
    assert (finding.rule, finding.replacement) == ("misspelt-name", right)


@pytest.mark.parametrize(
    "text",
    [
        "クラスが騒いだ。",
        "「クラリスー！」",
        "公平に分けた。",
        "周作が来た。",
        "クラリサが来た。クラリサは笑い、クラリサは帰った。",
    ],
)
def test_other_words_and_other_people_are_not_misspellings(text):
    assert flagged(check, text) == []


@pytest.mark.parametrize(
    ("before", "text", "words"),
    [
        ("クラリスは二十歳だ。", "十六歳のクラリスが笑った。", "十六歳"),
        ("左利きの修平が箸を取った。", "修平は右利きだ。", "右利き"),
        ("クラリスの右目の下のほくろが動いた。", "クラリスは左目の下のほくろに触れた。", "左目の下のほくろ"),
        ("修平は泳げない。", "修平は岸まで泳いだ。", "泳いだ"),
        ("修平は下戸だった。", "修平はビールを一気に飲み干した。", "ビールを一気に飲み干し"),
        (
            "「あたし、自転車に乗れないの」とクラリスは言った。",
            "クラリスは自転車を飛ばした。",
            "自転車を飛ばし",
        ),
        ("クラリスは猫が苦手だ。", "猫の好きなクラリスが駆け寄った。", "猫の好き"),
        ("クラリスは蕎麦アレルギーだ。", "クラリスは蕎麦をすすった。", "蕎麦をすすっ"),
        ("修平はコーヒーが飲めない。", "修平は熱いコーヒーを一口飲んだ。", "コーヒーを一口飲ん"),
        ("修平は事故で嗅覚を失った。", "修平は潮の匂いを嗅いだ。", "匂いを嗅"),
        ("クラリスは海老を食べると、唇が腫れる。", "クラリスは海老フライを食べた。", "海老フライを食べ"),
        ("クラリスは一人っ子だ。", "クラリスの兄の源蔵が来た。", "兄の源蔵"),
    ],
)
def test_what_an_earlier_episode_established_holds(before, text, words):
    assert flagged(check, text, after=[before]) == [words]
    (finding,) = check(case(text, after=[before]))
    assert finding.reference.episode == 1
    assert finding.reference.quote in before


@pytest.mark.parametrize(
    "texts",
    [
        ("修平は泳げない。", "奈緒は岸まで泳いだ。"),
        ("修平は泳げない。", "修平は泳いでみたかった。"),
        ("修平は泳げない。", "修平の目が泳いだ。"),
        ("修平は泳げない。", "修平は泳げるようになった。", "修平は岸まで泳いだ。"),
        ("クラリスは二十歳だ。", "誕生日が来て、クラリスは二十一歳になった。"),
    ],
)
def test_the_story_may_move_on(texts):
    assert flagged(check, texts[-1], after=texts[:-1]) == []


def test_people_whom_no_bible_lists_are_followed_by_name():
    before = "美咲の黒い髪が揺れた。"
    assert flagged(check, "美咲の金髪が揺れた。", after=[before], bible=Bible()) == ["金髪"]
    assert (
        flagged(check, "美咲の金髪が揺れた。", after=[before, "美咲は髪を金色に染めた。"], bible=Bible())
        == []
    )


def test_people_age_with_the_dates():
    first = episode("朝だった。", date="2030-04-01")
    assert flagged(check, "奈緒は十九歳だ。", after=[first], date="2032-04-01") == []
    assert flagged(check, "奈緒は十八歳だ。", after=[first], date="2030-04-05") == ["十八歳"]


def test_a_flashback_may_show_someone_younger():
    assert flagged(check, "奈緒は十四歳だ。", flashback=True) == []


def test_an_age_is_read_from_having_just_reached_it():
    (finding,) = check(case("九つになったばかりの奈緒は、首をかしげた。"))
    assert "年齢" in finding.reference.quote


def test_a_relative_with_no_entry_of_their_own_keeps_their_relation():
    bible = Bible(characters=(Character(name="真壁 灯", aliases=("灯",), relations={"真壁 千代": "妹"}),))
    assert check(case("灯は妹の千代を呼んだ。", bible=bible)) == []
    assert [it.rule for it in check(case("灯は姉の千代を呼んだ。", bible=bible))] == ["relation-conflict"]
