import pytest

from convdash.japanese.tokens import tokenize
from game.judges.embedded.lexicon import Cue, Cues
from game.judges.embedded.words import plain_words


def found(text: str, cue: Cue) -> list[str]:
    return [text[span.start : span.end] for span in Cues(tokenize(text))[cue]]


@pytest.mark.parametrize("word", ["残念", "ざんねん", "ザンネン", "ｻﾞﾝﾈﾝ"])
def test_a_cue_is_found_in_any_script(word: str) -> None:
    assert found(f"それは{word}だね", Cue.SYMPATHY) == [word]


def test_a_drawl_does_not_hide_a_cue() -> None:
    assert found("すごーい！", Cue.PRAISE) == ["すごーい"]


@pytest.mark.parametrize(
    ("text", "cue"), [("牧場に行く", Cue.SELF), ("雨ばかりだ", Cue.HARSH), ("暑いですしね", Cue.INSULT)]
)
def test_a_cue_is_not_found_inside_other_words(text: str, cue: Cue) -> None:
    assert found(text, cue) == []


def test_a_denied_feeling_is_not_that_feeling_unless_it_is_a_question() -> None:
    assert found("全然楽しくない", Cue.GLADNESS) == []
    assert found("それ楽しくない？", Cue.GLADNESS) == ["楽しく"]


def test_the_network_reads_polite_and_casual_speech_alike() -> None:
    polite, casual = (
        [word.form for word in plain_words(tokenize(text))]
        for text in ("映画は好きですか？", "映画は好き？😊")
    )
    assert polite == casual == ["映画", "は", "好き", "?"]
