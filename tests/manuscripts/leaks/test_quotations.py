from tests.manuscripts.leaks.support import leaks, secret

NOTE = "西の塔の階段は十三段目だけが外れ、その下から港まで細い道が続く"


def quoted(source, content=NOTE, **fields):
    return [words for rule, words in leaks(source, secret(content, **fields)) if rule == "secret-quoted"]


def test_twenty_characters_are_a_quotation_and_nineteen_are_not():
    assert quoted(f"聞けば{NOTE[:20]}だという。") == [NOTE[:20]]
    assert quoted(f"聞けば{NOTE[:19]}だという。") == []


def test_a_quotation_is_reported_whole_and_once():
    assert leaks(f"雨だった。{NOTE}。", secret(NOTE)) == [("secret-quoted", NOTE)]


def test_punctuation_kana_and_ruby_do_not_disguise_a_quotation():
    source = "西の塔《とう》の階段は、十三段目ダケが外れその下から港まで。"
    assert quoted(source) == ["西の塔の階段は、十三段目ダケが外れその下から港まで"]


def test_a_quotation_that_is_an_allowed_hint_passes():
    assert quoted(f"{NOTE[:22]}。", allowed_expressions=(NOTE[:22],)) == []


def test_a_secret_may_be_quoted_from_its_reveal():
    assert quoted(f"{NOTE}。", reveal_episode=1) == []
