from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from convdash.hosting import server
from convdash.hosting.database import bring_up_to_date
from convdash.hosting.worker import supervised_worker
from convdash.llm.endpoint import configured_endpoint


class Command(BaseCommand):
    help = "Prepare the data folder and the database, then serve the site with a worker beside it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
        parser.add_argument(
            "--port", type=int, default=8000, help="0 takes a free one (default: %(default)s)"
        )
        parser.add_argument("--no-worker", action="store_true", help="where convdash worker runs by itself")

    def handle(self, *args: Any, host: str, port: int, no_worker: bool, **options: Any) -> None:
        with server.listen(host, port) as listener:
            bring_up_to_date()
            str(settings.SECRET_KEY)  # A key that cannot be made should stop us here, not fail a request.
            names = server.names_for(host)
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *names]
            address = f"http://{names[0]}:{listener.getsockname()[1]}/"
            with nullcontext() if no_worker else supervised_worker():
                server.run(listener, on_ready=lambda: self.announce(address))

    def announce(self, address: str) -> None:
        endpoint = configured_endpoint()
        judge = (
            f"LLM ({endpoint.model} at {endpoint.host}), with the embedded judge as fallback"
            if endpoint
            else "embedded (no key needed; OPENAI_API_KEY or OPENAI_BASE_URL switches the LLM on)"
        )
        self.stdout.write(f"ConvDash is ready at {address}\nJudge: {judge}\nData:  {settings.DATA_DIR}")
