import pytest

from game.partner.embedded.hearing import Heard, hear
from game.partner.embedded.hearing.names import address
from game.partner.phrasebook import Ask, FactKind, Occasion


def heard(reply: str, **context) -> Heard:
    return hear(reply, partner_name="真面目くん", **context)


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("どこで買ったの？", Ask.WHERE),
        ("どこでかったん", Ask.WHERE),
        ("それなんぼやったん", Ask.PRICE),
        ("大変だったね、なんでそうなったの", Ask.WHY),
        ("きっかけは何ですか", Ask.WHY),
        ("しゅみはなんですか", Ask.WHAT),
        ("何時間かかりましたか", Ask.LONG),
        ("何時に起きるの", Ask.WHEN),
        ("何人で行ったんですか。", Ask.MANY),
        ("どないして直したん？", Ask.HOW),
        ("真面目くんは？", Ask.BACK),
        ("そちらはどうですか", Ask.BACK),
        ("甘いものが好きなんですか", None),
        ("誰かと行ったの？", None),
    ],
)
def test_a_question_is_heard_with_its_kind(reply, kind):
    assert [question.kind for question in heard(reply).questions if question.insistent] == [kind]


@pytest.mark.parametrize(
    "reply",
    [
        "そうなんですか？",
        "楽しいよね？",
        "最高じゃん？",
        "カレーですかね",
        "今度一緒に行きませんか？",
        "温めてみたらどう？",
        "何を食べるか迷います",
        "どこに行っても混んでますね",
        "いつも何か食べてます",
    ],
)
def test_what_only_looks_like_a_question_needs_no_answer(reply):
    assert not any(question.insistent for question in heard(reply).questions)


@pytest.mark.parametrize(
    ("reply", "fact"),
    [
        ("最近は辛いカレーが好きです", (FactKind.LIKE, "辛いカレー")),
        ("ねこがすき", (FactKind.LIKE, "ねこ")),
        ("犬が好きで、猫は嫌い", (FactKind.LIKE, "犬")),
        ("私は大阪出身です", (FactKind.HOME, "大阪")),
        ("看護師をしています", (FactKind.WORK, "看護師")),
        ("うちは猫を2匹飼ってます", (FactKind.PET, "猫")),
        ("来週沖縄に行くんだ", (FactKind.PLAN, "沖縄")),
    ],
)
def test_what_the_player_says_of_themselves_is_a_fact(reply, fact):
    assert heard(reply).facts == (fact,)


@pytest.mark.parametrize(
    "reply",
    [
        "カレーは好きじゃない",
        "カレーが好きでした",
        "母は猫が好きです",
        "将棋が好きなんですね",
        "将棋が好きなんだ",
        "カレーが好きなの？",
        "犬は飼ってない",
        "大阪出身じゃないです",
        "来週病院に行く予定",
        "さっぱりした食べ物が好きです",
        "バカが好き",
    ],
)
def test_what_is_denied_past_anothers_or_unfit_to_repeat_is_no_fact(reply):
    assert heard(reply).facts == ()


def test_a_bare_place_is_a_home_town_only_when_that_was_the_question():
    assert heard("大阪です", asked="ご出身は？").facts == ((FactKind.HOME, "大阪"),)
    assert heard("大阪です", asked="どこに行きたいですか？").facts == ()


@pytest.mark.parametrize(
    ("reply", "name"),
    [
        ("田中", "田中"),
        ("はじめまして、ゆうきです！", "ゆうき"),
        ("こちらこそ、営業の佐藤と申します。", "佐藤"),
        ("高橋です。タカって呼んでください", "タカ"),
        ("しのぶです", "しのぶ"),
        ("Mikeです", "Mike"),
        ("秘密です", ""),
        ("学生です", ""),
        ("よろしくお願いします", ""),
        ("バカです", ""),
        ("どうぞどうぞ！佐藤です。", "佐藤"),
        ("ようこそ！ゆうきです", "ゆうき"),
        ("どうぞどうぞ！", ""),
    ],
)
def test_a_name_is_learnt_when_asked_for(reply, name):
    assert heard(reply, asked_for_name=True).name == name


@pytest.mark.parametrize(
    ("reply", "name"),
    [
        ("申し遅れました、田中です", "田中"),
        ("私の名前は太郎です", "太郎"),
        ("猫を飼ってます。名前はタマです", ""),
        ("友達は田中って言います", ""),
        ("私は長野です", ""),
    ],
)
def test_unasked_only_a_self_introduction_gives_a_name(reply, name):
    assert heard(reply).name == name


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("田中", "田中さん"),
        ("田中さん", "田中さん"),
        ("みっちゃん", "みっちゃん"),
        ("user_42", ""),
        ("{me}", ""),
    ],
)
def test_a_name_gets_one_honorific_and_a_handle_is_not_spoken(name, spoken):
    assert address(name, "さん") == spoken


@pytest.mark.parametrize(
    ("reply", "news"),
    [
        ("昨日財布なくしちゃって", Occasion.BAD_NEWS),
        ("実は試験に受かったんです", Occasion.GOOD_NEWS),
        ("実は祖母が亡くなって", Occasion.GRIEF),
        ("財布なくしちゃったんだね", None),
        ("私もよく寝坊します", None),
        ("私は風邪はひいてない", None),
    ],
)
def test_only_what_just_happened_to_the_player_is_news(reply, news):
    assert heard(reply).news == news
