"""Making the weights that the embedded judge ships with."""

import os
import random
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from convdash.japanese.vectors import TABLES, WORDS
from game.judges.embedded.network import Weights
from game.judges.training.calibrate import calibrate
from game.judges.training.corpora import Chat, RatedExchange, read_chats, read_ratings
from game.judges.training.lessons import prepare_lesson

EPOCHS = 8
ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_ONE_CHAT_IN = 25
"""The share of chats kept out of pretraining, to calibrate on."""


def train(
    *,
    chats: Path,
    dbdc: Path,
    output: Path,
    seed: int,
    report: Callable[[str], None],
    encoder: str = ENCODER,
    epochs: int = EPOCHS,
) -> None:
    """Train on the RealPersonaChat and DBDC2 folders, and write an .npz file, with words.npz beside it.

    Raises ``ValueError``, before the slow part begins, if a path is wrong or PyTorch is missing.
    """
    if output.is_dir() or output.name == WORDS.name or not os.access(output.parent, os.W_OK):
        raise ValueError(f"{output}: not a file name in a writable folder")
    rated = read_ratings(_development_set(dbdc))
    usable = [chat for chat in read_chats(chats) if chat.is_for_training and len(chat.lines) > 1]
    if len(usable) < _ONE_CHAT_IN:
        raise ValueError(f"{chats}: only {len(usable)} dialogues to train on")
    if not (find_spec("torch") and find_spec("transformers")):
        raise ValueError("training needs PyTorch and Transformers: pip install '.[train]'")
    report(f"Read {len(usable):,} chats and {len(rated):,} rated turns")

    weights: dict[str, Any] = dict(_learn(usable, rated, encoder, seed=seed, epochs=epochs, report=report))
    words = {name: weights.pop(name) for name in TABLES}
    for path, arrays in ((output.with_name(WORDS.name), words), (output, weights)):
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)
        report(f"Wrote {path} ({path.stat().st_size / 1e6:.1f} MB)")


def _development_set(dbdc: Path) -> Path:
    """Never the reference set beside it, on which the judge is measured."""
    found = [folder for folder in (dbdc, *sorted(dbdc.glob("**/DBDC2_dev"))) if folder.name == "DBDC2_dev"]
    if not found:
        raise ValueError(f"{dbdc}: holds no DBDC2_dev folder")
    return found[0]


def _learn(
    chats: Sequence[Chat],
    rated: Sequence[RatedExchange],
    encoder: str,
    *,
    seed: int,
    epochs: int,
    report: Callable[[str], None],
) -> Weights:
    import torch

    from game.judges.training.dictionary import build_dictionary
    from game.judges.training.impressions import learn_impressions
    from game.judges.training.meanings import Encoder
    from game.judges.training.pretrain import pretrain

    # With more threads the order of additions, and so the result, would depend on the number of cores.
    torch.set_num_threads(1)
    pretrained = Encoder(encoder)
    torch.manual_seed(seed)
    dice = random.Random(seed)
    shuffled, kept_out = dice.sample(chats, len(chats)), len(chats) // _ONE_CHAT_IN
    lessons = [prepare_lesson(chat, dice) for chat in shuffled[kept_out:]]
    dictionary = build_dictionary([lesson.lines for lesson in lessons], pretrained)
    towers = pretrain(lessons, dictionary, epochs=epochs, dice=dice, report=report)
    report("Calibrating")
    weights = calibrate(
        {**dictionary.as_weights(), **towers}, shuffled[:kept_out], rated, random.Random(seed)
    )
    report("Learning from the examples")
    return learn_impressions(weights, shuffled[:kept_out], seed=seed)
