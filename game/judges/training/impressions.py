"""Teaching the second opinion, from the model-labelled replies in ``examples/`` and from real chats."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import yaml
from torch.nn import functional

from game.judges.embedded.flaws import find_faults
from game.judges.embedded.impression import BUCKETS, GOOD, KINDS, ORDINARY, Evidence, gather_evidence
from game.judges.embedded.network import Network, Weights
from game.judges.embedded.reading import read_exchange
from game.judges.training.corpora import Chat
from game.judges.training.regression import Layer
from game.judges.verdict import Exchange, Flaw

_REAL_REPLIES = 3000
_MISPLACED_GOOD, _MISPLACED_REAL = 0.5, 0.25
_WIDTH = 96
_EPOCHS, _BATCH = 14, 128
_LEARNING_RATE, _WEIGHT_DECAY = 4e-3, 0.15
_WRONG_ANYWHERE = (Flaw.STOCK, Flaw.ORDERS)


class Example(NamedTuple):
    exchange: Exchange
    kind: str


def read_entries() -> list[dict[str, Any]]:
    files = sorted(Path(__file__).with_name("examples").glob("*.yaml"))
    return [entry for file in files for entry in _read_yaml(file)]


def _read_yaml(file: Path) -> Any:
    return yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)


def learn_impressions(weights: Weights, chats: Sequence[Chat], *, seed: int) -> Weights:
    """Complete calibrated weights. ``chats`` must be new to the towers."""
    entries, dice = read_entries(), random.Random(seed)
    examples = [*_written(entries, dice), *_platitudes(entries, dice), *_real(chats, dice)]
    network = Network(weights)
    evidence = [_read(network, example.exchange) for example in examples]
    torch.manual_seed(seed)
    fitted = fit_impressions(evidence, [KINDS.index(example.kind) for example in examples])
    return {**weights, **fitted}


def _written(entries: Sequence[dict[str, Any]], dice: random.Random) -> Iterator[Example]:
    for entry in entries:
        for kind in KINDS:
            for reply in entry.get(kind, ()):
                yield Example(Exchange(entry["line"], reply), kind)
                elsewhere = Exchange(dice.choice(entries)["line"], reply)
                # A good reply in the wrong place, so that sounding good is not taken for being good.
                if kind == GOOD and dice.random() < _MISPLACED_GOOD:
                    yield Example(elsewhere, Flaw.OFF_TOPIC)
                elif kind in _WRONG_ANYWHERE:
                    yield Example(elsewhere, kind)
                elif kind == Flaw.WRONG_FEELING:
                    # After the opposite news they are fine: the fault is the mismatch, not the pity or joy.
                    opposite = [other for other in entries if other["news"] not in (entry["news"], "neutral")]
                    opening = re.split("(?<=[。！])", reply)[0]
                    yield Example(Exchange(dice.choice(opposite)["line"], opening), ORDINARY)
                if (
                    kind == GOOD
                    and (opening := re.split("(?<=[。！])", reply)[0]) != reply
                    and dice.random() < 0.5
                ):
                    yield Example(
                        Exchange(entry["line"], opening), ORDINARY
                    )  # As a hint sees it, half typed.


def _platitudes(entries: Sequence[dict[str, Any]], dice: random.Random) -> Iterator[Example]:
    registers = list(_read_yaml(Path(__file__).with_name("platitudes.yaml")).values())
    for entry in entries:
        openers, feelings, questions = dice.choice(registers)
        parts = [dice.choice(openers), *dice.sample(feelings, dice.randint(1, 2)), dice.choice(questions)]
        yield Example(Exchange(entry["line"], "".join(parts[dice.randint(0, 1) :])), Flaw.STOCK)


def _real(chats: Sequence[Chat], dice: random.Random) -> Iterator[Example]:
    exchanges = [exchange for chat in chats for exchange in chat.exchanges()]
    for exchange in dice.choices(exchanges, k=_REAL_REPLIES):
        yield Example(exchange, ORDINARY)
        if dice.random() < _MISPLACED_REAL:
            yield Example(replace(exchange, reply=dice.choice(exchanges).reply), Flaw.OFF_TOPIC)


def _read(network: Network, exchange: Exchange) -> Evidence:
    reading = read_exchange(network, exchange)
    return gather_evidence(network, reading, [fault.finding.severity for fault in find_faults(reading)])


def fit_impressions(evidence: Sequence[Evidence], kinds: Sequence[int]) -> Weights:
    figures, summaries = (torch.tensor(np.array([each[part] for each in evidence])) for part in (0, 1))
    mean, spread = figures.mean(dim=0), figures.std(dim=0).clamp(min=0.3)
    figures, truths = (figures - mean) / spread, torch.tensor(kinds)
    hidden, out = (
        torch.nn.Linear(figures.shape[1] + summaries.shape[1], _WIDTH),
        torch.nn.Linear(_WIDTH, len(KINDS)),
    )
    table = torch.zeros(BUCKETS, _WIDTH, requires_grad=True)
    optimiser = torch.optim.AdamW(
        [*hidden.parameters(), *out.parameters(), table], weight_decay=_WEIGHT_DECAY
    )
    steps = _EPOCHS * -(-len(evidence) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, total_steps=steps)
    for batch in (batch for _ in range(_EPOCHS) for batch in torch.randperm(len(evidence)).split(_BATCH)):
        # The examples are few, so each step hides much of them.
        inputs = torch.cat(
            [functional.dropout(figures[batch], 0.1), functional.dropout(summaries[batch], 0.5)], 1
        )
        states = hidden(inputs) + _sum_fragments(table, [evidence[n].fragments for n in batch])
        loss = functional.cross_entropy(
            out(functional.dropout(states.relu(), 0.3)), truths[batch], label_smoothing=0.03
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()

    with torch.no_grad():  # Fold the scaling of the figures into the layer, so that the judge needs none.
        hidden.weight[:, : len(mean)] /= spread
        hidden.bias -= hidden.weight[:, : len(mean)] @ mean
    weights = {"impression.fragments": table.detach().numpy().astype(np.float16)}
    for name, layer in {"hidden": hidden, "out": out}.items():
        weights |= Layer(layer.weight.detach().numpy().T, layer.bias.detach().numpy()).as_weights(
            f"impression.{name}"
        )
    return weights


def _sum_fragments(table: torch.Tensor, fragments: Sequence[Any]) -> torch.Tensor:
    lengths = torch.tensor([len(each) for each in fragments])
    shares = functional.dropout(lengths.rsqrt().repeat_interleave(lengths), 0.5)
    numbers = torch.from_numpy(np.concatenate(fragments))
    return functional.embedding_bag(
        numbers, table, lengths.cumsum(0) - lengths, mode="sum", per_sample_weights=shares
    )
