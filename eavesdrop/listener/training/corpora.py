"""Reading the two chat corpora, which share a layout, as their publisher ships them."""

import zlib
from pathlib import Path

from pydantic import BaseModel, ValidationError

from eavesdrop.listener.training.material import Kind, Scenario, as_messages

_ONE_DIALOGUE_IN = 4


class _Utterance(BaseModel):
    interlocutor_id: str
    text: str


class _Dialogue(BaseModel):
    utterances: list[_Utterance]


def read_dialogues(folder: Path, *, held_out: bool, at_most: int | None = None) -> list[Scenario]:
    """Either the quarter that is kept for measuring or the rest, split by name so that no seed changes it."""
    paths = sorted(folder.glob("**/dialogues/**/*.json"), key=lambda path: (_hash(path), path.name))
    chosen = [path for path in paths if (_hash(path) % _ONE_DIALOGUE_IN == 0) == held_out]
    if not chosen:
        raise ValueError(f"{folder}: holds no dialogues/*.json to {'measure' if held_out else 'train'} on")
    return [_read(path) for path in chosen[:at_most]]


def _hash(path: Path) -> int:
    return zlib.crc32(path.stem.encode(errors="replace"))


def _read(path: Path) -> Scenario:
    try:
        utterances = _Dialogue.model_validate_json(path.read_bytes()).utterances
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from error
    except ValidationError as error:
        raise ValueError(f"{path}: not a dialogue ({error.errors()[0]['msg']})") from error
    return Scenario(
        path.stem, Kind.REAL, as_messages((line.interlocutor_id, line.text) for line in utterances)
    )
