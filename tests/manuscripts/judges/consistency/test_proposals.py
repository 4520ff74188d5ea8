from manuscripts.bible.entries import Bible, Character
from manuscripts.judges.proposals import Proposal, propose
from tests.manuscripts.judges.consistency.harbour import episode

TEXTS = (
    "雨だった。",
    "佐藤美咲は傘を閉じた。美咲の黒い髪は濡れていた。\n「あたしが行く」と美咲は言った。",
    "十七歳の美咲は笑った。\n「あたしに任せて」と美咲は言った。",
)


def proposed(*texts, characters=()):
    episodes = (episode(text, number) for number, text in enumerate(texts, 1))
    return propose(episodes, Bible(characters=characters))


def test_a_newcomer_is_proposed_with_their_aliases_facts_and_pronoun():
    assert proposed(*TEXTS) == [
        Proposal(
            name="佐藤美咲",
            aliases=("美咲",),
            facts={"髪": "黒", "年齢": "17"},
            first_person=("あたし",),
            mentions=5,
            first_episode=2,
            quote="佐藤美咲は傘を閉じた。",
        )
    ]


def test_only_what_the_bible_lacks_is_proposed():
    known = Character(name="佐藤美咲", first_person=("私",), facts={"髪色": "茶"})
    (proposal,) = proposed(*TEXTS, characters=(known,))
    assert (proposal.aliases, proposal.facts, proposal.first_person) == (("美咲",), {"年齢": "17"}, ())


def test_a_complete_entry_gets_no_proposal():
    known = Character(name="佐藤 美咲", first_person=("あたし",), facts={"髪": "黒", "年齢": "17"})
    assert proposed(*TEXTS, characters=(known,)) == []


def test_an_invented_name_is_known_by_what_it_does():
    text = "ゾルフィは笑った。ゾルフィが言った。ゾルフィはエンジンを見た。エンジンが回る。エンジンの音だ。"
    assert [it.name for it in proposed(text)] == ["ゾルフィ"]


def test_trades_and_passers_by_are_left_out():
    assert proposed("大工さんが来た。大工さんは笑った。大工さんが帰った。田中は頷いた。") == []
