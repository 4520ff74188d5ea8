"""Miniature corpora in their publishers' layouts."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import pytest


def write_chat(folder: Path, name: str, utterances: Sequence[tuple[str, str]]) -> Path:
    path = folder / "real_persona_chat" / "dialogues" / f"{name}.json"
    log = {"utterances": [{"interlocutor_id": speaker, "text": text} for speaker, text in utterances]}
    return _write(path, log)


def write_rated(folder: Path, name: str, turns: Mapping[str, str]) -> Path:
    """``turns`` maps each utterance to its raters' marks, such as "OOX"."""
    log = {
        "turns": [
            {"utterance": text, "annotations": [{"breakdown": mark} for mark in marks]}
            for text, marks in turns.items()
        ]
    }
    return _write(folder / "DCM" / f"{name}.log.json", log)


def _write(path: Path, log: object) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(log, ensure_ascii=False), encoding="utf-8")
    return path


@pytest.fixture
def dbdc(tmp_path: Path) -> Path:
    folder = tmp_path / "dbdc2"
    write_rated(folder / "DBDC2_dev", "1", {"こんにちは": "OO", "暑いね": "", "夏だね": "OT"})
    write_rated(
        folder / "DBDC2_ref",
        "2",
        {
            "やあ": "OOOO",
            "好きな果物は何？": "",
            "桃が好きです。甘くておいしいですよね。": "OOOO",
            "桃はどこの産地がおいしい？": "",
            "山梨の桃が有名です。": "OOTT",
            "山梨には行ったことある？": "",
            "プリンターのインクが切れた。": "TXXX",
        },
    )
    return folder
