"""clarque init"""

from pathlib import Path
from typing import Annotated

import typer

from rasa_clarque.cli import app

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}
_NEXT = """
Next:
  clarque setup         fetches the language models
  clarque check         looks for anything left to mend
  rasa train --force    Rasa's cache does not notice that a component was put first
Then start your action server and Rasa as usual."""


@app.command()
def init(
    config: Annotated[Path, typer.Option(help="The bot's model configuration.")] = Path("config.yml"),
    endpoints: Annotated[Path, typer.Option(help="The bot's endpoints.")] = Path("endpoints.yml"),
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Make the changes without asking.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the changes.")] = False,
) -> None:
    """Add the plugin to the Rasa bot in this folder. It shows its changes first, and is safe to repeat."""
    from rasa_clarque.installing.changes import plan
    from rasa_clarque.installing.project import Project

    changes = plan(Project(config, endpoints))
    if not changes:
        typer.echo("The plugin is installed, and nothing needs to change. `clarque check` looks further.")
        return
    for change in changes:
        for line in change.diff().splitlines():
            typer.secho(line, fg=_COLOURS.get(line[:1]))
        typer.echo()
    if dry_run:
        typer.echo("Nothing was changed.")
        return
    if not yes:
        typer.confirm("Make these changes?", abort=True)
    for change in changes:
        change.apply()
    typer.echo(f"Changed {', '.join(str(change.file) for change in changes)}.\n{_NEXT}")
