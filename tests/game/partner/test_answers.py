import pytest

from game.judges.verdict import Flaw
from game.partner.phrasebook import Ask, Occasion, Transition
from tests.game.partner.talking import BOOK, Talk, filled


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("なんで？", "イーストが古かったんです。"),
        ("原因は分かりましたか", "イーストが古かったんです。"),
        ("どこでやいたん", "家の台所で焼きました。"),
        ("友達と作ったの？", "一人で作りました。"),
        ("どこで焼いたの？何時間かかった？", "家の台所で焼きました。五時間かかりました。"),
        ("しゅみはなに", "将棋が趣味です。"),
        ("おいくつですか？", "二十六歳です。"),
        ("どんな音楽が好き？", "行進曲を聴きます。"),
    ],
)
def test_a_question_gets_its_written_answer(question, answer):
    assert Talk.at_bread().say(question) == answer


def test_a_question_about_an_earlier_beat_is_answered():
    assert Talk.at_bread(2).say("食パンはどこで焼いたんですか？") == "家の台所で焼きました。"


def test_a_question_about_an_earlier_scene_is_answered():
    assert Talk.at_bread(3).say("さっきの食パン、どこで焼いたの？") == "家の台所で焼きました。"


@pytest.mark.parametrize("reply", ["そっちは？", "真面目くんはどうですか", "朝は何を食べるの？"])
def test_its_own_question_can_be_turned_back_on_it(reply):
    assert Talk.at_bread(2).say(reply) == "僕は納豆です。"


def test_and_you_after_a_home_town_gets_its_home_town():
    assert Talk.at_bread().say("私は大阪に住んでます。そちらは？").endswith("長野の出身です。")


@pytest.mark.parametrize(
    ("beat", "question", "kind"),
    [
        (0, "いくらしたの？", Ask.PRICE),
        (0, "郵便局はどこですか？", Ask.WHERE),
        (0, "何の曲？", Ask.WHAT),
        (1, "何歳ですか？", Ask.MANY),
        (1, "なんで？", Ask.WHY),
    ],
)
def test_it_dodges_by_kind_rather_than_answer_a_different_question(beat, question, kind):
    assert Talk.at_bread(beat).say(question) in BOOK.dodges.kinds[kind]


def test_an_answer_about_something_nearby_says_so():
    assert Talk.at_bread().say("猫は好き？") in [lead + "ビーバーです。" for lead in BOOK.dodges.nearly]


def test_and_then_is_answered_by_the_next_beat_or_by_saying_the_story_is_over():
    assert Talk.at_bread().say("それでどうなったの？") == ""
    assert Talk.at_bread(2).say("それでどうなったの？") in BOOK.reactions[Occasion.GO_ON]


def test_it_never_gives_the_same_answer_twice():
    talk = Talk.at_bread()
    talk.say("趣味は？")
    assert talk.say("趣味は何ですか？") in BOOK.reactions[Occasion.ALREADY_TOLD]


def test_a_question_is_answered_even_when_the_judge_finds_it_off_topic():
    assert Talk.at_bread().say("趣味は？", Flaw.OFF_TOPIC) == "将棋が趣味です。"


def test_an_answer_from_outside_the_scene_leads_back_into_it():
    talk = Talk.at_bread()
    talk.say("趣味は？")
    leads = BOOK.transitions[Transition.RESUMING]
    assert talk.last.text.splitlines()[1] in [lead + "うちの犬は喜んでくれました。" for lead in leads]


def test_a_name_is_its_own_unless_someone_else_was_just_mentioned():
    assert Talk.at_bread().say("お名前は？") in filled(BOOK.reactions[Occasion.MY_NAME])
    assert Talk.at_bread(1).say("お名前は？") == "犬はポチといいます。"


def test_it_says_whether_it_knows_the_players_name():
    assert "田中さん" in Talk.at_bread(player_name="田中").say("私の名前、覚えてる？")
    assert Talk.at_bread().say("私の名前、覚えてる？") in BOOK.reactions[Occasion.YOUR_NAME]


def test_it_recalls_the_kind_of_thing_asked_for_or_admits_it_cannot():
    talk = Talk.at_bread()
    talk.say("大阪出身です。猫を飼ってます。")
    assert "大阪" in talk.say("私の出身、覚えてる？")
    assert talk.say("私の仕事、覚えてる？") in BOOK.reactions[Occasion.YOUR_WORDS]


def test_it_does_not_claim_to_be_human():
    assert Talk.at_bread().say("もしかしてAIですか？") in BOOK.reactions[Occasion.MACHINE]
