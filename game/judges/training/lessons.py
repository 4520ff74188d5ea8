"""Turning unlabelled chats into lessons: what came next, how it was met, and what a jumble looks like."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from convdash.japanese.kana import to_hiragana
from convdash.japanese.tokens import tokenize
from game.judges.embedded.network import News
from game.judges.embedded.words import CONTENT_ROLES, Role, Word, plain_words
from game.judges.training.corpora import Chat

_KANA_ONLY_SHARE = 0.08
_CLIPPED_SHARE = 0.12
_CLIPPED_PARTICLES = frozenset("をがはに")
_KANA = [chr(code) for code in range(ord("ぁ"), ord("ん") + 1)]
_FEWEST_DECOYS = 12
_OPENING = 22
_FEELINGS = {
    word: kind
    for kind, words in {
        "bad": "残念 困る 大変 ショック 悲しい 寂しい 悔しい しんどい 疲れる 不安 心配 焦る 嫌 "
        "最悪 後悔 苦労",
        "good": "嬉しい 楽しい 楽しみ 幸せ 最高 感動 満足 助かる 有り難い 喜ぶ 快適 安心 ラッキー",
    }.items()
    for word in words.split()
}
_SYMPATHY = re.compile(
    "大変(です|でし|だ|そう)|(つら|辛)(いです|かった|そう)|しんど|残念|お大事|心配です|"
    "大丈夫で(すか|したか)|ショック|災難|気の毒|かわいそう|可哀想|困りま|困っちゃ|悲しい|"
    "寂しいです|痛(いです|そう)|きついです|(嫌|いや|イヤ)です[よね]|悔しい|ひどい|"
    "怖(いです|かったで)|焦りま|^あら[らーま〜]|^あちゃ|^ありゃ|無理(しない|なさら)"
)
_DELIGHT = re.compile(
    "おめでと|(よ|良)かったです|(いい|良い)(ですね|な[あぁー〜])|(うらや|羨)まし|素敵|すてき|"
    "素晴らし|すばらし|楽しみですね|楽しそう|(うれ|嬉)しいです[よね]|最高ですね|何より|"
    "ラッキー|(えら|偉)いです|(おい|美味)しそう"
)


@dataclass(frozen=True, slots=True)
class Lesson:
    """One chat, ready to learn from."""

    lines: list[list[Word]]
    news: list[int]
    """What each line but the last brought, going by how it was met, as an index into ``News``."""
    confessions: list[tuple[list[Word], int]]
    """Lines that named their own feeling, with that word taken out, and the news that it implied."""


class Decoys:
    """Finds lines that share a noun with a given line and yet are no reply to it."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lines_with: defaultdict[str, list[list[Word]]] = defaultdict(list)
        for line in (line for lesson in lessons for line in lesson.lines):
            for noun in _nouns(line):
                self._lines_with[noun].append(line)

    def draw(self, line: Sequence[Word], dice: random.Random) -> list[Word] | None:
        choices = [
            self._lines_with[noun] for noun in _nouns(line) if len(self._lines_with[noun]) >= _FEWEST_DECOYS
        ]
        if not choices:
            return None
        (lines,) = dice.choices(choices, weights=[1 / len(lines) for lines in choices])
        return dice.choice(lines)


def _nouns(line: Sequence[Word]) -> list[str]:
    return [word.form for word in line if word.role in (Role.NOUN, Role.NAME)]


def prepare_lesson(chat: Chat, dice: random.Random) -> Lesson:
    # Nobody in the corpus writes in kana alone, as learners do, and Sudachi splits such text differently.
    texts = [in_kana(line) if dice.random() < _KANA_ONLY_SHARE else line for line in chat.lines]
    lines = [plain_words(tokenize(text)) for text in texts]
    lines = [_clip(line) if dice.random() < _CLIPPED_SHARE else line for line in lines]
    return Lesson(
        lines=lines,
        news=[News._fields.index(name_news(reply)) for reply in chat.lines[1:]],
        confessions=[confession for line in lines if (confession := _confess(line))],
    )


def _clip(line: Sequence[Word]) -> list[Word]:
    """Drop the particles that casual speech does without: 映画を観た becomes 映画観た."""
    return [word for word in line if word.form not in _CLIPPED_PARTICLES]


def _confess(line: Sequence[Word]) -> tuple[list[Word], int] | None:
    """Of 財布を落としてショック, keep 財布を落として as an example of bad news."""
    feelings = {_FEELINGS[word.form] for word in line if word.form in _FEELINGS}
    first = next((n for n, word in enumerate(line) if word.form in _FEELINGS), 0)
    last_stop = max((n for n, word in enumerate(line[:first], 1) if word.form in ("。", "?")), default=0)
    cause = list(line[last_stop:first])
    is_denied = any(word.form in ("ない", "無い") for word in line[first : first + 3])
    if len(feelings) != 1 or is_denied or sum(word.role in CONTENT_ROLES for word in cause) < 2:
        return None
    return cause, News._fields.index(feelings.pop())


def in_kana(text: str) -> str:
    return "".join(
        to_hiragana(token.reading) if re.search("[一-鿿]", token.surface) else token.surface
        for token in tokenize(text)
    )


def name_news(reply: str) -> str:
    """Only a reply's opening counts: later on, people have turned to their own affairs."""
    sympathy, delight = _SYMPATHY.search(reply[:_OPENING]), _DELIGHT.search(reply[:_OPENING])
    if bool(sympathy) == bool(delight):
        return "neutral"
    return "bad" if sympathy else "good"


def jumble(lines: Sequence[Sequence[Word]], dice: random.Random) -> list[Word]:
    """Make something nobody would say: random kana, a heap of keywords, or shuffled words."""
    kind = dice.choice(["kana", "keywords", "shuffle"])
    if kind == "kana":
        return plain_words(tokenize("".join(dice.choices(_KANA, k=dice.randint(6, 24)))))
    words = [word for line in dice.choices(lines, k=4) for word in line]
    if kind == "keywords":
        words = [word for word in words if word.role in CONTENT_ROLES]
    return dice.sample(words, min(len(words), dice.randint(6, 18)))
