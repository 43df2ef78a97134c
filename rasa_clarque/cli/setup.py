"""clarque setup"""

import typer

from rasa_clarque.cli import app


@app.command()
def setup() -> None:
    """Fetch the spaCy model, the sentence model and the passage model. Those already there are left alone."""
    from rasa_clarque.language.downloads import fetch_hub_models, fetch_spacy_model

    fetch_spacy_model(typer.echo)
    fetch_hub_models(typer.echo)
