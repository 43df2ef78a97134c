"""clarque init"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rasa_clarque.cli import app

if TYPE_CHECKING:
    from rasa_clarque.installing.project import Project

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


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

    changes = plan(project := Project(config, endpoints))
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
    typer.echo(f"Changed {', '.join(str(change.file) for change in changes)}.")
    typer.echo(_next_steps(project))


def _next_steps(project: "Project") -> str:
    """The lines can be pasted into a shell as they are."""
    steps = {
        "clarque setup": "fetches the language models",
        f"clarque check{project.flags('config', 'endpoints')}": "looks for anything left to mend",
        f"rasa train --force{project.flags('config', 'domain')}": "its cache would miss the first component",
        "rasa run actions": "in a terminal of its own",
        f"rasa shell{project.flags('endpoints')}": "or start Rasa as you usually do",
    }
    width = max(map(len, steps))
    return "\n".join(["\nNext:", *(f"  {step:{width}}  # {why}" for step, why in steps.items())])
