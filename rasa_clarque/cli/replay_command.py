"""clarque replay"""

import json
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from rasa_clarque.cli import app
from rasa_clarque.cli.review_command import refuse_to_replace, require_rasa
from rasa_clarque.cli.testing_commands import Config
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import write_private

if TYPE_CHECKING:
    from rasa_clarque.evaluation.replay.comparison import Comparison
    from rasa_clarque.evaluation.replay.logged_messages import Columns, Logged

ALONE = "alone"
_READING, _COMPARING = "Reading the file", "Comparing"

Log = Annotated[Path | None, typer.Argument(help="A table, a JSON log, Rasa's trackers, or one message to a line.")]
Model = Annotated[Path, typer.Option(help="A model trained with the plugin, or its folder.")]
Endpoints = Annotated[Path | None, typer.Option(help="Read the tracker store named here, not a file.")]
TextColumn = Annotated[str | None, typer.Option(help="The column of messages.", rich_help_panel=_READING)]
RoleColumn = Annotated[str | None, typer.Option(help="The column that says who wrote.", rich_help_panel=_READING)]
Customer = Annotated[str | None, typer.Option(help="That column's value for a customer.", rich_help_panel=_READING)]

T = TypeVar("T")


@app.command()
def replay(
    file: Log = None,
    model: Model = Path("models"),
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("report.html"),
    endpoints: Endpoints = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
    to_label: Annotated[Path | None, typer.Option(help="Write a sample here, as training data to correct.")] = None,
    sample: Annotated[int, typer.Option(help="How many messages to write for labelling.", min=1)] = 300,
    against: Annotated[
        str | None,
        typer.Option(
            help=f"An older model, or `{ALONE}` for this one without the plugin.",
            metavar="MODEL",
            rich_help_panel=_COMPARING,
        ),
    ] = None,
    fail_if_worse: Annotated[
        bool, typer.Option("--fail-if-worse", help="Exit 1 if it is worse beyond chance.", rich_help_panel=_COMPARING)
    ] = False,
    text_column: TextColumn = None,
    label_column: Annotated[str | None, typer.Option(help="The column of labels.", rich_help_panel=_READING)] = None,
    role_column: RoleColumn = None,
    customer: Customer = None,
    out_of_scope: Annotated[
        list[str] | None,
        typer.Option(help="Count this label as out of scope.", metavar="LABEL", rich_help_panel=_READING),
    ] = None,
    config: Config = None,
) -> None:
    """Show what the plugin would do to messages that your bot has already had. No server is needed."""
    if file and file.resolve() == out.resolve():
        raise ClarqueError(f"--out would overwrite {file}. Name another file.")
    if fail_if_worse and not against:
        raise ClarqueError("--fail-if-worse needs a model to compare with. Give --against.")
    refuse_to_replace(to_label)
    require_rasa()
    from rasa_clarque.engine.responses import wording_for
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.evaluation.replay import comparison, outcomes, report
    from rasa_clarque.evaluation.replay.logged_messages import Columns
    from rasa_clarque.evaluation.replay.owners_labels import checked

    settings = load_settings(config)
    messages = logged_messages(file, endpoints, Columns(text_column, label_column, role_column, customer))
    if against and not any(it.intent for it in messages):
        raise ClarqueError("Only labels can say which model is better. Add an `intent` column, or run `clarque label`.")
    from rasa_clarque.components.trained import opened, rival  # Importing Rasa is slow, so a bad file is refused first.

    with opened(model, settings) as bot, ExitStack() as stack:
        old, its = stack.enter_context(rival(Path(against), settings)) if against and against != ALONE else (None, ())
        messages = checked(messages, [*its, *bot.answerers], out_of_scope or ())
        rows = outcomes.replay(_shown(messages, "Replaying"), bot.replayed)
        compared = comparison.compare(comparison.paired(_shown(rows, "Comparing"), old)) if against else None
    if compared:
        write_private(out, comparison.page(compared, str(against), str(model)))
    else:
        write_private(out, report.page(rows, bot.judge, wording_for(settings, bot.responses)))
    typer.echo(f"Wrote {out}.", err=as_json)
    if to_label:
        text, written = report.to_label(rows, sample)
        write_private(to_label, text)
        typer.echo(f"Wrote {to_label}. Messages to correct: {written}.", err=as_json)
    counts = outcomes.tally(rows, lambda row: row.outcome)
    if as_json:
        typer.echo(json.dumps(asdict(counts) | ({"against": _plain(compared)} if compared else {})))
    elif compared:
        typer.echo("\n".join(comparison.summary(compared)))
    else:
        shares = f"{counts.accepted} accepted, {counts.asked} asked about, {counts.declined} declined"
        typer.echo(f"Of {len(rows)} messages: {shares}.")
    raise typer.Exit(1 if fail_if_worse and compared and compared.is_worse else 0)


def logged_messages(file: Path | None, endpoints: Path | None, columns: "Columns") -> list["Logged"]:
    from rasa_clarque.evaluation.replay.logged_messages import read_messages, requests_in

    if file and not endpoints:
        return read_messages(file, columns)
    if file or not endpoints:
        raise ClarqueError("Give either a file of messages, or --endpoints to read the tracker store.")
    from rasa_clarque.components.trackers import logged_events
    from rasa_clarque.evaluation.bots import TEST_SENDER

    real = (events for sender, events in logged_events(endpoints) if not sender.startswith(TEST_SENDER))
    if not (messages := [message for events in real for message in requests_in(events)]):
        raise ClarqueError("The tracker store holds no messages.")
    return messages


def _shown(items: Sequence[T], title: str) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import track

    return track(items, title, console=Console(stderr=True))


def _plain(compared: "Comparison") -> dict[str, Any]:
    measures = {name: asdict(getattr(compared, name)) for name in ("resolved", "silently_wrong", "asked")}
    return {**measures, "better": len(compared.better), "worse": len(compared.worse), "is_worse": compared.is_worse}
