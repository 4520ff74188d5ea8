from convdash.japanese.kana import fold, to_hiragana
from convdash.japanese.tokens import release_dictionary, tokenize


def test_spellings_of_a_word_share_a_lemma() -> None:
    assert {tokenize(text)[0].lemma for text in ("すごかった", "凄い", "スゴイ")} == {"凄い"}


def test_offsets_count_code_points_even_past_emoji_and_lone_surrogates() -> None:
    text = "😊\ud800猫が好き"
    assert [text[token.start : token.end] for token in tokenize(text)][-3:] == ["猫", "が", "好き"]


def test_folding_erases_width_case_and_script() -> None:
    assert fold("ｽｺﾞ〜ｲ！ＯＫ") == "すごーい!ok"


def test_only_katakana_becomes_hiragana() -> None:
    assert to_hiragana("ラーメン屋A") == "らーめん屋A"


def test_words_are_the_same_after_the_dictionary_is_released() -> None:
    before = tokenize("山に登った")
    release_dictionary()
    assert tokenize("山に登った") == before
