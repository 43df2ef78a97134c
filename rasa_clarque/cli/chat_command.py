"""clarque chat"""

import json
import sys
from pathlib import Path
from typing import Annotated, Optional

import typer

from rasa_clarque.cli import app

Config = Annotated[Optional[Path], typer.Option(help="The settings file. The default is ./clarque.yml.")]  # noqa: UP045


@app.command()
def chat(
    user: Annotated[str, typer.Option(help="Whose facts to read and write.")] = "you",
    config: Config = None,
) -> None:
    """Talk to memory and the ontology, without Rasa. Ctrl-D ends it."""
    from contextlib import suppress

    from rasa_clarque.engine.clarque import Clarque

    bot = Clarque.from_config(config)
    Clarque().reply(user, "Ann keeps the models warm.")
    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() a history and editing keys
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            reply = bot.reply(user, input("> " if sys.stdin.isatty() else ""))
            typer.echo(reply.text)
            if reply.result:
                typer.secho(f"result: {json.dumps(reply.result, ensure_ascii=False)}", dim=True, err=True)
