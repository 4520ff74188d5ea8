import asyncio
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from convdash.benchmarking import between
from convdash.management.base import BadInput, StandaloneCommand
from game.judges import embedded
from game.judges.panel import Panel
from game.judges.training.evaluate import ChatFigures, RatingFigures, evaluate_chats, evaluate_ratings
from game.judges.verdict import Exchange, Verdict
from game.management.judging import add_judge_arguments, choose_panel

TRIES = 3


class Command(StandaloneCommand):
    help = "Measure a judge against people's ratings in a DBDC folder, and on real chats."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("dbdc", type=Path, metavar="DBDC_FOLDER")
        parser.add_argument(
            "--chats", type=Path, metavar="FOLDER", help="RealPersonaChat, for its figures too"
        )
        parser.add_argument(
            "--limit", type=between(2, 10**6), help="measure on a fixed sample of this many turns"
        )
        add_judge_arguments(parser, deadline=60)
        self.add_format_argument(parser)

    def handle(self, *args: Any, dbdc: Path, chats: Path | None, limit: int | None, **options: Any) -> None:
        panel = choose_panel(options["judge"], options["deadline"])
        with asyncio.Runner() as runner:

            def judge(exchange: Exchange) -> Verdict:
                return (
                    runner.run(_without_fallback(panel, exchange))
                    if panel.gateway
                    else embedded.judge(exchange)
                )

            try:
                parts: list[RatingFigures | ChatFigures] = [evaluate_ratings(judge, dbdc, limit=limit)]
                parts += [evaluate_chats(judge, chats, limit=limit)] if chats else []
            except ValueError as error:
                raise BadInput(error) from None
            finally:
                if panel.gateway:
                    runner.run(panel.gateway.close())
        form = options["format"]
        rows = (row for part in parts for row in (asdict(part).items() if form == "json" else part.rows()))
        self.write_figures(dict(rows), form=form)


async def _without_fallback(panel: Panel, exchange: Exchange) -> Verdict:
    """A figure for the LLM must hold none of the embedded judge's verdicts."""
    for _ in range(TRIES):
        ruling = await panel.rule(exchange)
        if ruling.fallback is None:
            return ruling.verdict
    raise CommandError(f"the LLM gave no usable answer in {TRIES} tries ({ruling.fallback})")
