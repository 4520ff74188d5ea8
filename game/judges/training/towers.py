"""The network in PyTorch, layer for layer as ``game.judges.embedded.network`` runs it."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from game.judges.embedded.network import BLOCKS, EARLIER_LINES, SPACES, News, Weights
from game.judges.embedded.words import MAX_WORDS, UNKNOWN, Role
from game.judges.training.dictionary import Dictionary

_WIDTH = 128
_SUMMARY = 256
_HIDDEN = 256
_SPACE = 96
_DROPOUT = 0.1
_FORGOTTEN_WORDS = 0.2


class Towers:
    def __init__(self, dictionary: Dictionary) -> None:
        self._meanings = functional.normalize(torch.tensor(dictionary.meanings).float())
        tables = {"learned": dictionary.learned, "roles": len(Role), "places": MAX_WORDS}
        self.parameters = {name: 0.005 * torch.randn(rows, _WIDTH) for name, rows in tables.items()}
        self._add_layer("meaning", self._meanings.shape[1], _WIDTH)
        for block in range(BLOCKS):
            self._add_layer(f"block{block}", 3 * _WIDTH, 2 * _WIDTH, scale=0.05)
        self._add_layer("pool", _WIDTH, 2 * _SUMMARY)
        for tower, inputs in (("context", (1 + EARLIER_LINES) * _SUMMARY), ("reply", _SUMMARY)):
            self._add_layer(f"{tower}.hidden", inputs, _HIDDEN)
            self._add_layer(f"{tower}.out", _HIDDEN, SPACES * _SPACE, scale=0.3)
            self._add_layer(f"{tower}.skip", inputs, SPACES * _SPACE)
        self._add_layer("news", _SUMMARY, len(News._fields), scale=0.1)
        self._add_layer("garble", _SUMMARY, 1, scale=0.1)
        for parameter in self.parameters.values():
            parameter.requires_grad_()

    def summarise(self, lines: Sequence[NDArray[np.int64]]) -> torch.Tensor:
        """Sum up encoded lines, laid end to end so that no time goes on padding."""
        numbers, roles, places = torch.from_numpy(np.concatenate(lines)).T
        owners = torch.arange(len(lines)).repeat_interleave(torch.tensor([len(line) for line in lines]))
        has_next = (places > 0)[:, None]
        # Forgetting words teaches the network to manage on pretrained meanings, as it must for rare ones.
        is_known = numbers < len(self.parameters["learned"])
        learned = torch.where(is_known & (torch.rand(len(numbers)) > _FORGOTTEN_WORDS), numbers, UNKNOWN)
        states = self.layer("meaning", self._meanings[numbers])
        for table, rows in (("learned", learned), ("roles", roles), ("places", places)):
            states = states + functional.embedding(rows, self.parameters[table]).to(states.dtype)
        for block in range(BLOCKS):
            here = _standardise(states)
            windows = torch.cat([(here * has_next).roll(1, 0), here, here.roll(-1, 0) * has_next], dim=1)
            states = states + functional.glu(self.layer(f"block{block}", windows))
        gated = functional.glu(self.layer("pool", _standardise(states))).float()
        summaries = _standardise(torch.zeros(len(lines), _SUMMARY).index_add(0, owners, gated))
        return functional.dropout(summaries, _DROPOUT)

    def tower(self, name: str, inputs: torch.Tensor) -> torch.Tensor:
        hidden = functional.dropout(self.layer(f"{name}.hidden", inputs).relu(), _DROPOUT)
        places = self.layer(f"{name}.out", hidden) + self.layer(f"{name}.skip", inputs)
        return functional.normalize(places.view(-1, SPACES, _SPACE), dim=-1).transpose(0, 1)

    def layer(self, name: str, inputs: torch.Tensor) -> torch.Tensor:
        return torch.addmm(self.parameters[f"{name}.bias"], inputs, self.parameters[f"{name}.weight"])

    def as_weights(self) -> Weights:
        return {name: value.detach().numpy().astype(np.float16) for name, value in self.parameters.items()}

    def _add_layer(self, name: str, inputs: int, outputs: int, *, scale: float = 1) -> None:
        self.parameters[f"{name}.weight"] = torch.randn(inputs, outputs) * scale / inputs**0.5
        self.parameters[f"{name}.bias"] = torch.zeros(outputs)


def _standardise(values: torch.Tensor) -> torch.Tensor:
    return values * torch.rsqrt(values.square().mean(dim=-1, keepdim=True) + 1e-8)
