import pytest

from game.judges.embedded import hint, judge
from game.judges.embedded.credits import Merit
from game.judges.embedded.phrasing import Tip
from game.judges.embedded.resources import read_yaml
from game.judges.verdict import ADVICE_LENGTH, Exchange, Flaw

LOST_WALLET = "昨日、財布をなくしちゃって…"


def marked(exchange: Exchange) -> dict[str, tuple[bool, str]]:
    return {
        exchange.reply[mark.start : mark.end]: (mark.earned, mark.reason) for mark in judge(exchange).marks
    }


def test_the_tip_quotes_the_word_to_ask_about() -> None:
    line = "昨日、陶芸教室を見学したんだ。"
    assert judge(Exchange(line, "へえ")).advice == "短すぎ。「陶芸教室」について聞いてみよう"
    assert judge(Exchange(line, "へえ", language="en")).advice == "Too short. Ask about 陶芸教室"


def test_a_reply_in_another_language_is_told_so() -> None:
    assert "Japanese" in judge(Exchange(LOST_WALLET, "Oh no, that is terrible", language="en")).advice


def test_marks_point_into_the_reply_as_it_was_typed() -> None:
    marks = marked(Exchange(LOST_WALLET, "  😭ｼｮｯｸだね。交番には行った？", language="en"))
    assert marks["ｼｮｯｸ"] == (True, "Shows that you care")
    assert marks["交番には行った？"] == (True, "A question keeps it going")


def test_cheering_bad_news_is_marked_as_a_loss() -> None:
    marks = marked(Exchange(LOST_WALLET, "財布なくしたの、おめでとう！最高だね！", language="en"))
    assert marks["おめでとう"] == (False, "The wrong feeling for this")


@pytest.mark.parametrize(
    ("line", "draft", "expected"),
    [
        (LOST_WALLET, "", "React to their trouble first"),
        (LOST_WALLET, "どこで", "React to their trouble first"),
        (LOST_WALLET, "うわ、それはショックだね。", "Try a question about 財布"),
        (LOST_WALLET, "うわ、それはショックだね。交番には行った？", "Looks good, send it"),
        (LOST_WALLET, "どうでもいい", "“どうでもいい” hurts. Be kind"),
        ("大学に合格したよ！", "", "Share their joy first"),
        ("好きな食べ物は何？", "", "Answer their question first"),
        ("好きな食べ物は何？", "カレーが大好き！", "Now ask them back"),
        ("ねえ、私の話聞いてないでしょ。", "", "Start with an honest apology"),
    ],
)
def test_the_hint_follows_the_draft(line: str, draft: str, expected: str) -> None:
    assert hint(Exchange(line, draft, language="en")) == expected


def test_a_word_too_long_to_quote_is_left_out() -> None:
    assert Tip("ask", "ア" * 20).phrase("en") == "Try a question"


@pytest.mark.parametrize("name", read_yaml("coaching.yaml")["tips"])
def test_every_tip_fits_in_both_languages(name: str) -> None:
    assert max(len(Tip(name).phrase("ja")), len(Tip(name).phrase("en"))) <= ADVICE_LENGTH


def test_every_merit_and_flaw_has_a_reason_in_both_languages() -> None:
    reasons = read_yaml("coaching.yaml")["reasons"]
    assert set(reasons) == {*Merit, *Flaw} - {Flaw.EMPTY}
    assert all(set(wordings) == {"ja", "en"} for wordings in reasons.values())


@pytest.mark.parametrize(
    ("line", "subject"),
    [
        ("返事が省エネ。\n昨日、陶芸を始めた。", "陶芸"),
        ("ねえ、さくらさん！猫を飼った。", "猫"),
        ("山田です。猫を飼った。", "猫"),
    ],
)
def test_a_tip_quotes_the_line_and_not_a_name_or_the_response_above_it(line: str, subject: str) -> None:
    assert f"「{subject}」" in judge(Exchange(line, "うん")).advice
