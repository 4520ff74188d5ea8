"""Good input, mangled from a fixed seed. A parser may read it or refuse it, and do nothing else.

FUZZ_ROUNDS and FUZZ_SEED make a longer or a different run.
"""

import json
import os
import random
import re
from contextlib import suppress
from functools import cache

import pytest
from pydantic import ValidationError

from eavesdrop.live import frames as room_frames
from eavesdrop.logs.reading import read_log
from eavesdrop.logs.remarks import UnreadableLogError
from game.benchmarks.synthesis import phrase, recording, silence
from game.live import frames as run_frames
from game.live.duels import frames as duel_frames
from game.voice.clips import UnusableClipError, read_wav, write_wav
from game.voice.sound import analyse_sound
from manuscripts.batch import Batch
from manuscripts.reports.formats import FORMATS
from manuscripts.text.prose import Notation
from manuscripts.text.splitting import split_at_headings
from manuscripts.text.writing import write_prose
from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.files import files_in_zip
from manuscripts.vault.manuscript import read_manuscript
from manuscripts.vault.work import read_vault
from manuscripts.vault.writing import write_vault
from tests.eavesdrop.logs import test_discord_export as discord
from tests.eavesdrop.logs import test_line_phone as line
from tests.eavesdrop.logs import test_slack as slack
from tests.manuscripts.text.test_reading import AOZORA
from tests.manuscripts.text.test_writing import SOURCE
from tests.support.writing import THIRD, sample_files, unzipped, word_document, zipped

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "200"))
ODDITIES = [
    *"\n\r\t\0\\\"'[]{}:,-#&*!|《》「」｜〓😀\u3099\U000e0100\ufeff²٣",
    *(
        "null",
        "true",
        "[]",
        "{}",
        '""',
        "-1",
        "0",
        "1e999",
        "NaN",
        "9" * 5000,
        "9999-99-99",
        "0001-01-01T00:00:00+23:59",
    ),
    *(
        "\\ud800",
        "---\n",
        "!!binary ",
        "!!set ",
        "!!int ",
        "<<: ",
        "&a ",
        "*a",
        "? ",
        "［＃",
        "[[",
        "<!--",
        "第０話",
        "13月32日",
    ),
]
_WORD = re.compile(rb'"[^"\n]*"|[\w.+-]+|(?:[\xe0-\xef]..){1,6}')


def mangle(data, dice):
    for _ in range(dice.choice([1, 1, 2, 5])):
        start = dice.randrange(len(data) + 1)
        end = start + dice.choice([0, 1, 3, 12])
        if dice.random() < 0.8 and (word := _WORD.search(data, start)):
            start, end = word.span() if dice.random() < 0.6 else (word.start(), word.start())
        new = dice.choice(
            [b"", dice.randbytes(2), data[start:end] * 9, *[dice.choice(ODDITIES).encode()] * 6]
        )
        data = data[:start] + new + data[end:]
    return data


def mangle_inside(archive, dice):
    files = files_in_zip("a.zip", archive)
    name = dice.choice([name for name in files if "theme" not in name and "styles" not in name])
    return zipped(files | {name: mangle(files[name], dice)})


def notation(dice):
    chosen = dice.choice(list(Notation))
    manuscript = read_manuscript("a.md", mangle(dice.choice([AOZORA, SOURCE]).encode(), dice), chosen)
    write_prose(manuscript.prose, chosen)
    split_at_headings(manuscript.source, chosen)


@cache
def good_document():
    return word_document("<w:p><w:r><w:t>朝だ。</w:t></w:r></w:p>")


def word(dice):
    read_manuscript("a.docx", dice.choice([mangle, mangle_inside])(good_document(), dice))


def vault(dice):
    files = {path: data for path, data in sample_files().items() if path == THIRD or "episodes/" not in path}
    read = read_vault(
        "w", files_in_zip("w.zip", dice.choice([mangle, *[mangle_inside] * 9])(zipped(files), dice))
    )
    again = read_vault("w", unzipped(write_vault("w", read.files, read.manuscripts)))
    assert [it.prose.text for it in again.manuscripts] == [it.prose.text for it in read.manuscripts]
    if dice.random() < 0.2:
        batch = Batch(read.manuscripts, read.bible, read.thresholds)
        verdicts = [batch.judge(*each) for each in batch.reviews()]
        assert "failed" not in [run for verdict in verdicts for run in verdict.report.runs.values()]
        dice.choice(list(FORMATS.values())).write(verdicts, "ja")


def chat_log(dice):
    lines = '{"author": "あおい", "text": "やあ", "at": "2026-01-04T09:00:00+09:00"}\n' * 2
    good = dice.choice(
        [lines, line.LOG, discord.export(discord.post(1), discord.post(2)), "あおい: やあ\nけん: おう\n"]
    )
    data = mangle(good if isinstance(good, bytes) else good.encode(), dice)
    if dice.random() < 0.2:
        data = mangle_inside(slack.export(slack.post(1), slack.post(2)), dice)
    for _, messages in read_log(data).conversations():
        assert all(message.author and len(message.text.encode()) <= 8000 for message in messages)


def frame(dice):
    module, good = dice.choice(
        [
            (run_frames, {"type": "reply", "turn": 1, "text": "やあ", "pasted": False}),
            (duel_frames, {"type": "reply", "turn": 1, "text": "やあ"}),
            (room_frames, {"type": "say", "key": "k", "text": "やあ", "reply_to": 1}),
        ]
    )
    read = module.FRAMES.validate_json(mangle(json.dumps(good).encode(), dice).decode(errors="replace"))
    read.model_dump_json()


def audio(dice):
    clip = write_wav(recording(silence(0.1), phrase(0.3, 180)))
    analyse_sound(read_wav(mangle(clip[:44], dice) + clip[44 : dice.choice([44, 46, 400, None])]))


@pytest.mark.parametrize(
    ("parse", "refusal", "share"),
    [
        (notation, UnreadableError, 2),
        (word, UnreadableError, 0.15),
        (vault, UnreadableError, 0.3),
        (chat_log, UnreadableLogError, 2),
        (frame, ValidationError, 2),
        (audio, UnusableClipError, 1),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_mangled_input_is_read_or_refused(parse, refusal, share):
    rounds, read, first = int(ROUNDS * share), 0, int(os.environ.get("FUZZ_SEED", "0"))
    for seed in range(first, first + rounds):
        try:
            with suppress(refusal):
                parse(random.Random(seed))
                read += 1
        except Exception as error:
            error.add_note(f"FUZZ_SEED={seed}")
            raise
    assert 0 < read < rounds
