import pytest

from game.voice.words import count_morae, read_words


@pytest.mark.parametrize(
    ("text", "morae"),
    [
        ("東京", 4),
        ("ちょっと待って！", 6),
        ("コーヒー、飲んだ？", 7),
        ("すごーい", 4),
        ("ファイル", 3),
        ("今日は晴れ。", 5),
        ("120円", 7),
        ("２０００円", 5),
        ("……！😀", 0),
    ],
)
def test_morae_are_counted_from_the_reading(text, morae):
    assert count_morae(text) == morae


@pytest.mark.parametrize(
    ("transcript", "text", "fillers", "opening"),
    [
        ("えー……それは大変だったね", "それは大変だったね", ("えー",), 1),
        ("えーっと、あのー、どこの山？", "どこの山？", ("えーっと", "あのー"), 2),
        ("えっとそれでどうなったの", "それでどうなったの", ("えっと",), 1),
        ("昨日は えーと 映画を見たよ", "昨日は 映画を見たよ", ("えーと",), 0),
        ("私はえーと映画が好き", "私は映画が好き", ("えーと",), 0),
        ("いいね、なんか、あの、楽しそう", "いいね、楽しそう", ("なんか", "あの"), 0),
        ("う〜ん、難しいね", "難しいね", ("う〜ん",), 1),
        ("えーとても楽しそう", "とても楽しそう", ("えー",), 1),
        ("えーと……うーん。", "", ("えーと", "うーん"), 2),
    ],
)
def test_fillers_are_listed_and_kept_from_the_judge(transcript, text, fillers, opening):
    words = read_words(transcript)
    assert (words.text, words.fillers, words.opening) == (text, fillers, opening)


@pytest.mark.parametrize(
    "transcript",
    [
        "あの店でなんか食べたい",
        "えー！すごい！",
        "えーー？本当？",
        "えーっ、本当？",
        "へえー、そうなんだ",
        "わあー、いいなあー",
        "エースのアートだね",
        "まあまあ、かな",
        "私なんか、全然だよ",
        "ふーん、ごめんー",
        "ええ、そうですね",
        "あーあ、残念",
    ],
)
def test_words_that_look_like_fillers_are_left_alone(transcript):
    words = read_words(transcript)
    assert (words.text, words.fillers) == (transcript, ())
