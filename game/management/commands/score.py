import asyncio
import json
import sys
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from convdash.japanese.decoding import decode
from convdash.japanese.tokens import release_dictionary
from convdash.management.base import BadInput, StandaloneCommand
from game.batch import Reply, parse_requests, score_without_site
from game.judges.panel import Panel
from game.management.judging import add_judge_arguments, choose_panel

REPLIES_BETWEEN_RELEASES = 20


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
            text = decode(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
            # Check all of it before any is scored or paid for, without keeping it all in memory.
            deque(parse_requests(text), maxlen=0)
        except OSError as error:
            raise BadInput(f"{name}: {error.strerror}") from None
        except ValueError as error:
            raise BadInput(f"{name}: {error}") from None
        asyncio.run(self.score(parse_requests(text), panel))

    async def score(self, requests: Iterable[Reply], panel: Panel) -> None:
        for number, request in enumerate(requests, start=1):
            self.stdout.write(json.dumps(await score_without_site(request, panel), ensure_ascii=False))
            if number % REPLIES_BETWEEN_RELEASES == 0:
                release_dictionary()
        if panel.gateway:
            await panel.gateway.close()
