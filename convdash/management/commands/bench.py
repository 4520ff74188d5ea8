import pkgutil
from argparse import SUPPRESS
from importlib import import_module
from types import ModuleType
from typing import Any

from django.apps import apps
from django.core.management import CommandParser
from django.utils.module_loading import module_has_submodule

from convdash.management.base import StandaloneCommand


def find_benchmarks() -> dict[str, ModuleType]:
    """Each module in an app's ``benchmarks`` package that has ``add_arguments`` and ``run``."""
    packages = [
        import_module(f"{app.name}.benchmarks")
        for app in apps.get_app_configs()
        if app.module and module_has_submodule(app.module, "benchmarks")
    ]
    modules = {
        found.name: import_module(f"{package.__name__}.{found.name}")
        for package in packages
        for found in pkgutil.iter_modules(package.__path__)
    }
    return {name: module for name, module in modules.items() if hasattr(module, "add_arguments")}


class Command(StandaloneCommand):
    help = "Measure a temporary site of its own, on loopback, for a bounded time."

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_format_argument(parser)
        names = parser.add_subparsers(metavar="NAME", required=True)
        for name, module in find_benchmarks().items():
            benchmark = names.add_parser(name, help=module.__doc__, description=module.__doc__)
            benchmark.set_defaults(benchmark=module)
            benchmark.add_argument("--format", choices=["text", "json"], default=SUPPRESS)
            module.add_arguments(benchmark)

    def handle(self, *args: Any, benchmark: ModuleType, **options: Any) -> None:
        self.write_figures(benchmark.run(**options), form=options["format"])
