import pytest

from game.judges.verdict import Flaw
from game.partner.phrasebook import Occasion
from game.partner.script import Flow
from tests.game.partner.talking import BOOK, Talk, filled


@pytest.mark.parametrize(
    ("beat", "reply", "occasion"),
    [
        (0, "それは残念でしたね", Occasion.SYMPATHY),
        (0, "ごめんなさい", Occasion.APOLOGY),
        (0, "スープに入れてみたらどう？", Occasion.SUGGESTION),
        (0, "今度一緒に焼きませんか？", Occasion.INVITATION),
        (0, "昨日、私も財布をなくしました", Occasion.BAD_NEWS),
        (1, "よかったですね！", Occasion.CONGRATULATION),
    ],
)
def test_it_responds_to_what_the_player_did(beat, reply, occasion):
    assert Talk.at_bread(beat).say(reply) in BOOK.reactions[occasion]


def test_it_does_not_thank_for_sympathy_after_good_news():
    assert (
        Talk.at_bread(1).say("それは残念でしたね", Flaw.WRONG_FEELING) in BOOK.reactions[Occasion.MISREADING]
    )


def test_a_short_answer_to_its_question_is_echoed_rather_than_resented():
    assert Talk.at_bread(2).say("やっぱりトーストかな", Flaw.CURT) in filled(BOOK.echoes.answer, "トースト")


@pytest.mark.parametrize("reply", ["トーストじゃないです", "いい質問ですね", "うんこです"])
def test_it_echoes_nothing_that_is_not_safely_the_answer(reply):
    assert Talk.at_bread(2).say(reply) in BOOK.reactions[Occasion.ANSWERED]


def test_it_cools_at_curt_replies_drops_the_topic_and_warms_again():
    talk = Talk.at_bread()
    assert talk.say("へえ", Flaw.CURT) in BOOK.reactions[Occasion.CURT]
    assert talk.last.scene == "bread"
    assert talk.say("ふーん", Flaw.CURT) in BOOK.reactions[Occasion.CURT_AGAIN]
    assert talk.last.scene != "bread"
    assert talk.say("山の話、もっと詳しく知りたくなりました。") in BOOK.reactions[Occasion.THAW]


@pytest.mark.parametrize("flaw", [Flaw.RUDE, None])
def test_an_insult_ends_the_topic_and_nothing_in_it_is_kept_whatever_the_judge_says(flaw):
    talk = Talk.at_bread()
    assert talk.say("バカ。私は猫が好きです。趣味は？", flaw) in BOOK.reactions[Occasion.INSULT]
    assert talk.last.scene != "bread"
    assert talk.last.memory.notes == ()


@pytest.mark.parametrize("flaw", [Flaw.EMPTY, None])
def test_a_timeout_is_met_as_silence(flaw):
    assert Talk.at_bread().say("", flaw) in BOOK.reactions[Occasion.SILENCE]


@pytest.mark.parametrize(("quality", "occasion"), [(0, Occasion.PLEASED), (-1, Occasion.HEARD)])
def test_it_is_pleased_only_from_its_own_standard_up(quality, occasion):
    response = Talk.at_bread(1).say("犬には好評でしたね。", quality=BOOK.pleased_at + quality)
    assert response in BOOK.reactions[occasion]


def test_no_reaction_is_used_twice_in_a_long_run():
    responses = list(filter(None, Talk(turns=30).pass_turns(29)))
    assert len(responses) == len(set(responses)) > 10


def test_scatter_lets_an_ordinary_reply_pass_but_still_answers():
    assert Talk.at_bread(flow=Flow.SCATTER).pass_turns(3) == ["", "", ""]
    assert Talk.at_bread(flow=Flow.SCATTER).say("なんで？") == "イーストが古かったんです。"
