"""The days, times, places and amounts that a message names."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from convdash.japanese.tokens import Token

_NUMBER = "(?:[0-9][0-9,]*+(?:\\.[0-9]+)?|[一二三四五六七八九十百千])[0-9一二三四五六七八九十百千万]*+"
_UNITS = "人前|人|名|個|部|枚|本|冊|台|箱|泊|件|ケース|セット|キロ|グラム|kg|g|cm|mm|%|ページ|章|回|時間"
_O_CLOCK = f"時(?![間的期])(?:半|{_NUMBER}分)?"
_FORMS = {
    "weekday": "(?P<value>[月火水木金土日])曜日?",
    "date": rf"(?:{_NUMBER}[月/])?(?P<value>{_NUMBER})(?:日(?![間分中前後目])|(?<=/[0-9])|(?<=/[0-9]{{2}}))",
    "month": rf"(?P<value>{_NUMBER}|今|来|再来)月(?![0-9曜])",
    "week": "(?P<value>今|再来|来|先)週",
    "day": "(?P<value>今日|本日|きょう|明後日|あさって|明日|あした)",
    "time": rf"(?:午前|午後|朝|夜|夕方)?(?P<value>{_NUMBER}(?:{_O_CLOCK}|:[0-9]{{2}}))",
    "half": "(?P<value>午前|午後)(?![0-9])",
    "price": rf"(?P<value>{_NUMBER})(?:円|(?<=万)(?![人個部回歩]))",
    "tax": "税(?P<value>込|抜|別)[みき]?",
    "exit": "(?P<value>[東西南北]|中央|正面|裏)(?:口|改札|門|館|棟)",
    "room": rf"(?:第|会議室)(?P<value>{_NUMBER}|[A-Z])(?:会議室|体育館|教室|スタジオ|駐車場|(?<=会議室.))",
    "floor": rf"(?:地下)?(?P<value>{_NUMBER})(?:階|F\b|号室|号館|番(?:出口|線|ホーム|教室))",
    "count": rf"(?![一1](?:人|回))(?<![0-9])(?P<value>{_NUMBER})(?P<unit>{_UNITS})",
}
_PATTERNS = {kind: re.compile(form) for kind, form in _FORMS.items()}
_NUMERAL = re.compile(_NUMBER)
_WORDED = {
    kind: _PATTERNS[kind] for kind in _FORMS if kind not in ("date", "time", "price", "floor", "count")
}
"""Those that can match a message with no numeral, as most are."""
_SYNONYMS = {"本日": "今日", "きょう": "今日", "あした": "明日", "あさって": "明後日", "別": "抜", "名": "人"}
_DIGITS = {kanji: digit for digit, kanji in enumerate("一二三四五六七八九", 1)}
_POWERS = {"十": 10, "百": 100, "千": 1000}
_SITES = frozenset({"駅", "店", "校", "公園", "空港", "支店", "会場"})


class Fact(NamedTuple):
    kind: str
    """Only facts of one kind can disagree. A count's kind includes its unit: ``count:人``."""
    value: str
    """The same for each way of writing one thing: 19時, 夜7時 and 19:00."""
    words: str


def find_facts(text: str, tokens: Sequence[Token]) -> tuple[Fact, ...]:
    """``text`` is in NFKC, and ``tokens`` are its words."""
    return (*_measures(text), *_places(tokens))


def _measures(text: str) -> Iterator[Fact]:
    for kind, pattern in (_PATTERNS if _NUMERAL.search(text) else _WORDED).items():
        for found in pattern.finditer(text):
            value = _SYNONYMS.get(found["value"], found["value"])
            if kind == "time":
                yield Fact(kind, _clock(value), found[0])
            elif unit := found.groupdict().get("unit"):
                yield Fact(f"{kind}:{_SYNONYMS.get(unit, unit)}", _figure(value), found[0])
            else:
                yield Fact(kind, _figure(value), found[0])


def _places(tokens: Sequence[Token]) -> Iterator[Fact]:
    for token, following in pairwise([*tokens, None]):
        if token and token.pos[2] == "地名" and token.pos[3] != "国":
            site = following.surface if following and following.surface in _SITES else ""
            yield Fact("place", token.surface.removesuffix("駅"), token.surface + site)


def _clock(time: str) -> str:
    """On a twelve-hour dial, since people seldom say which half of the day they mean."""
    hour, minute = re.split("[時:]", time.replace("半", "30").removesuffix("分"))
    return f"{_amount(hour) % 12:g}:{_amount(minute):02g}"


def _figure(value: str) -> str:
    return f"{_amount(value):.10g}" if re.fullmatch(_NUMBER, value) else value


def _amount(number: str) -> float:
    total = group = digits = 0.0
    for part in re.findall(r"[0-9]+(?:\.[0-9]+)?|.", number.replace(",", "")):
        if part == "万":
            total, group, digits = total + (group + digits) * 10_000, 0, 0
        elif part in _POWERS:
            group, digits = group + (digits or 1) * _POWERS[part], 0
        else:
            digits = _DIGITS.get(part) or float(part)
    return total + group + digits
