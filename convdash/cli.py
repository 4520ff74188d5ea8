"""The ``convdash`` console script: Django's management commands, ready to run from anywhere."""

import gc
import io
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, ManagementUtility, load_command_class

from convdash.hosting import datafolder

# Commands that use no model, and their apps. Setting Django up would take as long as their work.
_LIGHT_COMMANDS = {"listen": "eavesdrop", "prose": "manuscripts", "review": "manuscripts"}


class Program(ManagementUtility):
    def execute(self) -> None:
        if self.argv[1:] and (app := _LIGHT_COMMANDS.get(self.argv[1])):
            gc.set_threshold(100_000)  # A novel's words are many and form no cycles.
            load_command_class(app, self.argv[1]).run_from_argv(self.argv)
        else:
            super().execute()

    def fetch_command(self, subcommand: str) -> BaseCommand:
        command = super().fetch_command(subcommand)
        if getattr(command, "needs_site", True) and not {"-h", "--help", "help"} & set(self.argv):
            datafolder.prepare(settings.DATA_DIR)
        return command


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "convdash.settings")
    # The judge's matrices are tiny: more BLAS threads only spin, taking a core from the server.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    if sys.argv[1:] in (["--version"], ["version"]):
        from importlib.metadata import version

        print(version("convdash"))
        return
    try:
        settings.INSTALLED_APPS  # noqa: B018  Django would hide a bad setting behind "Unknown command".
        Program().execute()
    except ImproperlyConfigured as error:
        print(f"convdash: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would try to flush to it once more on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
