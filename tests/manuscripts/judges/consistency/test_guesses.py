"""Where the prose does not say who speaks, or whose a feature is."""

import pytest

from manuscripts.judges.checks import phase
from manuscripts.judges.checks.character import check
from manuscripts.judges.findings import Severity
from tests.manuscripts.judges.consistency.harbour import TOLD_BY_NAO, case, flagged


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("修平と奈緒は浜にいた。波が寄せた。\n「寒いね」\n「うん」\n「おいらは平気だよ」", ["おいらは"]),
        ("奈緒は戸を開けた。修平がいた。\n「クラリス、手伝って」\n「わたしは嫌よ」", ["わたしは"]),
        ("奈緒は戸を開けた。修平がいた。\n「兄さん、手伝って」\n「俺は嫌だ」", []),
        ("奈緒が座ると、隣の老人が顔を上げた。\n「おいらは平気だよ」", []),
        ("修平が網を置いた。\n「俺は行く」\nやめておけ、と親方は言った。", []),
        ("「おいらが漕ぐ」\n源蔵の甥は、胸を張って言った。", []),
        ("修平は手紙を読み上げた。\n「元気か。わしは達者だ」", []),
        ("修平は笑った。\n「親方が言ってたよ。わしはまだ若い、だとさ」", []),
        ("修平は湯呑みを置いた。\n「わしは寝る」\n奈緒はうなずいた。親方は奥へ消えた。", []),
    ],
)
def test_a_pronoun_passes_if_anyone_there_might_say_it(text, words):
    assert flagged(check, text) == words


def test_a_pronoun_with_no_sure_speaker_is_a_warning_that_says_so():
    (finding,) = check(case("修平は網を置いた。\n「おいらは反対だ」"))
    assert (finding.rule, finding.severity) == ("stray-first-person", Severity.WARNING)
    assert finding.reference.quote == "first_person: 俺"


@pytest.mark.parametrize(
    "text", ["俺が持つから、と修平は箱を担いだ。", "泣くな、わしがいる。あの声が耳に残っていた。"]
)
def test_the_narrator_may_quote_without_brackets(text):
    assert flagged(check, text, bible=TOLD_BY_NAO) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("クラリスは黙っていた。\n「どうしたの」\n紫の瞳は、奈緒から離れなかった。", ["紫の瞳"]),
        ("クラリスは黙っていた。\n「どうしたの」\n緑の瞳は、奈緒から離れなかった。", []),
        ("クラリスの前に、少年が立った。\n「どうしたの」\n紫の瞳は、奈緒から離れなかった。", []),
        ("クラリスは黙っていた。紫の瞳の人形が棚にあった。", []),
        ("奈緒は修平を待った。\n「いくつになった？」\n「俺はもう三十だよ」", ["三十"]),
        ("「奈緒、いくつ？」\n「十九です」", ["十九"]),
        ("「奈緒、いくつ？」\n「十七です」", []),
        ("奈緒は能登の漁村で生まれ育った。", ["能登の漁村で生まれ"]),
        ("「奈緒さんは、どちらの」\n「秋田の生まれです」", ["秋田の生まれ"]),
        ("奈緒は首を振った。\n「無理です。わたし、まだ十五です」", ["十五"]),
        ("奈緒は秋田生まれの少女だった。", ["秋田生まれ"]),
    ],
)
def test_a_trait_that_suits_nobody_there_is_a_slip(text, words):
    assert flagged(check, text) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("奈緒が来た。修平は姉の前に皿を置いた。", ["姉の前"]),
        ("奈緒が来た。修平は妹の前に皿を置いた。", []),
        ("奈緒が来た。修平はクラリスの姉に会った。", []),
        ("奈緒が来た。修平には姉のようだった。", []),
        ("奈緒は漁師の弟、修平を呼んだ。", ["弟、修平"]),
        ("奈緒は電話を取った。\n「弟の修平は留守です」", ["弟の修平"]),
    ],
)
def test_elder_and_younger_are_kept_apart(text, words):
    assert flagged(check, text) == words


def test_a_bare_title_is_the_one_person_who_bears_it():
    assert flagged(check, "クラリス先輩が来た。雨だった。先輩の赤い髪が濡れていた。") == ["赤い髪"]


@pytest.mark.parametrize(
    "text", ["金髪だったころの修平は無口だった。", "修平の手帳は、カバンから出てきたものだった。"]
)
def test_a_past_look_and_a_thing_s_source_are_no_traits(text):
    assert flagged(check, text) == []


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("奈緒は車に乗った。港まで運転した。", Severity.WARNING),
        ("奈緒は首を振った。\n「頼むよ」\nしかたなく、港まで運転した。", Severity.INFO),
    ],
)
def test_a_deed_whose_doer_is_a_far_guess_is_only_a_note(text, severity):
    assert [it.severity for it in phase.check(case(text))] == [severity]
