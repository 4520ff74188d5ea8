"""Reading one line of markup. Every pattern is bounded, so the time taken is linear in any line."""

import re
from dataclasses import dataclass, field
from functools import cache

from manuscripts.text import aozora
from manuscripts.text.prose import Mark, Notation

KANJI = "々〆〇ヶ※仝㐀-䶿一-鿿豈-\ufaff\U00020000-\U0003134f\ufe00-\ufe0f\U000e0100-\U000e01ef"
KANA = "ぁ-ゖゝゞァ-ヺ・ーヽヾ"
LONGEST_RUBY = 100

_SPAN = f"{{1,{LONGEST_RUBY}}}+"
_KANJI_RUN = re.compile(f"[{KANJI}]+")
_ANY_RUN = re.compile(f"[{KANJI}]+|[ァ-ヺーヽヾ]+|[ぁ-ゖゝゞー]+|[^\\W_{KANJI}{KANA}]+|.")
_EMPHASIS_NOTE = re.compile("［＃「(.+)」(?:の左)?[には].*(?:傍点|傍線|太字)］")
_HEADING_NOTE = re.compile("(?<!ここで)[大中小]見出し］$")
_PAGE_NOTES = ("［＃改ページ］", "［＃改頁］", "［＃改丁］")

_PATTERNS = {
    "outside": f"※{aozora.NOTE}",
    "note": aozora.NOTE,
    "dots": "《《(?P<dotted>[^《》]{1,500}+)》》",
    "bracket": "[｜|](?=《)(?P<escaped>《{1,2})",
    "parenthesis": "[｜|](?P<opened>[(（])",
    "bar": f"[｜|](?=[^｜|《》]{{1,400}}+《[^《》]{_SPAN}》)",
    "barred": f"[｜|](?P<barred_base>[^｜|《》(（]{{1,10}}+)[(（](?P<barred_reading>[^()（）]{_SPAN})[)）]",
    "ruby": f"《(?P<reading>[^《》]{_SPAN})》",
    "narou": f"(?<=[{KANJI}])[(（](?P<narou_reading>[{KANA} \u3000]{{1,20}}+)[)）]",
    "rb": rf"\[\[rb:(?P<rb_base>[^>＞\[\]]{_SPAN})[>＞](?P<rb_reading>[^\[\]]{_SPAN})\]\]",
    "mark": r"\[\[emphasismark:(?P<marked>[^>＞\[\]]{1,500}+)[>＞][^\[\]]{1,9}+\]\]",
    "uri": rf"\[\[jumpuri:(?P<label>[^>＞\[\]]{_SPAN})[>＞][^\[\]]{{1,500}}+\]\]",
    "page": r"\[newpage\]",
    "chapter": r"\[chapter:(?P<title>(?:[^\[\]]|\[\[[^\[\]]{1,200}+\]\]){1,200}+)\]",
    "hidden": r"\[(?:jump|pixivimage|uploadedimage):[\d-]{1,20}\]|!\[\[[^\[\]]{1,300}+\]\]",
    "link": r"\[\[(?!rb:)(?P<target>[^\[\]|]{1,200}+)(?:\|(?P<shown>[^\[\]]{1,200}+))?\]\]",
    "web": r"(?P<image>!?)\[(?P<anchor>[^\[\]]{0,200}+)\]"
    r"\((?=https?:|[\w./-]{1,200}\.\w{2,4}\))[^()\s]{1,500}+\)",
    "bold": r"\*\*(?P<bolded>[^*\s][^*]{0,500}+)\*\*",
    "html": f"<ruby>(?P<html_base>[^<]{_SPAN})(?:<rp>.</rp>)?<rt>(?P<html_reading>[^<]{_SPAN})</rt>"
    "(?:<rp>.</rp>)?</ruby>",
}
_PIXIV = ("rb", "mark", "uri", "page", "chapter")
_MARKDOWN = ("hidden", "link", "web", "bold", "html")
_KINDS = {
    Notation.AUTO: ("dots", "bracket", "bar", "ruby", *_PIXIV, *_MARKDOWN),
    Notation.AOZORA: ("outside", "note", "bar", "ruby", *_MARKDOWN),
    Notation.NAROU: ("bracket", "parenthesis", "bar", "barred", "ruby", "narou", *_MARKDOWN),
    Notation.KAKUYOMU: ("dots", "bracket", "bar", "ruby", *_MARKDOWN),
    Notation.PIXIV: (*_PIXIV, *_MARKDOWN),
}
_READING = re.compile(f"[{KANA} \u3000]+")
_FIRST = "(?=[※［《｜|(（\\[!*<])"


@cache
def _scanner(*kinds: str) -> re.Pattern[str]:
    return re.compile(_FIRST + "(?:" + "|".join(f"(?P<{kind}>{_PATTERNS[kind]})" for kind in kinds) + ")")


@dataclass(slots=True)
class Line:
    text: str = ""
    marks: list[Mark] = field(default_factory=list)
    is_heading: bool = False
    turns_page: bool = False


def read_line(source: str, notation: Notation, *, notes: bool = False) -> Line:
    """``notes`` adds Aozora's notes and its wider rule for ruby to a notation that lacks them."""
    if notation is Notation.PLAIN:
        return Line(source)
    return _Reader(notation, notes or notation is Notation.AOZORA).read(source)


class _Reader:
    def __init__(self, notation: Notation, notes: bool) -> None:
        self.notation, self.notes = notation, notes
        self.line = Line()
        self.characters: list[str] = []
        self.bar: int | None = None
        self.last_ruby_end = 0

    def read(self, source: str) -> Line:
        kinds = (*(("outside", "note") if self.notes else ()), *_KINDS[self.notation])
        position = 0
        for found in _scanner(*dict.fromkeys(kinds)).finditer(source):
            self.characters += source[position : found.start()]
            self.take(found)
            position = found.end()
        self.line.text = "".join(self.characters) + source[position:]
        self.line.marks.sort()
        return self.line

    def take(self, found: re.Match[str]) -> None:
        match found.lastgroup:
            case "outside":
                self.characters += aozora.outside_character(found[0])
            case "note":
                self.note(found[0])
            case "bar":
                self.bar = len(self.characters)
            case "ruby":
                self.ruby(found["reading"], found[0], anything=self.notation is Notation.KAKUYOMU)
            case "narou":
                self.ruby(found["narou_reading"], found[0])
            case "barred" | "rb" | "html" as kind:
                self.marked(found[f"{kind}_base"].strip(" "), found[f"{kind}_reading"].strip())
            case "dots":
                self.marked(found["dotted"])
            case "mark":
                self.marked(found["marked"].strip(" "))
            case "bold":
                self.nested(found["bolded"], emphasised=True)
            case "chapter":
                self.line.is_heading = True
                self.nested(found["title"].strip())
            case "page":
                self.line.turns_page = True
            case "bracket":
                self.characters += found["escaped"]
            case "parenthesis":
                self.characters += found["opened"]
            case "uri":
                self.characters += found["label"].strip()
            case "link":
                self.nested(found["shown"] or found["target"].partition("#")[0] or found["target"])
            case "web" if not found["image"]:
                self.characters += found["anchor"]

    def marked(self, text: str, reading: str = "") -> None:
        start = len(self.characters)
        self.characters += text
        if text:
            self.line.marks.append(Mark(start, len(self.characters), reading))
        self.last_ruby_end = len(self.characters)

    def nested(self, source: str, *, emphasised: bool = False) -> None:
        inner, start = _Reader(self.notation, self.notes).read(source), len(self.characters)
        self.characters += inner.text
        marks = inner.marks or [Mark(0, len(inner.text))] * (emphasised and bool(inner.text))
        self.line.marks += [Mark(start + mark.start, start + mark.end, mark.reading) for mark in marks]

    def ruby(self, reading: str, written: str, *, anything: bool = False) -> None:
        """Without a bar, ruby sits on the run of kanji before it, and 《…》 elsewhere is a bracket."""
        end = len(self.characters)
        start, self.bar = self.bar, None
        if start is None and (self.notes or anything or _READING.fullmatch(reading)):
            before = "".join(reversed(self.characters[max(self.last_ruby_end, end - LONGEST_RUBY) :]))
            run = (_ANY_RUN if self.notes else _KANJI_RUN).match(before)
            start = end - run.end() if run else None
        if start is None or start == end:
            self.characters += written
            return
        self.last_ruby_end = end
        is_dots = not reading.strip("・﹅丶、")
        self.line.marks.append(Mark(start, end, "" if is_dots else reading))

    def note(self, note: str) -> None:
        self.line.is_heading |= bool(_HEADING_NOTE.search(note)) and "窓" not in note and "同行" not in note
        self.line.turns_page |= note in _PAGE_NOTES
        if (found := _EMPHASIS_NOTE.fullmatch(note)) and self.characters[-len(found[1]) :] == [*found[1]]:
            self.line.marks.append(Mark(len(self.characters) - len(found[1]), len(self.characters)))
