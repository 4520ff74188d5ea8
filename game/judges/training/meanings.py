"""A vector for each word's meaning: partly a pretrained encoder's, partly the company it keeps in chat."""

import re
from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.functional import normalize

from convdash.japanese.tokens import tokenize
from game.judges.embedded.network import Vector
from game.judges.embedded.words import CONTENT_ROLES, Word, plain_words

_ENCODED_WIDTH, _COMPANY_WIDTH = 96, 112
_BATCH = 256
_TRUSTED_COUNT = 6
"""At this many uses, a word's own company counts as much as the company guessed from its encoding."""
_JAPANESE = re.compile("[ぁ-ヿ一-鿿]{2,}")


class Encoder:
    def __init__(self, name: str) -> None:
        """``name`` is a sentence encoder's name on Hugging Face, or a folder that holds one."""
        from transformers import AutoModel, AutoTokenizer

        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            self._model = AutoModel.from_pretrained(name).eval().requires_grad_(False)
        except (OSError, ValueError) as error:
            raise ValueError(f"{name}: cannot be loaded ({str(error).splitlines()[0]})") from error

    def own_words(self) -> list[str]:
        """The Japanese words that it knows whole, which reach beyond what came up in the chats."""
        pieces = sorted(filter(_JAPANESE.fullmatch, self._tokenizer.get_vocab()))
        words = (word for piece in pieces for word in plain_words(tokenize(piece)))
        return [word.form for word in words if word.role in CONTENT_ROLES]

    def encode(self, forms: Sequence[str]) -> torch.Tensor:
        # Words of one length go together, so that little time is spent on padding.
        order = torch.tensor([len(ids) for ids in self._tokenizer(list(forms))["input_ids"]]).argsort(
            stable=True
        )
        pooled = []
        for batch in order.split(_BATCH):
            inputs = self._tokenizer([forms[n] for n in batch], padding=True, return_tensors="pt")
            pooled.append(
                (self._model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1)
            )
        return normalize(torch.cat(pooled))[order.argsort()]


def find_meanings(
    forms: Sequence[str], chats: Sequence[Sequence[Sequence[Word]]], encoder: Encoder, *, common: int
) -> Vector:
    """A row for each of ``forms``, whose first ``common`` are frequent enough to describe the others."""
    encoded = encoder.encode(forms)
    encoded -= encoded.mean(dim=0)
    company, uses = _company(forms, chats, common)
    known, ridge = encoded[:common], 0.1 * torch.eye(encoded.shape[1])
    guessed = encoded @ torch.linalg.solve(known.T @ known + ridge, known.T @ company[:common])
    trust = (uses / (uses + _TRUSTED_COUNT))[:, None]
    parts = [_main_directions(encoded, _ENCODED_WIDTH), trust * company + (1 - trust) * guessed]
    meanings: Vector = torch.cat([normalize(part) for part in parts], dim=1).numpy()
    return meanings


def _company(
    forms: Sequence[str], chats: Sequence[Sequence[Sequence[Word]]], common: int
) -> tuple[torch.Tensor, torch.Tensor]:
    """Positive pointwise mutual information with the common words of the same line, and each word's uses."""
    numbers = {form: number for number, form in enumerate(forms)}
    counts, uses = np.zeros((len(forms), common), np.float32), np.zeros(len(forms), np.float32)
    for line in (line for chat in chats for line in chat):
        words = np.array([numbers[word.form] for word in line if word.form in numbers], np.int64)
        distinct = np.unique(words)
        counts[np.ix_(distinct, distinct[distinct < common])] += 1
        uses[distinct] += 1
    np.fill_diagonal(counts, 0)
    table = torch.from_numpy(counts)
    # Flattening the contexts' frequencies keeps a rare one from looking more telling than it is.
    contexts = table.sum(dim=0) ** 0.75
    expected = table.sum(dim=1, keepdim=True) * (contexts / contexts.sum())
    information = normalize((table / expected.clamp(min=1e-9)).clamp_(min=1).log_())
    company = _main_directions(information, _COMPANY_WIDTH, fitted_on=common)
    return normalize(company - company[:common].mean(dim=0)), torch.from_numpy(uses)


def _main_directions(rows: torch.Tensor, width: int, *, fitted_on: int | None = None) -> torch.Tensor:
    """Half whitened, so that the first few directions do not drown the rest."""
    _, strengths, directions = torch.svd_lowrank(
        rows[:fitted_on], q=min(2 * width, *rows[:fitted_on].shape), niter=4
    )
    reduced: torch.Tensor = rows @ (directions / strengths.clamp(min=1e-6).sqrt())[:, :width]
    return reduced
