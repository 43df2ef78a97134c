"""clarque check"""

from pathlib import Path
from typing import Annotated

import typer

from rasa_clarque.cli import app


@app.command()
def check(
    config: Annotated[Path, typer.Option(help="The bot's model configuration.")] = Path("config.yml"),
    endpoints: Annotated[Path, typer.Option(help="The bot's endpoints.")] = Path("endpoints.yml"),
    domain: Annotated[Path | None, typer.Option(help="A file or a folder; else domain.yml or domain/.")] = None,
) -> None:
    """Find what is misconfigured in the bot in this folder, and say how to mend it. Exits 1 on an error."""
    from rasa_clarque.installing.checks import problems
    from rasa_clarque.installing.project import Project

    found = problems(project := Project(config, endpoints, domain))
    for problem in found:
        label = typer.style("error:", fg="red") if problem.fatal else typer.style("warning:", fg="yellow")
        typer.echo(f"{label} {problem.message}")
    if any(problem.fatal for problem in found):
        raise typer.Exit(1)
    ready = "for `clarque chat`. There is no Rasa bot here yet" if project.without_rasa else "to train"
    typer.echo(f"The plugin is set up and ready {ready}.")
