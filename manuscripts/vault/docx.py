"""A Word document as source text: the body as it now reads, with its ruby."""

import io
import zipfile
from typing import Any

from docx import Document
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn

from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.files import checked_text, files_in_zip

_TEXT, _RUBY, _PARAGRAPH = qn("w:t"), qn("w:ruby"), qn("w:p")
_UNSEEN = frozenset(qn(f"w:{tag}") for tag in ("del", "moveFrom", "pPr", "rPr", "drawing", "pict", "object"))
_SIGNS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_DAMAGE = (OpcError, zipfile.BadZipFile, SyntaxError, LookupError, ValueError, AttributeError, TypeError)


def read_docx(path: str, data: bytes) -> str:
    try:
        # Packed again from what passed the limits, since python-docx would unpack anything.
        document = Document(_repacked(files_in_zip(path, data)))
        headings = {style.style_id for style in document.styles if (style.name or "").startswith("Heading")}
        text = _read(document.element.body, headings)
    except UnreadableError:
        raise
    except _DAMAGE:
        raise UnreadableError(path, "docx") from None
    return checked_text(path, text)


def _repacked(files: dict[str, bytes]) -> io.BytesIO:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed


def _read(element: Any, headings: set[str]) -> str:
    """python-docx's own ``text`` leaves out ruby and tracked insertions."""
    if element is None or element.tag in _UNSEEN:
        return ""
    if element.tag == _TEXT:
        return element.text or ""
    if element.tag == _RUBY:
        base, reading = (_read(element.find(qn(tag)), headings) for tag in ("w:rubyBase", "w:rt"))
        return f"｜{base}《{reading}》" if base and reading else base
    text = _SIGNS.get(element.tag) or "".join(_read(child, headings) for child in element)
    if element.tag != _PARAGRAPH:
        return text
    if element.xpath("./w:pPr/w:rPr/w:del | ./w:pPr/w:rPr/w:moveFrom"):
        return text  # Its paragraph mark was deleted, so it runs on into the next.
    return f"## {text}\n" if element.style in headings and text.strip() else f"{text}\n"
