"""Prose from the model. All that it is told passes the screen, the writer's own words included."""

import re

from convdash.llm.calls import LlmUnavailableError, Outcome
from manuscripts.bible.entries import Bible
from manuscripts.judges.case import Case
from manuscripts.judges.llm.briefing import brief
from manuscripts.judges.llm.model import Model
from manuscripts.judges.llm.pieces import cut
from manuscripts.judges.llm.screen import GAP, Screen, close_gaps
from manuscripts.text.reading import tidy

DRAFT_LENGTH = 3000
_SURROUNDINGS = 600
_FENCED = re.compile(r"```[^\n]*\n(.*?)```", re.DOTALL)
_JAPANESE = re.compile("[ぁ-ヶ㐀-鿿]")
_LEAST_JAPANESE = 0.3


async def rewrite_passage(case: Case, start: int, end: int, instruction: str, model: Model) -> str:
    """Prose to stand from ``start`` to ``end``. A long passage is rewritten a piece at a time."""
    text = case.episode.prose.text
    if not 0 <= start < end <= len(text) or not text[start:end].strip():
        raise ValueError(f"There is no prose from {start} to {end}.")
    screen = Screen(case.bible, case.episode.number)
    text, wish = screen.blot(case.episode), screen.hide(instruction)
    margin = min(_SURROUNDINGS, model.context // 6)
    written, position = [], start
    for piece in cut(text[start:end], model.context - 2 * margin):
        passage = piece.text.strip()
        opens = start + piece.start + piece.text.index(passage)
        closes = opens + len(passage)
        before, after = text[max(0, opens - margin) : opens], text[closes : closes + margin]
        data = brief(screen, before + passage + after + wish, room=model.context) | {
            "before": close_gaps(before),
            "passage": close_gaps(passage),
            "after": close_gaps(after),
            "request": wish,
        }
        rewritten = await model.write("rewrite", data, _as_prose, max_tokens=3 * len(passage) + 600)
        written += [case.episode.prose.text[position:opens], rewritten.lstrip()]
        position = closes
    return "".join(written) + case.episode.prose.text[position:end]


async def draft_episode(outline: str, number: int, bible: Bible, model: Model, *, previous: str = "") -> str:
    """``previous`` is the episode before, of whose end the model sees as much as fits."""
    if len(outline) > model.context:
        raise LlmUnavailableError(Outcome.INVALID, f"the outline is over {model.context} characters")
    screen = Screen(bible, number)
    plan = screen.hide(outline)
    if not plan:
        raise ValueError("The outline is empty.")
    ending = screen.hide(previous)
    data = brief(screen, plan, room=model.context) | {
        "episode": number,
        "previous": ending[max(0, len(ending) + len(plan) - model.context) :],
        "outline": plan,
        "length": DRAFT_LENGTH,
    }
    return await model.write("draft", data, _as_prose, max_tokens=2 * DRAFT_LENGTH)


def _as_prose(answer: str) -> str:
    text = tidy(fenced[1] if (fenced := _FENCED.search(answer)) else answer).strip("\n").rstrip()
    if text.startswith("{") or len(_JAPANESE.findall(text)) <= _LEAST_JAPANESE * len(text):
        raise LlmUnavailableError(Outcome.INVALID, "not Japanese prose")
    if GAP in text:
        raise LlmUnavailableError(Outcome.INVALID, "a gap was left in")
    return text
