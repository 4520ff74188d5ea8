import asyncio
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from django.conf import settings
from django.core.management import CommandParser

from convdash.llm.endpoint import configured_endpoint
from convdash.management.base import BadInput, StandaloneCommand
from manuscripts.batch import Batch, read_batch
from manuscripts.management.reading import add_notation_argument, refusing_bad_files
from manuscripts.reports.formats import FORMATS
from manuscripts.reports.verdict import Verdict
from manuscripts.text.prose import Notation

if TYPE_CHECKING:
    from convdash.llm.endpoint import Endpoint

T = TypeVar("T")


class Command(StandaloneCommand):
    help = "Review a manuscript, or a work's folder or zip. Exits 0 if every episode passes, else 1."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path", type=Path, metavar="PATH", help="a .txt, .md or .docx file, a folder or a zip"
        )
        parser.add_argument("--format", choices=["text", *FORMATS], default="text")
        parser.add_argument(
            "--language", choices=["ja", "en"], default="ja", help="of the report (default: ja)"
        )
        parser.add_argument(
            "--judge", choices=["embedded", "llm"], default="embedded", help="only llm sends the text out"
        )
        add_notation_argument(parser)

    def handle(
        self, *args: Any, path: Path, judge: str, notation: str, language: str, **options: Any
    ) -> None:
        endpoint = configured_endpoint() if judge == "llm" else None
        if judge == "llm" and endpoint is None:
            raise BadInput("--judge llm needs OPENAI_API_KEY or OPENAI_BASE_URL")
        with refusing_bad_files():
            batch = read_batch(path, Notation(notation))
        if endpoint:
            verdicts = asyncio.run(self.review_with_llm(batch, endpoint))
        else:
            verdicts = [batch.judge(*each) for each in self.tracked(batch.reviews(), batch)]
        self.write(verdicts, options["format"], language)
        if not all(verdict.passed for verdict in verdicts):
            sys.exit(1)

    async def review_with_llm(self, batch: Batch, endpoint: "Endpoint") -> list[Verdict]:
        from convdash.llm.gateway import Gateway
        from manuscripts.judges.llm import Model
        from manuscripts.judges.second_reading import read_again

        model = Model(Gateway(endpoint), None, settings.LLM_CONTEXT_CHARACTERS)
        verdicts: list[Verdict] = []
        for case, report in self.tracked(batch.reviews(), batch):
            passages = [(verdict.number, verdict.prose.text) for verdict in verdicts]
            verdicts.append(batch.judge(case, await read_again(report, case, model, passages=passages)))
            if fallback := verdicts[-1].fallback:
                self.stderr.write(f"Episode {case.episode.number}: {fallback.en}")
        await model.gateway.close()
        return verdicts

    def tracked(self, reviews: Iterable[T], batch: Batch) -> Iterable[T]:
        if not sys.stderr.isatty():
            return reviews
        from rich.console import Console
        from rich.progress import track

        return track(
            reviews, "Reviewing", len(batch.manuscripts), console=Console(stderr=True), transient=True
        )

    def write(self, verdicts: list[Verdict], form: str, language: str) -> None:
        if form in FORMATS:
            self.stdout.write(FORMATS[form].write(verdicts, language))
            return
        from rich.console import Console

        from manuscripts.reports.terminal import show

        console = Console(highlight=False)
        with console.capture() as capture:
            show(verdicts, language, console)
        self.stdout.write(capture.get())
