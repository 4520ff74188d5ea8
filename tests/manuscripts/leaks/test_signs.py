from dataclasses import replace

import pytest

from manuscripts.bible.entries import Thread
from manuscripts.judges.leaks import find_leaks
from tests.manuscripts.leaks.support import case_of, leaks, secret

DEBT = "宗助は妹の借金を返すために店の金を横領している"
BOX = Thread(id="S", title="銀の小箱", keywords=("銀の小箱",))


def payoff_leaks(source, payoff):
    case = case_of(source, secret(payoff))
    return bool(find_leaks(replace(case, bible=replace(case.bible, threads=(BOX,)))))


@pytest.mark.parametrize(
    "source",
    [
        "宗助は目を伏せた。この男が帳場の銭に手をつけたのは、身内の負債を埋めるためなのだ。",
        "宗助は店の金を着服して、妹の借財を返済した。",
    ],
)
def test_a_secret_may_be_explained_or_said_outright(source):
    assert [rule for rule, _ in leaks(source, secret(DEBT))] == ["secret-paraphrased"]


@pytest.mark.parametrize(
    "source",
    [
        "宗助は目を伏せた。この男が早起きなのは、昔からのことなのだ。",
        "宗助は店の金を数え、妹に手紙を書いた。",
        "宗助は目を伏せた。黒川が帳場の銭に手をつけたのは、負債を埋めるためなのだ。",
    ],
)
def test_the_manner_alone_or_the_words_alone_tell_nothing(source):
    assert leaks(source, secret(DEBT)) == []


@pytest.mark.parametrize(
    ("payoff", "told", "untold"),
    [
        (
            "小箱には亡き母の遺言が隠されている",
            "その底には、死んだ母親の書き置きが忍ばせてあるのだった。",
            "その蓋には、細かな傷がいくつもついているのだった。",
        ),
        ("小箱を贈ったのは黒川である", "それを届けたのは、黒川だった。", "美咲はそれを黒川に見せた。"),
    ],
)
def test_a_payoff_is_told_of_the_object_just_named(payoff, told, untold):
    assert [payoff_leaks(f"銀の小箱があった。{it}", payoff) for it in (told, untold)] == [True, False]


def test_a_sentence_about_a_thing_tells_nobodys_secret():
    source = "宗助は目を伏せた。棚が傾いていて、店の借財で修繕することになったのだ。"
    assert leaks(source, secret(DEBT)) == []


def test_the_words_of_a_threads_own_name_are_no_news():
    source = "美咲は棚を開けた。そこには銀の小箱が入っていて、毎晩磨いているのを、美咲は知っている。"
    assert not payoff_leaks(source, "小箱の銀は美咲の形見である")
