"""The options of the commands that judge replies."""

from argparse import ArgumentTypeError

from django.core.management import CommandParser

from convdash.llm.endpoint import configured_endpoint
from convdash.llm.gateway import Gateway
from convdash.management.base import BadInput
from game.judges.panel import Panel
from game.judges.verdict import DEFAULT_DEADLINE


def add_judge_arguments(parser: CommandParser, *, deadline: float = DEFAULT_DEADLINE) -> None:
    parser.add_argument("--judge", choices=["embedded", "llm"], help="default: the LLM if one is configured")
    parser.add_argument(
        "--deadline",
        type=seconds,
        default=deadline,
        help="seconds to wait for the LLM (default: %(default)s)",
    )


def seconds(text: str) -> float:
    if not 0 < (value := float(text)) <= 600:
        raise ArgumentTypeError("must be more than 0 and at most 600")
    return value


def choose_panel(judge: str | None, deadline: float) -> Panel:
    endpoint = None if judge == "embedded" else configured_endpoint()
    if judge == "llm" and endpoint is None:
        raise BadInput("--judge llm needs OPENAI_API_KEY or OPENAI_BASE_URL")
    return Panel(gateway=Gateway(endpoint) if endpoint else None, deadline=deadline)
