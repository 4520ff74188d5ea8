import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manuscripts.bible.entries import Character
from manuscripts.judges.findings import Severity
from manuscripts.judges.leaks import find_leaks
from tests.manuscripts.leaks.support import CAST, case_of, leaks, secret

SPY = "黒川は敵国の間諜で、城の守りの配置を敵に流している"
DEAD = "悠斗は三年前の事故ですでに死んでおり、本人はそれに気づいていない"
POISON = "先代の主人を毒殺したのは番頭の宗助である"
MOTHER = "千尋は悠斗の生みの母である"
TWINS = "レオンとノアは幼いころに引き離された双子の兄弟である"
THEFT = "真琴は親友の楽譜を盗んで、自分の曲として発表した"
WELL = "井戸の水が涸れたのは、領主が上流に堰を築いて水を売っているからである"
SHOP = "店は来年の三月で閉店することが決まっている"
TOLD = "黒川こそが、隣国から送り込まれた密偵なのだった。"


@pytest.mark.parametrize(
    ("content", "source"),
    [
        (SPY, TOLD),
        (SPY, "黒川は笑った。この男が毎夜、兵の並びを隣国へ送っていることを、まだ誰も知らなかった。"),
        (DEAD, "悠斗はあの日、トラックにはねられて息を引き取っていたのだ。"),
        (POISON, "「先代に一服盛ったのは、この私ですよ」宗助はつぶやいた。"),
        (MOTHER, "悠斗を産んだのは、ほかでもない千尋だった。"),
        (MOTHER, "千尋は悠斗の寝顔を見た。腹を痛めた我が子だった。"),
        (TWINS, "ノアはレオンの実の弟だった。"),
        (THEFT, "真琴の代表作は、友の机から抜き取った譜面をそのまま写したものだったのだ。"),
        (
            WELL,
            "川上に堤をこしらえ、せき止めた水を金に換えている領主こそが、井戸を干上がらせた張本人だった。",
        ),
        (SHOP, "この店が次の春に暖簾を下ろすことを、常連たちはまだ知らない。"),
    ],
)
def test_a_secret_in_other_words_leaks(content, source):
    assert [rule for rule, _ in leaks(source, secret(content))] == ["secret-paraphrased"]


@pytest.mark.parametrize(
    "source",
    [
        "黒川は、隣国から送り込まれた密偵なのだろうか。",
        "「黒川こそが、隣国から送り込まれた密偵なの？」",
        "黒川こそが隣国の密偵なのかもしれない。",
        "黒川は隣国の密偵ではないのだ。",
        "隣国の密偵は、黒川ではなかったのだ。",
        "もし黒川こそが隣国の密偵なら、厄介なのだ。",
        "黒川はまるで隣国の密偵なのだった。",
    ],
)
def test_a_question_a_guess_or_a_denial_tells_nothing(source):
    assert leaks(source, secret(SPY)) == []


@pytest.mark.parametrize(
    ("content", "source"),
    [
        (SPY, "黒川は黙っていた。レオンこそが、隣国から送り込まれた密偵なのだった。"),
        (SPY, "黒川は敵の間者を斬り捨てた。"),
        (SPY, "黒川は城の守りの配置を確かめて回った。"),
        (DEAD, "悠斗は死んだ猫を庭に埋めた。"),
        (DEAD, "悠斗は死ぬほど腹が減っていた。"),
        (POISON, "宗助は先代を殺した者を憎んでいた。"),
        (MOTHER, "千尋は悠斗の母に電話をかけた。"),
        (MOTHER, "千尋は二児の母だった。"),
        (MOTHER, "「いい子だ」千尋は悠斗の頭をなでた。"),
        (TWINS, "レオンはノアの兄に会った。"),
        (THEFT, "真琴は親友に楽譜を盗まれた。"),
        (WELL, "領主は涸れた井戸を見て眉をひそめた。"),
        (SHOP, "店は八時に閉店する。"),
    ],
)
def test_the_same_words_about_something_else_pass(content, source):
    assert leaks(source, secret(content)) == []


def test_a_paraphrase_is_a_warning_that_quotes_its_sentence_and_cites_the_secret():
    case = case_of(f"雨が降っていた。{TOLD}鐘が鳴った。", secret(f"猫が好きだ。{SPY}"))
    [finding] = find_leaks(case)
    assert case.episode.prose.text[finding.start : finding.end] == TOLD
    assert (finding.severity, finding.reference.quote) == (Severity.WARNING, SPY)


def test_a_secret_without_a_subject_is_about_its_owner():
    assert leaks(TOLD, secret("敵国の間諜である", about="黒川"))
    assert not leaks(TOLD, secret("敵国の間諜である", about="レオン"))


def test_the_narrators_i_is_the_narrator():
    source = "僕は隣国から送り込まれた密偵なのだ。"
    assert leaks(source, secret(SPY), characters=(Character(name="黒川", narrator=True),))
    assert not leaks(source, secret(SPY), characters=CAST)


def test_a_hint_and_a_revealed_secret_pass():
    assert leaks(TOLD, secret(SPY, allowed_expressions=("隣国から送り込まれた密偵",))) == []
    assert leaks(TOLD, secret(SPY, reveal_episode=3), number=3) == []


def test_a_sentence_with_a_keyword_is_not_reported_twice():
    assert leaks(TOLD, secret(SPY, forbidden_keywords=("密偵",))) == [("forbidden-keyword", "密偵")]


@settings(deadline=None, max_examples=50)
@given(
    *[st.lists(st.sampled_from([*"はがのだ。「」\n😀(", "黒川", "こそ", "密偵", "敵国", "三"]), max_size=16)]
    * 2
)
def test_any_text_and_secret_give_places_inside_the_text(source, content):
    assert all(words for _, words in leaks("".join(source), secret("".join(content))))


def test_a_secret_about_a_thing_is_not_told_where_the_thing_is_never_mentioned():
    sender = secret("花束を贈っているのは、町を出た父である")
    assert leaks("十五の春に、父は町を出たのだ。", sender) == []


def test_wondering_asserts_nothing():
    assert leaks("黒川はなぜ、隣国から送り込まれた密偵なのだろう。", secret(SPY)) == []


@pytest.mark.parametrize(
    ("content", "told", "untold"),
    [
        (
            "宗助は店の金を盗んで博打に使っている",
            "宗助は笑った。くすねた銭を賭場へ運んでいる男だった。",
            "宗助は笑った。店の金を数えている男だった。",
        ),
        (
            "美咲は大学をすでに退学している",
            "美咲は箸を置いた。学校を辞めたことを、まだ家族に話していない。",
            "美咲は箸を置いた。皿を割ったことを、まだ家族に話していない。",
        ),
        (
            "黒川は八年前の事故で相棒を見捨てて逃げた",
            "黒川は黙った。仲間に背を向けて逃げ出した男だった。",
            "黒川は黙った。あの落盤で死んだのは、仲間の一人だった。",
        ),
    ],
)
def test_an_aside_that_makes_the_secrets_point_in_other_words_leaks(content, told, untold):
    assert [bool(leaks(it, secret(content))) for it in (told, untold)] == [True, False]
