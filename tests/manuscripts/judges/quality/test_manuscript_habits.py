"""Text as writers really type it."""

import pytest

from tests.manuscripts.judges.quality.reading import draft, episode_of, found, judged, mended, quoted


@pytest.mark.parametrize(
    "sentences",
    [["「着いたが、遅れた。", "走ったが、間に合わない」"], ["「ねえ、そう思う？", "僕は違う」"]],
)
@pytest.mark.parametrize("space", ["", "　"])
def test_speech_is_split_at_its_stops(sentences, space):
    assert [it.text for it in episode_of(space.join(sentences)).analysis.sentences] == sentences


@pytest.mark.parametrize(
    "text",
    [
        "「昔、橋があった。\n「橋は流された。\n「それきりだ」\n　話は終わった。",
        "「昔、橋があった。\n　橋は流された。\n「危ない」と誰かが叫んだ。\n　それきりだ」",
        "「手紙を書きます。\n　長くなります。\n第二章\n「続きです。\n　これで終わりです」",
        "「『橋』（上巻）を読んだ」",
    ],
)
def test_a_long_or_nested_quotation_is_not_an_unmatched_bracket(text):
    assert found(text, "unmatched-bracket") == []


@pytest.mark.parametrize(
    ("text", "offsets"),
    [("「行こう\n　雨だった。\n「うん」", [0]), ("行こう」と言った。", [3]), ("「（まさか」", [1])],
)
def test_a_bracket_with_no_partner_is_pointed_at(text, offsets):
    assert [finding.start for finding in found(text, "unmatched-bracket")] == offsets


@pytest.mark.parametrize(
    "text",
    [
        "……そうか――。",
        "一つ一つ数えた。",
        "人をののしる。",
        "母ははっとした。",
        "庭ににわとりがいる。",
        "「ががが学校！」",
        "腕ででも来い。",
    ],
)
def test_what_is_doubled_on_purpose_is_no_repetition(text):
    assert [it.rule for it in judged(text).findings if it.category == "prose"] == []


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("本をを読む。", "本を読む。"),
        ("雨がが降る。", "雨が降る。"),
        ("駅にに着き、、待つ。", "駅に着き、待つ。"),
    ],
)
def test_a_doubled_particle_is_mended(text, right):
    assert mended(text, "doubled-particle") == right


CONVENTIONS = [
    ("stop-before-bracket", "「行くよ。」\n", "「行くよ」\n"),
    ("indentation", "雨が降る。\n", "　雨が降る。\n"),
    ("ellipsis", "「あの……ね」\n", "「あの…ね」\n"),
    ("ellipsis", "「あの……ね」\n", "「あの・・・ね」\n"),
    ("space-after-mark", "「え？　何」\n", "「え？何」\n"),
]


@pytest.mark.parametrize(("rule", "one", "other"), CONVENTIONS)
def test_a_work_is_held_to_its_own_convention_whichever_it_is(rule, one, other):
    for usual, stray in ((one, other), (other, one)):
        assert found(usual * 6, rule) == []
        assert mended(usual * 3 + stray + usual * 3, rule) == (usual * 7).rstrip()


def test_one_paragraph_of_100000_characters_is_reviewed_with_its_offsets_right():
    text = ("長い廊下の突き当たりで、古い柱時計が眠たそうに時を刻んでいた。" * 3400)[
        :99_975
    ] + "😀本をを読む。"
    [finding] = found(text, "doubled-particle")
    assert (finding.start, text[finding.start : finding.end]) == (99_977, "をを")


def test_line_ends_and_blank_lines_change_nothing():
    text = draft("summary")
    assert judged(text.replace("\n", "\r\n\r\n")) == judged(text)


def test_the_rarer_spelling_gives_way_to_the_usual_one():
    text = "サーバーが落ちた。サーバーを見た。サーバが動く。気持ちが沈む。気持ちを隠す。気持が変わる。"
    assert quoted(text, "spelling-variant") == ["サーバ", "気持"]
    assert mended(text, "spelling-variant").endswith(
        "サーバーが動く。気持ちが沈む。気持ちを隠す。気持ちが変わる。"
    )


def test_kana_for_kanji_is_pointed_out_but_left_to_the_writer():
    [finding] = found("眼鏡を外す。眼鏡を拭く。めがねを置く。", "spelling-variant")
    assert finding.replacement is None


def test_different_kanji_are_different_words():
    assert found("歌を聞いた。噂を聞いた。道を訊いた。", "spelling-variant") == []
