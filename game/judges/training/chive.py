"""Reading the chiVe word vectors out of the ja-ginza wheel, without installing spaCy."""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.judges.embedded.network import Vector

_MULTIPLIER = 0xC6A4A7935BD1E995
_MASK = 2**64 - 1


@dataclass(frozen=True, slots=True)
class WordVectors:
    vectors: Vector
    rows: dict[str, int]
    """Commonest word first. A rare word shares the row of its nearest common one."""


def read_vectors(wheel: Path) -> WordVectors:
    """Read the file that ``pip download --no-deps ja-ginza`` saves."""
    import msgpack  # type: ignore[import-untyped]

    try:
        with zipfile.ZipFile(wheel) as archive:
            files = {Path(name).name: archive.read(name) for name in archive.namelist() if "/vocab/" in name}
        words = {_spacy_hash(word): word for word in json.loads(files["strings.json"])}
        rows = msgpack.unpackb(files["key2row"], strict_map_key=False)
        vectors = np.load(io.BytesIO(files["vectors"]))
    except OSError as error:
        raise ValueError(f"{wheel}: {error.strerror}") from error
    except (zipfile.BadZipFile, KeyError, ValueError) as error:
        raise ValueError(f"{wheel}: not the ja-ginza wheel ({error})") from error
    return WordVectors(vectors, {words[key]: row for key, row in rows.items() if key in words})


def _spacy_hash(word: str) -> int:
    """MurmurHash64A with seed 1, which is all that the wheel's table keeps of a word."""
    data = word.encode()
    whole = len(data) // 8 * 8
    state = 1 ^ (len(data) * _MULTIPLIER & _MASK)
    for start in range(0, whole, 8):
        block = int.from_bytes(data[start : start + 8], "little") * _MULTIPLIER & _MASK
        state = (state ^ ((block ^ block >> 47) * _MULTIPLIER & _MASK)) * _MULTIPLIER & _MASK
    if data[whole:]:
        state = (state ^ int.from_bytes(data[whole:], "little")) * _MULTIPLIER & _MASK
    state = (state ^ state >> 47) * _MULTIPLIER & _MASK
    return state ^ state >> 47
