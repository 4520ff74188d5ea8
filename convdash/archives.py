"""Reading a zip that someone else made, in memory and within a limit."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from enum import StrEnum

MOST_FILES = 20_000
PASSED_OVER = frozenset({"__MACOSX", ".obsidian", ".git", ".trash", ".DS_Store", "Thumbs.db"})
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError)
# Python cannot bound what these unpack to, whatever size the header claims.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Fault(StrEnum):
    DAMAGED = "the zip is damaged"
    ENCRYPTED = "it is protected by a password"
    METHOD = "it is packed by an unusual method; make an ordinary zip"
    TOO_BIG = "the zip unpacks to more than the limit"
    TOO_MANY = f"the zip holds more than {MOST_FILES:,} files"
    ESCAPES = "its path leaves the zip"
    TWICE = "it is in the zip twice"


class ArchiveError(ValueError):
    def __init__(self, fault: Fault, member: str = "") -> None:
        super().__init__(f"{member}: {fault}" if member else fault)
        self.fault, self.member = fault, member


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_zip(data: bytes, *, limit: int) -> dict[str, bytes]:
    """Each file's bytes by its path, without what operating systems and editors leave behind."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        raise ArchiveError(Fault.DAMAGED) from None
    with archive:
        members = _members(archive)
        if sum(member.file_size for member in members.values()) > limit:
            raise ArchiveError(Fault.TOO_BIG)
        return {path: _unpack(archive, member, path) for path, member in members.items()}


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    members: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        name = _name(member)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if ".." in parts or re.match("/|[A-Za-z]:/", name) or stat.S_ISLNK(member.external_attr >> 16):
            raise ArchiveError(Fault.ESCAPES, name)
        if not parts or name.endswith("/") or PASSED_OVER.intersection(parts) or parts[-1].startswith("._"):
            continue
        if members.setdefault("/".join(parts), member) is not member:
            raise ArchiveError(Fault.TWICE, name)
        if len(members) > MOST_FILES:
            raise ArchiveError(Fault.TOO_MANY)
    return members


def _name(member: zipfile.ZipInfo) -> str:
    """Japanese Windows writes names in CP932, and a Mac in decomposed UTF-8, neither with the flag."""
    name = member.orig_filename
    if not member.flag_bits & _UTF8_NAME:
        written = name.encode("cp437")
        try:
            name = written.decode()
        except UnicodeDecodeError:
            name = written.decode("cp932", errors="replace")
    return unicodedata.normalize("NFC", re.sub("[\x00-\x1f]", "_", name.replace("\\", "/")))


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise ArchiveError(Fault.ENCRYPTED, path)
    if member.compress_type not in _BOUNDED_METHODS:
        raise ArchiveError(Fault.METHOD, path)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE:
        raise ArchiveError(Fault.DAMAGED, path) from None
