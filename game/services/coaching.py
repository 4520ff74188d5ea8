"""Going over a scored turn again. Nothing here changes a score or pays XP."""

from asgiref.sync import sync_to_async

from convdash.llm.calls import LlmUnavailableError
from game.judges.panel import Ruling
from game.judges.verdict import Language
from game.models import Turn
from game.partner.llm import write_example
from game.services.stage import load_stage
from game.services.turn_rows import exchange_of

EXAMPLE_DEADLINE = 10
"""No clock is running, so an example is worth a longer wait than a verdict."""


async def fill_example(turn: Turn) -> None:
    """A written line comes with its example. For an LLM's line, ask once and keep the answer."""
    if turn.example:
        return
    panel = (await sync_to_async(load_stage)(turn.run_id)).panel
    if panel.gateway is None:
        return
    exchange = await sync_to_async(exchange_of)(turn, "", "ja")
    deadline = max(panel.deadline, EXAMPLE_DEADLINE)
    try:
        example = await write_example(panel.gateway, exchange, deadline=deadline, ledger=panel.ledger)
    except LlmUnavailableError:
        return
    turn.example, turn.why_ja, turn.why_en = example.reply, example.why_ja, example.why_en
    await turn.asave(update_fields=["example", "why_ja", "why_en"])


async def retry_line(turn: Turn, reply: str, language: Language) -> Ruling:
    stage = await sync_to_async(load_stage)(turn.run_id)
    return await stage.panel.rule(await sync_to_async(exchange_of)(turn, reply, language))
