"""clarque review"""

import logging
import os
from datetime import datetime, timezone
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from rasa_clarque.cli import app
from rasa_clarque.cli.testing_commands import Config
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import write_private


@app.command()
def review(
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("review.html"),
    export: Annotated[Path | None, typer.Option(help="Write resolved clarifications here, as training data.")] = None,
    user: Annotated[list[str] | None, typer.Option(help="Review only this sender.")] = None,
    most: Annotated[int, typer.Option(help="How many conversations to show. The figures count all.", min=0)] = 50,
    endpoints: Annotated[Path, typer.Option(help="The file that names the tracker store.")] = Path("endpoints.yml"),
    data: Annotated[Path, typer.Option(help="The training examples, to suggest where one is lacking.")] = Path("data"),
    config: Config = None,
) -> None:
    """Write one HTML page that shows what your customers got, and what to mend first."""
    refuse_to_replace(export)
    require_rasa()
    from rasa_clarque.components import nlu_data
    from rasa_clarque.components.trackers import logged_events
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.evaluation.bots import TEST_SENDER
    from rasa_clarque.evaluation.review.page import page
    from rasa_clarque.evaluation.review.training_data import Example, agreed, examples_in, training_data
    from rasa_clarque.evaluation.review.visits import Visit, visits_of

    settings, now = load_settings(config), datetime.now(timezone.utc)
    visits: list[Visit] = []
    examples: list[Example] = []
    for sender, events in logged_events(endpoints, user or ()):
        if user or not sender.startswith(TEST_SENDER):
            visits += visits_of(sender, events, now)
            examples += examples_in(events)
    if not visits:
        raise ClarqueError(f"The tracker store holds no messages{' from ' + ', '.join(user) if user else ''}.")
    write_private(out, page(visits, settings, most, nlu_data.examples_in(data) if data.exists() else {}))
    typer.echo(f"Wrote {out}. Conversations: {len(visits)}.")
    if export:
        kept, disputed = agreed(examples)
        if kept:
            write_private(export, training_data(kept))
        typer.echo(f"Wrote {export}. Examples to approve: {len(kept)}." if kept else "There is no example to export.")
        if disputed:
            typer.echo(f"Left out, as users meant different things by them: {disputed}.")


def refuse_to_replace(new: Path | None) -> None:
    if new and new.exists():
        raise ClarqueError(f"{new} exists, and may hold your edits. Name a new file.")


def require_rasa() -> None:
    if not find_spec("rasa"):
        raise ClarqueError("Models and tracker stores are read with Rasa. Run this where Rasa is installed.")
    # Importing Rasa prints a screenful about TensorFlow and about deprecations, unless its own command runs.
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    logging.captureWarnings(True)
