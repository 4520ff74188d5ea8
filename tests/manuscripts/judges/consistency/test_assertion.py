"""An alarm takes evidence that the thing happens, and not just the lack of a known excuse."""

from dataclasses import replace

import pytest

from manuscripts.bible.entries import Rule, Setting
from manuscripts.judges.checks import phase, world
from manuscripts.judges.findings import Severity
from tests.manuscripts.judges.consistency.harbour import BIBLE, case

WOOD = Setting(name="鎮守の森", rules=(Rule(text="森を荒らさない", never=("焚き火", "鹿を撃", "枝を折る")),))
WITH_A_WOOD = replace(BIBLE, settings=(*BIBLE.settings, WOOD))

INNOCENT = """
「よその山では、平気で鹿を撃つんだって」
「鹿を撃てる森じゃないんだよ」
「鹿を撃ったら、村にいられなくなるぞ」
「鹿を撃つな」
「明日こそ鹿を撃つぞ」
「誰かが鹿を撃ったそうよ」
「猟師が鹿を撃ったって聞いたけど」
「焚き火でもするか、なんてね」
「焚き火をして、芋を焼こうよ」
鹿を撃つ者は、森に呑まれる。
奈緒は鹿を撃ちに出かけた。
鹿を撃つと山が荒れる。
鹿を撃つのは重い罪だった。
鹿を撃つくらいなら、飢えるほうを選んだ。
鹿を撃つより、罠のほうが静かだった。
鹿を撃ったところで、腹は三日しかもたない。
鹿を撃っても、運ぶ人手が足りなかった。
奈緒は鹿を撃ちかけて、銃を下ろした。
奈緒は鹿を撃ち損ねた。
奈緒は危うく枝を折るところだった。
奈緒は枝を折る寸前で手を止めた。
奈緒は枝を折る代わりに、落ち葉を拾った。
奈緒は鹿を撃つと言い張った。
奈緒は鹿を撃ったと疑われた。
奈緒は鹿を撃つ許しを求めた。
奈緒は鹿を撃った。そこで目が覚めた。
奈緒は鹿を撃った。もちろん冗談だ。
芝居では、猟師が鹿を撃った。
古老によれば、殿様がここで鹿を撃った。
村人は焚き火を恐れた。
焚き火は危険だった。
焚き火より温かい手だった。
奈緒は焚き火の絵を飾った。
立て札は焚き火を戒めていた。
修平が船に乗って十日目、雨が降った。
修平が発って三日目、昼前に、それは来た。
修平が港を出て初めての冬が来た。
修平が海へ出て、もう半年になる。
修平が帰るまで、奈緒は網を預かった。
修平が戻り次第、祝いの席を設ける。
修平が戸を叩くのを、奈緒は待ち続けた。
源蔵が怒鳴っても、あの猫は動くまい。
源蔵が笑うと、目尻に皺が寄る。
戸口に源蔵が立っていた。いや、見間違いだった。
灯台が光るかぎり、船は帰れる。
灯台を建てて、港を守るのが奈緒の願いだ。
"""

GUILTY = """
奈緒は鹿を撃った。
奈緒は息を止め、鹿を撃つ。
奈緒は鹿を撃ってしまった。
奈緒は鹿を撃ち、肩に担いだ。
奈緒は鹿を撃って、何も言わなかった。
奈緒は鹿を撃ったが、誰も咎めなかった。
奈緒は鹿を撃ったので、弾が尽きた。
奈緒は鹿を撃ってから、山を下りた。
奈緒が鹿を撃つと、鳥がいっせいに飛び立った。
鹿を撃った銃は、まだ熱かった。
奈緒はためらいもなく鹿を撃ったのだった。
クラリスは鹿を撃ってみせた。
「さっき鹿を撃ったよ」
「あたし、鹿を撃っちゃった」
「いま焚き火をしてるの」
「枝を折ってきました」
奈緒は枝を折りながら進んだ。
奈緒は枝を折り、火にくべた。
奈緒は枝を折っていく。
奈緒は枝を折った。乾いた音がした。
二人は焚き火を囲んだ。
焚き火がぱちぱちと爆ぜていた。
焚き火の炎が頬を照らした。
奈緒は焚き火に手をかざした。
奈緒は焚き火を始めた。
奈緒は焚き火で魚を焼き、塩を振った。
木立の奥に見えたのは、焚き火だった。
奈緒は無詠唱で風を呼んだ。
誰かが枝を折るのが見えた。
修平が港まで迎えに来て、手を振った。
修平が今日は早く戸を開けた。
修平が薪を割っていた。
修平が縁側に座り、茶を飲んだ。
修平が笑うと、奈緒も笑った。
修平は戸を開けたが、すぐに閉めた。
修平が黙って傘を差し出す。
源蔵が鍋を運んできた。
源蔵は腕を組んで、沖を睨んでいる。
源蔵が頷いたので、奈緒は綱を解いた。
源蔵は咳払いをしてから、帳面を開いた。
灯台は今夜も休みなく沖を照らしていた。
灯台が淀みなく光を回している。
奈緒は灯台に上り、海を眺めた。
クラリスは灯台で本を読んでいた。
"""


def findings(text):
    checked = case(text, number=6, bible=WITH_A_WOOD)
    return [*world.check(checked), *phase.check(checked)]


def alarms(text):
    return [it.rule for it in findings(text) if it.severity is not Severity.INFO]


@pytest.mark.parametrize("text", INNOCENT.split())
def test_what_is_not_shown_to_happen_raises_no_alarm(text):
    assert alarms(text) == []


@pytest.mark.parametrize("text", GUILTY.split())
def test_what_is_reported_as_a_fact_raises_one(text):
    assert len(alarms(text)) == 1


def test_a_doubtful_case_is_a_note_that_says_so():
    (note,) = findings("「明日こそ鹿を撃つぞ」")
    assert note.severity is Severity.INFO
    assert note.message.en.startswith("If this happens here and now: ")
