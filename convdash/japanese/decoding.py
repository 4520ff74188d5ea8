"""Bytes to text, for files saved the ways Japanese software saves them."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SIGNATURES = {
    "PDF": rb"%PDF-",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "ZIP": rb"PK\x03\x04",
    "gzip": rb"\x1f\x8b",
    "RTF": rb"\{\\rtf",
    "Office 97": rb"\xd0\xcf\x11\xe0",
}
_UNMARKED = ("cp932", "euc_jis_2004", "utf-16-le", "utf-16-be", "iso2022_jp_ext")
_NOT_KANA = re.compile("[^ぁ-ヶ]+")
_NOT_WRITING = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x80-\x84\x86-\x9f\ue000-\uf8ff\ufffd]")
_CHECKED = 20_000


class DecodingError(ValueError):
    """``form`` names what the file is instead of text; ``line`` is where text stops making sense."""

    def __init__(self, message: str, *, form: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.form, self.line = form, line


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32, Shift_JIS (CP932), EUC-JP or ISO-2022-JP."""
    for form, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise DecodingError(f"a {form} file, not text", form=form)
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    expected = marked or "utf-8"
    text = _try(data, expected)
    if text is not None and (marked or _kana(text) or not _garbage(text)):
        return text
    # Damaged UTF-8 often decodes as CP932 too, into rare kanji and half-width kana. Real Japanese
    # has full-width kana, so another reading counts only if it finds more of them than UTF-8 did.
    damaged = data.decode(expected, errors="replace")
    readings = [] if marked else [_try(data, encoding) or "" for encoding in _UNMARKED]
    best = max((it for it in readings if not _garbage(it)), key=_kana, default="")
    if _kana(best) > _kana(damaged):
        return best
    # A list of names or keywords may have no kana at all.
    if not _kana(damaged) and (plain := next(filter(_is_everyday, readings[:2]), None)):
        return plain
    flaw = re.search("\ufffd", damaged) or _NOT_WRITING.search(damaged)
    line = damaged.count("\n", 0, flaw.start() if flaw else 0) + 1
    name = expected.removesuffix("-sig").upper()
    raise DecodingError(f"line {line}: not valid {name}; save the file as UTF-8", line=line)


def _try(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _kana(text: str) -> int:
    return len(_NOT_KANA.sub("", text))


def _is_everyday(text: str) -> bool:
    """Whether nearly all but its ASCII is punctuation or first-level JIS kanji, as a misreading seldom is."""
    rows = [it.encode("euc_jp", errors="replace")[0] for it in text[:_CHECKED] if not it.isascii()]
    everyday = sum(0xA1 <= row <= 0xA3 or 0xB0 <= row <= 0xCF for row in rows)
    return everyday > max(1, 0.8 * len(rows)) and not _garbage(text)


def _garbage(text: str) -> bool:
    """A stray control or private character is a blemish; one in fifty is another kind of file."""
    sample = text[:_CHECKED]
    return len(_NOT_WRITING.findall(sample)) > max(1, len(sample) // 50)
