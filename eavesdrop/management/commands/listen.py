import asyncio
import sys
from collections.abc import AsyncIterator
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.management import CommandParser

from convdash.japanese.cleaning import clean_line
from convdash.management.base import BadInput, StandaloneCommand
from eavesdrop.listener.talk import DEFAULT_NAME
from eavesdrop.logs.printing import JsonPrinter, TextPrinter
from eavesdrop.logs.reading import Log, read_log
from eavesdrop.logs.remarks import UnreadableLogError, wording
from eavesdrop.logs.replaying import Step, replay_log
from eavesdrop.logs.source import MOST_BYTES

if TYPE_CHECKING:
    from eavesdrop.listener.llm import LlmJudge

LONGEST_INTERVAL = 24 * 60


class Command(StandaloneCommand):
    help = "Replay a chat log through the listener, and show where it would have spoken and why."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            help="JSON Lines, 'name: text' lines, or a LINE, Slack or Discord export; - for standard input",
        )
        self.add_format_argument(parser)
        parser.add_argument(
            "--judge", choices=["embedded", "llm"], default="embedded", help="only llm sends the text out"
        )
        parser.add_argument(
            "--language", choices=["ja", "en"], default="ja", help="of the reasons (default: ja)"
        )
        parser.add_argument("--name", default=DEFAULT_NAME, help="the listener's (default: %(default)s)")
        parser.add_argument(
            "--interval",
            type=int,
            default=settings.EAVESDROP_INTERVAL_MINUTES,
            metavar="MINUTES",
            help="the least time between interventions (default: %(default)s)",
        )
        parser.add_argument("--channel", default="", help="of a Slack export (default: each in turn)")

    def handle(self, *args: Any, file: str, name: str, interval: int, language: str, **options: Any) -> None:
        if not 0 <= interval <= LONGEST_INTERVAL:
            raise BadInput(f"--interval should be from 0 to {LONGEST_INTERVAL} minutes")
        llm = self.choose_llm() if options["judge"] == "llm" else None
        log = self.read(file, options["channel"])
        steps = replay_log(log, name=name, interval=timedelta(minutes=interval), llm=llm)
        is_dated = log.begins is not None
        if options["format"] == "json":
            asyncio.run(self.show(steps, JsonPrinter(language, is_dated), llm))
            return
        spoke = asyncio.run(self.show(steps, TextPrinter(language, is_dated, name), llm))
        words = wording(language)
        summary = words["summary"].format(form=words["forms"][log.form.NAME], count=log.count, spoke=spoke)
        self.stdout.write(f"\n{summary}")

    def choose_llm(self) -> "LlmJudge":
        from eavesdrop.listener.llm import site_judge

        if judge := site_judge():
            return judge
        raise BadInput("--judge llm needs OPENAI_API_KEY or OPENAI_BASE_URL")

    def read(self, file: str, channel: str) -> Log:
        label = "standard input" if file == "-" else clean_line(file)
        try:
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
                log = read_log(stream.read(MOST_BYTES + 1), channel=channel)
        except OSError as error:
            raise BadInput(f"{label}: {error.strerror}") from None
        except UnreadableLogError as error:
            raise BadInput(f"{label}: {error}") from None
        for remark in log.remarks:
            self.stderr.write(f"{label}: {remark.said_in('en')}", self.style.WARNING)
        return log

    async def show(
        self, steps: AsyncIterator[Step], printer: JsonPrinter | TextPrinter, llm: "LlmJudge | None"
    ) -> int:
        spoke = 0
        try:
            async for step in steps:
                self.stdout.write("\n".join(printer.lines(step)))
                spoke += step.decision.speak
                await asyncio.sleep(0)  # The embedded engine never waits, so Ctrl-C would not get in.
        finally:
            if llm:
                await llm.gateway.close()
        return spoke
