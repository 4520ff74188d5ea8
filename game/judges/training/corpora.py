"""Reading RealPersonaChat and DBDC in their publishers' layouts."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

from game.judges.verdict import Exchange

_RATINGS = {"O": 1.0, "T": 0.5, "X": 0.0}
_ONE_SPEAKER_IN = 7

_Log = TypeVar("_Log", bound=BaseModel)


class _Utterance(BaseModel):
    interlocutor_id: str
    text: str


class _ChatLog(BaseModel):
    utterances: list[_Utterance]


class _Annotation(BaseModel):
    breakdown: Literal["O", "T", "X"]


class _Turn(BaseModel):
    utterance: str
    annotations: list[_Annotation]


class _RatedLog(BaseModel):
    turns: list[_Turn]


@dataclass(frozen=True, slots=True)
class Chat:
    speakers: frozenset[str]
    lines: tuple[str, ...]
    """The speakers alternate: messages that one of them sent in a row are joined."""

    @property
    def is_for_training(self) -> bool:
        return not any(map(_is_held_out, self.speakers))

    @property
    def is_for_testing(self) -> bool:
        """A chat between a held-out speaker and another is for neither use."""
        return all(map(_is_held_out, self.speakers))

    def exchanges(self) -> list[Exchange]:
        return [_exchange_at(self.lines, index) for index in range(1, len(self.lines))]


@dataclass(frozen=True, slots=True)
class RatedExchange:
    exchange: Exchange
    rating: float
    """The share of raters who found the reply fine, with a doubtful one counting as half."""


def read_chats(folder: Path) -> list[Chat]:
    """Read every dialogue under a RealPersonaChat folder."""
    chats = []
    for log in _read_logs(folder, "dialogues/*.json", _ChatLog):
        runs = groupby(log.utterances, key=lambda utterance: utterance.interlocutor_id)
        lines = tuple("\n".join(utterance.text for utterance in run) for _, run in runs)
        chats.append(Chat(frozenset(utterance.interlocutor_id for utterance in log.utterances), lines))
    return chats


def read_ratings(folder: Path) -> list[RatedExchange]:
    """Read every rated turn under a DBDC folder, but for opening lines, which reply to nothing."""
    rated = []
    for log in _read_logs(folder, "*.log.json", _RatedLog):
        lines = tuple(turn.utterance for turn in log.turns)
        rated += [
            RatedExchange(_exchange_at(lines, index), fmean(_RATINGS[a.breakdown] for a in turn.annotations))
            for index, turn in enumerate(log.turns)
            if index and turn.annotations
        ]
    if not rated:
        raise ValueError(f"{folder}: no turn has ratings")
    return rated


def _is_held_out(speaker: str) -> bool:
    # By name, so that the split is the same for any seed and any part of the corpus.
    return zlib.crc32(speaker.encode()) % _ONE_SPEAKER_IN == 0


def _exchange_at(lines: Sequence[str], index: int) -> Exchange:
    return Exchange(line=lines[index - 1], reply=lines[index], history=tuple(lines[: index - 1]))


def _read_logs(folder: Path, pattern: str, shape: type[_Log]) -> Iterator[_Log]:
    if not folder.is_dir():
        raise ValueError(f"{folder}: not a folder")
    paths = sorted(folder.rglob(pattern))
    if not paths:
        raise ValueError(f"{folder}: holds no {pattern}")
    for path in paths:
        try:
            yield shape.model_validate_json(path.read_bytes())
        except OSError as error:
            raise ValueError(f"{path}: {error.strerror}") from error
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"]))
            raise ValueError(": ".join(filter(None, [str(path), field, first["msg"]]))) from error
