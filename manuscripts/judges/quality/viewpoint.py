"""Whose mind the narration is in, sentence by sentence."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from convdash.japanese.tokens import Token
from manuscripts.judges.quality.draft import Draft, Line
from manuscripts.judges.quality.lexicon import lexicon

_SELVES = {"私": "私", "わたし": "私", "僕": "僕", "俺": "俺", "我が輩": "吾輩", "儂": "儂", "わし": "儂"}
_KATAKANA = re.compile("[ァ-ヶー]{2,}")
_TITLES = frozenset({"さん", "君", "くん", "ちゃん", "様", "氏", "殿", "先輩", "先生"})
UNNAMED = frozenset({"彼", "彼女"})
_VISIBLE = frozenset({"驚く", "喜ぶ", "怒る", "びっくり", "迷う", "期待"})
_NEED_AN_OBJECT = frozenset({"考える"})
"""長いこと考えた can be seen from the next seat; 父のことを考えた cannot."""
_ASSERTED = re.compile(
    "(?:を覚え|を抱い|にな[っり]|[をが]?し|だっ|であっ)?(?:[てで]い)?(?:まし|なかっ)?(?:[ただてる]|ながら)?(?:のだ|ので|が)?[、。]"
)
_HIDDEN = re.compile("内心|心の(?:中|奥|底)で|胸の(?:内|中|うち)で|たくなかった。|たかった。")
_TOPIC = re.compile("は|も|の(?:ほう|方)[はも]|としては|には")
_NOMINAL = ("名詞", "代名詞")
_START = attrgetter("start")
_THINKS = re.compile("と、?[^、。]{0,10}(?:思|おも|考え)")


class Subject(NamedTuple):
    """The person whom a sentence of narration is about."""

    name: str
    is_narrator: bool
    line: Line


def is_name(token: Token) -> bool:
    return token.pos[2] == "人名" or (
        token.pos[0] == "名詞"
        and (not token.known or token.pos[1] == "固有名詞")
        and bool(_KATAKANA.fullmatch(token.surface))
    )


def self_name(token: Token) -> str | None:
    return _SELVES.get(token.lemma) if token.pos[0] == "代名詞" else None


def subjects(draft: Draft) -> list[Subject]:
    names = {name for character in draft.bible.characters for name in character.names}
    return [subject for line in draft.narration if (subject := _subject(line, names))]


def _subject(line: Line, names: set[str]) -> Subject | None:
    sentence, tokens = line.sentence, line.sentence.tokens
    for topic in _TOPIC.finditer(sentence.text):
        index = bisect_left(tokens, sentence.start + topic.start(), key=_START)
        if not 0 < index < len(tokens) or tokens[index].start != sentence.start + topic.start():
            continue
        titled = index > 1 and tokens[index - 1].surface in _TITLES and tokens[index - 2].pos[0] in _NOMINAL
        if (token := tokens[index - 1 - titled]).pos[0] not in _NOMINAL:
            continue
        if narrator := self_name(token):
            return Subject(narrator, True, line)
        if titled or token.surface in names or is_name(token) or may_be_a_person(token):
            return Subject(token.surface, False, line)
    return None


def may_be_a_person(token: Token) -> bool:
    """Sudachi takes many invented names for common nouns."""
    return "person" in lexicon().words.get(token.lemma, ()) or bool(_KATAKANA.fullmatch(token.surface))


def minds(draft: Draft) -> list[Subject]:
    """Sentences that only their subject could tell: "I did", or another's thought given as a fact."""
    found = draft.derived(subjects)
    counts = Counter(subject.name for subject in found)
    has_narrator = sum(subject.is_narrator for subject in found) > max(2, len(found) / 8)

    def is_someone(subject: Subject) -> bool:
        if subject.name in UNNAMED:
            return has_narrator  # Without one, 彼 is most likely whoever was last named.
        # A word in katakana that is a subject only once is more often a thing than a person.
        is_doubtful = counts[subject.name] == 1 and _KATAKANA.fullmatch(subject.name)
        return not is_doubtful or any(map(is_name, subject.line.content))

    def is_inside(subject: Subject) -> bool:
        if not subject.is_narrator:
            return _is_read_from_inside(subject.line) and is_someone(subject)
        # A character of a third-person story may think "I will", but hardly "I did".
        if has_narrator:
            return subject.line.ending.past or subject.line.ending.acts
        return subject.line.ending.past and not _THINKS.search(subject.line.sentence.text)

    return list(filter(is_inside, found))


def _is_read_from_inside(line: Line) -> bool:
    """A thought or feeling asserted of the subject: not 怖い顔, 思ったとおり or the narrator's と思う."""
    if not line.count("mind", "feeling") or line.count("seeming") or line.length < len(line.sentence.text):
        return False
    tokens = line.sentence.tokens
    for index, token in enumerate(tokens):
        if token.lemma in _VISIBLE or not {"mind", "feeling"} & set(lexicon().words.get(token.lemma, ())):
            continue
        if token.lemma in _NEED_AN_OBJECT and not (index and tokens[index - 1].pos[0] == "助詞"):
            continue
        rest = "".join(word.surface for word in tokens[index + 1 : index + 8])
        if _ASSERTED.match(rest) and (token.surface != "思う" or rest.startswith("と")):
            return True
    return bool(_HIDDEN.search(line.sentence.text))


def shifts(draft: Draft) -> Iterator[tuple[Subject, Subject]]:
    """Each pair of minds that follow one another within a scene."""
    for before, after in pairwise(draft.derived(minds)):
        pronouns = {before.name, after.name} & UNNAMED
        may_be_one = len(pronouns) == 1 and not (before.is_narrator or after.is_narrator)
        is_another = before.name != after.name and not may_be_one
        if is_another and before.line.sentence.scene == after.line.sentence.scene:
            yield before, after
