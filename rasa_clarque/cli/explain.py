"""clarque explain"""

from typing import Annotated

import typer

from rasa_clarque.cli import app


@app.command()
def explain(text: Annotated[str, typer.Argument(help="A message, in quotes.")]) -> None:
    """Show a message's frames, the rules that fired, the weights, and why the bot would ask."""
    from rasa_clarque.engine.explanation import explanation

    typer.echo("\n".join(explanation(text)))
