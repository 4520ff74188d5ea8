"""Bytes to text, for files saved the ways Japanese software saves them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class DecodingError(ValueError):
    pass


def decode(data: bytes) -> str:
    """Read UTF-8, Shift_JIS (CP932), EUC-JP, or UTF-16 or UTF-32 with a byte order mark."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    try:
        return data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        # Damaged UTF-8 often decodes as CP932 too, into rare kanji and half-width kana. Real Japanese
        # has full-width kana, so a reading counts only if it finds more of them than UTF-8 did.
        readings = [] if marked else [_try(data, "cp932"), _try(data, "euc_jp")]
        best = max(readings, key=_kana, default="")
        damaged = data.decode(marked or "utf-8", errors="replace")
        if _kana(best) > _kana(damaged):
            return best
        line = damaged.count("\n", 0, damaged.index("\ufffd")) + 1
        raise DecodingError(
            f"line {line}: not valid {error.encoding.upper()}; save the file as UTF-8"
        ) from None


def _try(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _kana(text: str) -> int:
    return sum("ぁ" <= character <= "ヶ" for character in text)
