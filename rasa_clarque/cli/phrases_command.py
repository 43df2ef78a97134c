"""clarque phrases"""

from typing import Annotated

import typer

from rasa_clarque.cli import app


@app.command()
def phrases(
    text: Annotated[str, typer.Argument(help="Only those with this in their key or their words.")] = "",
) -> None:
    """List what the plugin can say, ready to paste into clarque.yml and reword."""
    import json

    from rasa_clarque.dialogue.wording import default_phrases
    from rasa_clarque.errors import ClarqueError

    every = default_phrases()
    found = {key: said for key, said in every.items() if text.casefold() in " ".join((key, *said)).casefold()}
    if not found:
        raise ClarqueError(f"No phrase has {text!r} in its key or its words. Leave out what a {{field}} supplies.")
    typer.echo("wording:")
    for key, said in found.items():
        typer.echo(f"  {key}: {json.dumps(said if len(said) > 1 else said[0], ensure_ascii=False)}")
