"""clarque setup"""

import typer

from rasa_clarque.cli import app


@app.command()
def setup() -> None:
    """Fetch the spaCy model and the sentence model. Those already there are left alone."""
    from rasa_clarque.language.downloads import fetch_sentence_model, fetch_spacy_model

    fetch_spacy_model(typer.echo)
    fetch_sentence_model(typer.echo)
