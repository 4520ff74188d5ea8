"""The ways in which a phrase may be spelt."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

from convdash.japanese.tokens import Token, tokenize
from manuscripts.judges.spelling.layers import lemma_of, sound_of, squeeze
from manuscripts.judges.spelling.readings import readings_of

KANJI = re.compile("[々〆㐀-鿿豈-\ufaff\U00020000-\U0003134f]")
_RUNS = re.compile(f"({KANJI.pattern}+)")
_MOST_RUNS, _LONGEST_RUN = 5, 5
_VOICED = str.maketrans(
    "かきくけこさしすせそたちつてとはひふへほ", "がぎぐげござじずぜぞだじずでどばびぶべぼ"
)
_TAILS = "んっゃゅょうー"
"""Kana with which no kanji's sound begins, or hardly any."""
_NO_INFLECTION = "こごそぞほぼゆふひ"
_LONG_VOWEL = re.compile(
    "(?<=[おこそとのほもよろごぞどぼぽょくすつふゆぐずぷゅ])う|(?<=[えけせてねへめれげぜでべぺ])い|(?<=お)お"
)
_ASPECT = frozenset({"て", "で", "居る", "てる", "た", "ます"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Phrase:
    typed: str
    written: str
    kanji: str
    sound: str
    lemmas: str
    """Its dictionary forms, without the tense or aspect of its last verb."""
    pattern: re.Pattern[str]
    """Matches it squeezed, with any of its kanji written out in kana, and long vowels as ー."""
    is_nominal: bool


@lru_cache(maxsize=4096)
def read_phrase(phrase: str) -> Phrase:
    tokens = [token for token in tokenize(phrase.strip()) if squeeze(token.surface)]
    written = "".join(squeeze(token.surface) for token in tokens)
    return Phrase(
        typed=phrase.strip(),
        written=written,
        kanji="".join(KANJI.findall(written)),
        sound="".join(map(sound_of, tokens)),
        lemmas="".join(map(lemma_of, _without_aspect(tokens))),
        pattern=re.compile("".join(_spellings(it, tokens) for it in tokens)),
        is_nominal=all(token.pos[0] in ("名詞", "接尾辞") for token in tokens[-1:]),
    )


def _without_aspect(tokens: list[Token]) -> list[Token]:
    end = len(tokens)
    while end > 1 and tokens[end - 1].lemma in _ASPECT:
        end -= 1
    return tokens[:end] if end and tokens[end - 1].pos[4] != "*" else tokens


def _spellings(token: Token, phrase: list[Token]) -> str:
    """A lone kanji has too many readings, and too short ones, for the unlikely ones to be sought."""
    written, sound = squeeze(token.surface), sound_of(token)
    alone = len(phrase) == len(written) == 1
    others = set() if alone or not KANJI.search(written) else set(map(squeeze, readings_of(token.surface)))
    if KANJI.match(written) and any(it.end == token.start and it.pos[0] != "助詞" for it in phrase):
        others.add(sound[:1].translate(_VOICED) + sound[1:])  # 記憶喰い is きおくぐい.
    sounds = [sound, *sorted(others - {sound}, key=lambda it: (-len(it), it))]
    forms = dict.fromkeys([written, *(form for it in sounds for form in _forms(written, it))])
    spellings = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    return "(?:" + _LONG_VOWEL.sub(r"[\g<0>ー]", spellings) + ")"


def _forms(written: str, sound: str) -> list[str]:
    """隠し子 may be かくし子 or 隠しご: the word's kana say which sounds belong to which kanji."""
    runs = _RUNS.split(written)
    read = len(runs) <= _MOST_RUNS and re.fullmatch("(.+?)".join(map(re.escape, runs[::2])), sound)
    if not read:
        return []
    parts = [[run] for run in runs]
    parts[1::2] = map(_any_mixtures if any(runs[::2]) else _mixtures, runs[1::2], read.groups())
    return list(map("".join, product(*parts)))


def _any_mixtures(kanji: str, kana: str) -> list[str]:
    """Where the word has kana of its own, as 地上げ has, those make even 地あげ long enough to trust."""
    cuts = list(product(range(1, len(kanji)), range(1, len(kana))))
    return [kanji, kana, *(kanji[:a] + kana[b:] for a, b in cuts), *(kana[:b] + kanji[a:] for a, b in cuts)]


def _mixtures(kanji: str, kana: str) -> list[str]:
    """No dictionary here says where one kanji's sound ends, so every cut that could be is taken on trust."""
    mixed = [kanji, kana]
    for cut in range(1, len(kanji)):
        rest = len(kanji) - cut
        mixed += [kanji[:cut] + kana[at:] for at in range(cut, len(kana) - max(rest, 2) + 1)]
        mixed += [kana[:at] + kanji[cut:] for at in range(max(cut, 2), len(kana) - rest + 1)]
    # Kanji on both sides vouch for whatever is between them: 緑ない障.
    for first, last in combinations(range(1, len(kanji)), 2) if len(kanji) <= _LONGEST_RUN else ():
        cuts = combinations(range(first, len(kana) - len(kanji) + last + 1), 2)
        mixed += [kanji[:first] + kana[a:b] + kanji[last:] for a, b in cuts if b - a > 1]
    # One kana is enough, as in ま王 and 双ご, unless it reads as grammar: お皿 is no 大皿, nor 動き 動悸.
    if len(kanji) == 2 and len(kana) > 2:
        mixed += [kana[0] + kanji[1]] * (kana[0] not in "おはがのをにもとで" and kana[1] not in _TAILS)
        mixed += [kanji[0] + kana[-1]] * (kana[-1] in _NO_INFLECTION)
    return mixed
