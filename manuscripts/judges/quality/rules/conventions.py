"""Layout and punctuation. No way is right, so these find the draft's own way and the departures from it."""

import re
from collections.abc import Iterable, Sequence

from manuscripts.judges.findings import Severity
from manuscripts.judges.quality.draft import Draft
from manuscripts.judges.quality.rule import Place, Result, percent, rule
from manuscripts.text.prose import Kind

_UNINDENTED = "「『（(【〈《〔［＜“〝―─…"
_CLOSE_OF_SPEECH = re.compile("。」$(?<=[ぁ-んァ-ヶー一-鿿]..)|」$(?<=[ぁ-んァ-ヶー一-鿿].)", re.MULTILINE)
_ELLIPSIS = re.compile("……*|・・・+")
_AFTER_A_MARK = re.compile("([！？])(\u3000?)(?=[ぁ-んァ-ヶ一-鿿])(?![とっ])")


def _departures(one_way: Sequence[Place], other_way: Sequence[Place]) -> Result | None:
    """Each place carries the replacement that would write it the opposite way."""
    fewer, more = sorted((one_way, other_way), key=len)
    if len(more) < 4:
        return None
    return Result(percent(len(fewer), len(fewer) + len(more)), fewer if len(more) >= 2 * len(fewer) else ())


def _places(matches: Iterable[re.Match[str]], template: str) -> list[Place]:
    return [Place(*found.span(), found.expand(template)) for found in matches]


@rule(fine=5, poor=45, severity=Severity.INFO, style=0.08)
def indentation(draft: Draft) -> Result | None:
    indented, flush = [], []
    for paragraph in draft.prose.paragraphs:
        first, second = draft.text[paragraph.start], draft.text[paragraph.start + 1 : paragraph.start + 2]
        if paragraph.kind is not Kind.TEXT or first in _UNINDENTED:
            continue
        if not first.isspace():
            flush.append(Place(paragraph.start, paragraph.start + 1, "\u3000" + first))
        elif first == "\u3000" and not second.isspace() and second not in _UNINDENTED:
            indented.append(Place(paragraph.start, paragraph.start + 2, second))
    return _departures(indented, flush)


@rule(fine=5, poor=45, severity=Severity.INFO, style=0.08)
def stop_before_bracket(draft: Draft) -> Result | None:
    closes = list(_CLOSE_OF_SPEECH.finditer(draft.text))
    return _departures(
        [Place(*found.span(), "」") for found in closes if found[0] == "。」"],
        [Place(*found.span(), "。」") for found in closes if found[0] == "」"],
    )


@rule(fine=5, poor=45, severity=Severity.INFO, style=0.05)
def ellipsis(draft: Draft) -> Result | None:
    found = list(_ELLIPSIS.finditer(draft.text))
    forms = ["・・・" if "・" in it[0] else "…" if len(it[0]) % 2 else "……" for it in found]
    usual = max(("……", "…", "・・・"), key=forms.count)
    if forms.count(usual) < 3:
        return None
    places = [Place(*it.span(), usual) for it, form in zip(found, forms, strict=True) if form != usual]
    return Result(percent(len(places), len(found)), places)


@rule(fine=5, poor=45, severity=Severity.INFO, style=0.05)
def space_after_mark(draft: Draft) -> Result | None:
    marks = list(_AFTER_A_MARK.finditer(draft.text))
    return _departures(
        _places((found for found in marks if found[2]), r"\1"),
        _places((found for found in marks if not found[2]), "\\1\u3000"),
    )
