"""clarque explain"""

from typing import Annotated

import typer

from rasa_clarque.cli import app


@app.command()
def explain(
    text: Annotated[str, typer.Argument(help="A message, in quotes.")],
    asked: Annotated[str, typer.Option(help="The bot's question that it replies to.")] = "",
) -> None:
    """Show what the reader saw in a message, its frames and their rules, and why the bot would ask."""
    from rasa_clarque.engine.explanation import explanation

    typer.echo("\n".join(explanation(text, asked)))
