"""Teaching the towers to pick the real reply out of several hundred."""

import math
import random
from collections.abc import Callable, Sequence

import torch
from torch.nn import functional

from game.judges.embedded.network import EARLIER_LINES, SHARPNESS, News, Weights
from game.judges.embedded.words import Vocabulary
from game.judges.training.dictionary import Dictionary
from game.judges.training.lessons import Decoys, Lesson, jumble
from game.judges.training.towers import Towers

_CHATS_A_STEP = 16
_JUMBLES_A_STEP = 24
_LINES_WITH_A_DECOY = 0.4
_LEARNING_RATE = 2.5e-3
_WEIGHT_DECAY = 0.1
_GARBLE_WEIGHT = 2.0
_NEWS_WEIGHTS = News(neutral=0.15, bad=1.5, good=1.0)


def pretrain(
    lessons: Sequence[Lesson],
    dictionary: Dictionary,
    *,
    epochs: int,
    dice: random.Random,
    report: Callable[[str], None],
) -> Weights:
    towers, vocabulary, decoys = Towers(dictionary), Vocabulary(dictionary.forms), Decoys(lessons)
    optimiser = torch.optim.AdamW(towers.parameters.values(), weight_decay=_WEIGHT_DECAY, fused=True)
    steps = math.ceil(len(lessons) / _CHATS_A_STEP)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _LEARNING_RATE, total_steps=epochs * steps, pct_start=0.08, anneal_strategy="linear"
    )
    has_bfloat16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    for epoch in range(1, epochs + 1):
        order, total = dice.sample(lessons, len(lessons)), 0.0
        for step in range(steps):
            with torch.autocast("cpu", enabled=has_bfloat16):
                loss = _loss(towers, vocabulary, order[step::steps], decoys, dice)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        report(f"Epoch {epoch} of {epochs}: loss {total / steps:.3f}")
    return towers.as_weights()


def _loss(
    towers: Towers, vocabulary: Vocabulary, batch: Sequence[Lesson], decoys: Decoys, dice: random.Random
) -> torch.Tensor:
    lines = [line for lesson in batch for line in lesson.lines]
    lures = {
        index: decoy
        for index, line in enumerate(lines)
        if dice.random() < _LINES_WITH_A_DECOY and (decoy := decoys.draw(line, dice))
    }
    jumbles = [jumble(lines, dice) for _ in range(_JUMBLES_A_STEP)]
    confessions = [confession for lesson in batch for confession in lesson.confessions]
    groups = ([*lines, *lures.values()], jumbles, [words for words, _ in confessions])
    summaries = towers.summarise([vocabulary.encode(words) for group in groups for words in group])
    spoken, jumbled, confessed = summaries.split([len(group) for group in groups])

    chats = torch.tensor([chat for chat, lesson in enumerate(batch) for _ in lesson.lines])
    answered = torch.nonzero(chats[:-1] == chats[1:])[:, 0]
    reply_loss = _reply_loss(towers, spoken, answered, chats, torch.cat([chats, chats[list(lures)]]))

    news = torch.tensor(
        [kind for lesson in batch for kind in lesson.news] + [kind for _, kind in confessions]
    )
    guesses = towers.layer("news", torch.cat([spoken[answered], confessed])).float()
    news_loss = functional.cross_entropy(guesses, news, weight=torch.tensor(_NEWS_WEIGHTS))

    is_jumble = torch.tensor([0.0] * len(spoken) + [1.0] * len(jumbled))
    garble = towers.layer("garble", torch.cat([spoken, jumbled]))[:, 0]
    return (
        reply_loss
        + news_loss
        + _GARBLE_WEIGHT * functional.binary_cross_entropy_with_logits(garble, is_jumble)
    )


def _reply_loss(
    towers: Towers, spoken: torch.Tensor, answered: torch.Tensor, chats: torch.Tensor, topics: torch.Tensor
) -> torch.Tensor:
    """``spoken`` is the batch's lines and then its decoys; ``topics`` gives the chat that each goes with."""
    line, truth = spoken[answered], answered + 1
    earlier = [
        spoken[answered - back] * (chats[answered - back] == chats[answered])[:, None]
        for back in range(1, EARLIER_LINES + 1)
    ]
    lag = answered[:, None] - torch.arange(len(spoken))
    # In the first space, decoys and a context's own lines are no rivals: sharing its words is no fault.
    is_near = ((lag >= 0) & (lag <= EARLIER_LINES)) | (torch.arange(len(spoken)) >= len(chats))
    is_far = chats[answered, None] != topics
    replies = towers.tower("reply", spoken)
    losses = []
    for history in (earlier, [torch.zeros_like(line)] * EARLIER_LINES):
        contexts = towers.tower("context", torch.cat([line, *history], dim=1))
        broad, fine = (SHARPNESS * contexts @ replies.mT).float()
        broad = broad.masked_fill(is_near, -math.inf)
        losses += [
            functional.cross_entropy(broad, truth),
            functional.cross_entropy(broad[:, truth].T, torch.arange(len(truth))),
            functional.cross_entropy(fine.masked_fill(is_far, -math.inf), truth),
        ]
    return torch.stack(losses).mean()
