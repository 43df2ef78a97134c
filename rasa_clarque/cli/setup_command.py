"""clarque setup"""

import typer

from rasa_clarque.cli import app


@app.command()
def setup() -> None:
    """Fetch the spaCy model and the sentence model, and renew spaCy models that are too old for the installed spaCy."""
    from rasa_clarque.language.downloads import fetch_sentence_model, fetch_spacy_models

    fetch_spacy_models(typer.echo)
    fetch_sentence_model(typer.echo)
