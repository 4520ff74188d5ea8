import gc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manuscripts.judges.spelling import find_phrase, layers
from manuscripts.text.analysis import analyse
from manuscripts.text.reading import read_prose, tidy


def found(source, phrase):
    analysis = analyse(read_prose(tidy(source)))
    return [analysis.prose.text[start:end] for start, end in find_phrase(analysis, phrase)]


@pytest.mark.parametrize(
    ("phrase", "source", "words"),
    [
        ("影武者", "あれは影武者だ。", "影武者"),
        ("影武者", "あれはカゲムシャだ。", "カゲムシャ"),
        ("影武者", "あれはかげむしゃだよ。", "かげむしゃ"),
        ("影武者", "あれはｶｹﾞﾑｼｬだ。", "ｶｹﾞﾑｼｬ"),
        ("影武者", "あれは影むしゃだ。", "影むしゃ"),
        ("影武者", "あれは影・武・者だ。", "影・武・者"),
        ("影武者", "あれは影　武者だ。", "影　武者"),
        ("影武者", "「か・げ・む・しゃ、だよ」", "か・げ・む・しゃ"),
        ("影武者", "あれは影武者《かげむしゃ》だ。", "影武者"),
        ("影武者", "あれは｜あの男《かげむしゃ》だ。", "あの男"),
        ("影武者", "あれは｜殿《影武者》だ。", "殿"),
        ("影武者", "# 影武者の夜\n雨だった。", "影武者"),
        ("落とし子", "王のおとし子がいる。", "おとし子"),
        ("身代わり", "彼は身代りになった。", "身代り"),
        ("取り替え子", "あの子は取替え子だ。", "取替え子"),
        ("いけにえ", "村は生贄を出した。", "生贄"),
        ("生贄", "村は生け贄を出した。", "生け贄"),
        ("竜の血", "龍の血が流れている。", "龍の血"),
        ("王家の血", "おうけの血が流れている。", "おうけの血"),
        ("王家の血", "「王家の……血だ」", "王家の……血"),
        ("王家の血", "王家の血筋だという。", "王家の血"),
        ("王家の血", "「王家」の血が騒ぐ。", "王家」の血"),
        ("Project Eden", "ＰＲＯＪＥＣＴ　ＥＤＥＮが動く。", "ＰＲＯＪＥＣＴ　ＥＤＥＮ"),
        ("クローン", "ぼくはくろーんなの？", "くろーん"),
        ("第七研究所", "第7研究所へ向かう。", "第7研究所"),
        ("王を殺した", "いずれ王を殺すだろう。", "王を殺す"),
        ("入れ替わる", "二人は入れ替わっていた。", "入れ替わっ"),
        ("記憶を失っている", "彼は記憶を失いました。", "記憶を失い"),
        ("葛城", "😀葛\U000e0100城が来た。", "葛\U000e0100城"),
        ("葛\U000e0100城", "葛城が来た。", "葛城"),
        ("皇女", "あの方はコウジョだ。", "コウジョ"),
        ("皇女", "あの方はおうじょだ。", "おうじょ"),
        ("竜人", "彼はリュウジンだ。", "リュウジン"),
        ("黒幕", "あの人はくろまくなの。", "くろまく"),
        ("改竄", "彼がかいざんを認めた。", "かいざん"),
        ("末裔", "王の末えいだという。", "末えい"),
        ("魔王", "あれがま王だ。", "ま王"),
        ("双子", "二人は双ごだった。", "双ご"),
        ("値上げ", "また値あげの話だ。", "値あげ"),
        ("まるで", "まるで夢だ。", "まるで"),
        ("……", "そう……か。", "……"),
    ],
)
def test_a_phrase_is_found_in_any_spelling(phrase, source, words):
    assert found(source, phrase) == [words]


@pytest.mark.parametrize(
    ("phrase", "source"),
    [
        ("双子", "双子座が見えた。"),
        ("王", "王都へ向かった。"),
        ("王女", "女王女官長と話した。"),
        ("人形", "あの人、形にこだわるから。"),
        ("人形", "知らない人\n形ばかりの礼をした。"),
        ("転生", "天性の勘だった。"),
        ("転生", "天性《てんせい》の勘だった。"),
        ("死体", "早く話をしたいと思った。"),
        ("他界", "空がたかい。"),
        ("化身", "それだけしんじていた。"),
        ("動悸", "指の動きから目が離せない。"),
        ("背後", "話は後にしよう。"),
        ("救助", "宮城《きゅうじょう》が見えた。"),
        ("体毛", "大望《たいもう》を抱いた。"),
        ("霧", "言い出すとキリがない。"),
        ("レン", "カレンダーを見た。"),
        ("AI", "RAINと書いてある。"),
        ("実の父", "事実の父というべき学者だ。"),
        ("と言えるでしょう", "帰ると言った。"),
        ("と言える", "帰ると言った。"),
        ("死なない", "猫が死んだ。"),
        ("", "雨だ。"),
        ("　", "　雨だ。"),
    ],
)
def test_homophones_and_parts_of_other_words_are_not_the_phrase(phrase, source):
    assert found(source, phrase) == []


def test_every_place_is_found_once_and_in_order():
    assert found("「影武者か」と彼は訊いた。カゲムシャだった。", "影武者") == ["影武者", "カゲムシャ"]


def test_an_analysis_is_indexed_once_and_its_index_goes_with_it():
    analysis = analyse(read_prose("雨だった。"))
    assert layers.index_of(analysis) is layers.index_of(analysis)
    key = id(analysis)
    del analysis
    gc.collect()
    assert key not in layers._indexes


@given(*[st.text("影武者かげカ・、「」《》｜(+\\㍿ｶﾞ😀\n ", max_size=size) for size in (30, 4)])
def test_any_text_and_phrase_give_places_inside_the_text(source, phrase):
    assert all(found(source, phrase))
