"""clarque review, clarque replay"""

import json
import logging
import os
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rasa_clarque.cli import app
from rasa_clarque.cli.testing import Config
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import write_private

if TYPE_CHECKING:
    from rasa_clarque.evaluation.replay.messages import Logged

_OF_THE_FILE = "Reading the file"
TextColumn = Annotated[str | None, typer.Option(help="The column of messages.", rich_help_panel=_OF_THE_FILE)]
LabelColumn = Annotated[str | None, typer.Option(help="The column of labels.", rich_help_panel=_OF_THE_FILE)]
RoleColumn = Annotated[str | None, typer.Option(help="The column that says who wrote.", rich_help_panel=_OF_THE_FILE)]
Customer = Annotated[str | None, typer.Option(help="That column's value for a customer.", rich_help_panel=_OF_THE_FILE)]
Strays = Annotated[
    list[str] | None,
    typer.Option(help="Count this label as out of scope.", metavar="LABEL", rich_help_panel=_OF_THE_FILE),
]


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
    _prepare(export)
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
    write_private(out, page(conversations, settings, most))
    typer.echo(f"Wrote {out}. Conversations: {len(conversations)}.")
    if export:
        kept, disputed = agreed(examples)
        if kept:
            write_private(export, training_data(kept))
        typer.echo(f"Wrote {export}. Examples to approve: {len(kept)}." if kept else "There is no example to export.")
        if disputed:
            typer.echo(f"Left out, as users meant different things by them: {disputed}.")


@app.command()
def replay(
    file: Annotated[
        Path | None, typer.Argument(help="A table, a JSON log, trackers, or one message to a line.")
    ] = None,
    model: Annotated[Path, typer.Option(help="A model trained with the plugin, or its folder.")] = Path("models"),
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("report.html"),
    endpoints: Annotated[Path | None, typer.Option(help="Read the tracker store named here, not a file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
    to_label: Annotated[Path | None, typer.Option(help="Write a sample here, as training data to correct.")] = None,
    sample: Annotated[int, typer.Option(help="How many messages to write for labelling.", min=1)] = 300,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    role_column: RoleColumn = None,
    customer: Customer = None,
    out_of_scope: Strays = None,
    config: Config = None,
) -> None:
    """Show what the plugin would do to messages that your bot has already had. No server is needed."""
    if bool(file) == bool(endpoints):
        raise ClarqueError("Give either a file of messages, or --endpoints to read the tracker store.")
    if file and file.resolve() == out.resolve():
        raise ClarqueError(f"--out would overwrite {file}. Name another file.")
    _prepare(to_label)
    from rich.console import Console
    from rich.progress import track

    from rasa_clarque.engine.responses import wording_for
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.evaluation.replay import outcomes, report
    from rasa_clarque.evaluation.replay.labels import checked
    from rasa_clarque.evaluation.replay.messages import Columns, read_messages

    settings, columns = load_settings(config), Columns(text_column, label_column, role_column, customer)
    messages = read_messages(file, columns) if file else _stored(endpoints or Path())
    from rasa_clarque.components.trained import opened  # Importing Rasa is slow, so a bad file is refused first.

    with opened(model) as bot:
        messages = checked(messages, bot.answerers, out_of_scope or ())
        rows = outcomes.replay(track(messages, "Replaying", console=Console(stderr=True)), bot.replayed)
    write_private(out, report.page(rows, bot.judge, wording_for(settings, bot.responses)))
    counts, said = outcomes.tally(rows, lambda row: row.outcome), [f"Wrote {out}."]
    if to_label:
        text, written = report.to_label(rows, sample)
        write_private(to_label, text)
        said.append(f"Wrote {to_label}. Messages to correct: {written}.")
    typer.echo("\n".join(said), err=as_json)
    summary = (
        f"Of {len(rows)} messages: {counts.accepted} accepted, {counts.asked} asked about, {counts.declined} declined."
    )
    typer.echo(json.dumps(asdict(counts)) if as_json else summary)


def _stored(endpoints: Path) -> list["Logged"]:
    from rasa_clarque.components.trackers import logged_events
    from rasa_clarque.evaluation.bots import TEST_SENDER
    from rasa_clarque.evaluation.replay.messages import requests_in

    real = (events for sender, events in logged_events(endpoints) if not sender.startswith(TEST_SENDER))
    if not (messages := [message for events in real for message in requests_in(events)]):
        raise ClarqueError("The tracker store holds no messages.")
    return messages


def _prepare(new: Path | None) -> None:
    if new and new.exists():
        raise ClarqueError(f"{new} exists, and may hold your edits. Name a new file.")
    if not find_spec("rasa"):
        raise ClarqueError("Models and tracker stores are read with Rasa. Run this where Rasa is installed.")
    # Importing Rasa prints a screenful about TensorFlow and about deprecations, unless its own command runs.
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    logging.captureWarnings(True)
