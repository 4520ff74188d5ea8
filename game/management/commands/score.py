import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from convdash.japanese.decoding import decode
from convdash.management.base import BadInput, StandaloneCommand
from game.batch import Reply, parse_requests, score_without_site
from game.judges.panel import Panel
from game.management.judging import add_judge_arguments, choose_panel


class Command(StandaloneCommand):
    help = (
        'Score replies. Reads JSON Lines such as {"line": "…", "reply": "…"}, and writes a result for each.'
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
        add_judge_arguments(parser)

    def handle(self, *args: Any, file: str, judge: str | None, deadline: float, **options: Any) -> None:
        panel = choose_panel(judge, deadline)
        name = "standard input" if file == "-" else file
        try:
            requests = parse_requests(
                decode(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
            )
        except OSError as error:
            raise BadInput(f"{name}: {error.strerror}") from None
        except ValueError as error:
            raise BadInput(f"{name}: {error}") from None
        asyncio.run(self.score(requests, panel))

    async def score(self, requests: list[Reply], panel: Panel) -> None:
        for request in requests:
            self.stdout.write(json.dumps(await score_without_site(request, panel), ensure_ascii=False))
        if panel.gateway:
            await panel.gateway.close()
