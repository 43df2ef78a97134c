"""The clarque command. Each command imports what it needs when it runs, so that the others start at once."""

from importlib import import_module
from pkgutil import iter_modules

import typer

EXPERIMENTS = "Experiments from the papers"  # a group of --help

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _commands() -> None:
    """Chat with, install and inspect a bot that asks when it has not understood."""


def main() -> None:
    from rasa_clarque.errors import ClarqueError

    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    try:
        app()
    except ClarqueError as error:
        raise SystemExit(f"clarque: {error}") from error
