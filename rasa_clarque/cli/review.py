"""clarque review"""

import logging
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from rasa_clarque.cli import app
from rasa_clarque.cli.testing import Config
from rasa_clarque.errors import ClarqueError


@app.command()
def review(
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("review.html"),
    export: Annotated[Path | None, typer.Option(help="Write resolved clarifications here, as training data.")] = None,
    user: Annotated[list[str] | None, typer.Option(help="Review only this sender.")] = None,
    most: Annotated[int, typer.Option(help="How many conversations to show. The figures count all.", min=0)] = 50,
    endpoints: Annotated[Path, typer.Option(help="The file that names the tracker store.")] = Path("endpoints.yml"),
    config: Config = None,
) -> None:
    """Write one HTML page that shows why the bot asked, and what came of it."""
    if export and export.exists():
        raise ClarqueError(f"{export} exists, and may hold your edits. Name a new file.")
    if not find_spec("rasa"):
        raise ClarqueError("A tracker store is read with Rasa. Run this where Rasa is installed.")
    # Importing Rasa prints a screenful about TensorFlow and about deprecations, unless its own command runs.
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    logging.captureWarnings(True)
    from rasa_clarque.components.trackers import logged_events
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.evaluation.bots import TEST_SENDER
    from rasa_clarque.evaluation.review.examples import Example, agreed, examples_in, training_data
    from rasa_clarque.evaluation.review.page import page
    from rasa_clarque.evaluation.review.transcripts import conversation_of

    settings, conversations = load_settings(config), []
    examples: list[Example] = []
    for sender, events in logged_events(endpoints, user or ()):
        if (user or not sender.startswith(TEST_SENDER)) and (conversation := conversation_of(sender, events)).turns:
            conversations.append(conversation)
            examples += examples_in(events)
    if not conversations:
        raise ClarqueError(f"The tracker store holds no messages{' from ' + ', '.join(user) if user else ''}.")
    _write(out, page(conversations, settings, most))
    typer.echo(f"Wrote {out}. Conversations: {len(conversations)}.")
    if export:
        kept, disputed = agreed(examples)
        if kept:
            _write(export, training_data(kept))
        typer.echo(f"Wrote {export}. Examples to approve: {len(kept)}." if kept else "There is no example to export.")
        if disputed:
            typer.echo(f"Left out, as users meant different things by them: {disputed}.")


def _write(file: Path, text: str) -> None:
    try:
        file.write_text(text, encoding="utf-8", errors="replace")  # A message may hold a lone surrogate.
    except OSError as error:
        raise ClarqueError(f"Cannot write {file}: {error.strerror}.") from error
