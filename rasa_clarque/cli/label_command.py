"""clarque label"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rasa_clarque.cli import app
from rasa_clarque.cli.replay_command import Customer, Endpoints, Log, Model, RoleColumn, TextColumn, logged_messages
from rasa_clarque.cli.review_command import require_rasa
from rasa_clarque.cli.testing_commands import Config
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text, write_private

if TYPE_CHECKING:
    from rich.console import Console

    from rasa_clarque.evaluation.labelling import Sitting

ENTER, BACKSPACE = ("\r", "\n"), ("\x7f", "\b")
LONGEST_SHOWN = 600


@app.command()
def label(
    file: Log = None,
    model: Model = Path("models"),
    out: Annotated[Path, typer.Option(help="The file to write, or to go on with.")] = Path("traffic.yml"),
    sample: Annotated[int, typer.Option(help="How many messages the file should hold.", min=1)] = 100,
    endpoints: Endpoints = None,
    text_column: TextColumn = None,
    role_column: RoleColumn = None,
    customer: Customer = None,
    config: Config = None,
) -> None:
    """Label a random sample of real messages, with one key for each."""
    require_rasa()
    from rich.console import Console

    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.evaluation.labelling import HEADER, Sitting, traffic_file
    from rasa_clarque.evaluation.replay.logged_messages import Columns
    from rasa_clarque.evaluation.traffic import read_traffic

    if out.exists() and not read_text(out).startswith(HEADER):
        raise ClarqueError(f"{out} exists, and `clarque label` did not write it. Name another file with --out.")
    earlier = [example for _, example in read_traffic(out)] if out.exists() else []
    settings, console = load_settings(config), Console(highlight=False)
    messages = logged_messages(file, endpoints, Columns(text_column, None, role_column, customer))
    console.print("Opening the model...")
    from rasa_clarque.components.trained import opened

    with opened(model, settings) as bot, console.screen(hide_cursor=False):
        sitting = Sitting((it.text for it in messages), bot.replayed, bot.answerers, sample, earlier)
        while (sitting.current or sitting.can_undo) and _take_a_key(sitting, console):
            write_private(out, traffic_file(sitting.labelled))
    more = " Run the same command to go on." if sitting.current else ""
    typer.echo(f"Messages labelled in {out}: {len(sitting.labelled)}.{more}")


def _take_a_key(sitting: "Sitting", console: "Console") -> bool:
    """False: the owner has finished."""
    from rasa_clarque.ambiguity.intent_rules import OUT_OF_SCOPE
    from rasa_clarque.engine.ranking import TEXT

    fixed = {"o": OUT_OF_SCOPE} | ({"t": TEXT} if TEXT in sitting.answerers else {})
    text_key = "  [b]t[/] your text" if "t" in fixed else ""
    keys = f"[b]o[/] out of scope{text_key}  [b]/[/] find or add  [b]s[/] skip  [b]u[/] undo  [b]q[/] quit"
    _show(sitting, sitting.likeliest, keys if sitting.current else "[b]q[/] quit  [b]u[/] undo", console)
    key = _key()
    if key in ("u", *BACKSPACE):
        sitting.undo()
    elif key == "s":
        sitting.choose(None)
    elif key == "/" and sitting.current:
        _find(sitting, console)
    elif chosen := fixed.get(key) or _numbered(key, sitting.likeliest):
        sitting.choose(chosen)
    return key != "q"


def _find(sitting: "Sitting", console: "Console") -> None:
    try:
        found = sitting.search(console.input("\nPart of a name, or the name of a new intent: ").strip())
    except (KeyboardInterrupt, EOFError):
        return
    _show(sitting, found, "Any other key goes back.", console)
    if chosen := _numbered(_key(), found):
        sitting.choose(chosen)


def _key() -> str:
    try:
        return typer.getchar().lower() or "q"
    except (KeyboardInterrupt, EOFError):
        return "q"
    except OSError as error:
        raise ClarqueError("Labelling needs a terminal. `clarque replay --to-label` writes a file to edit.") from error


def _numbered(key: str, names: Sequence[str]) -> str | None:
    return {str(number): name for number, name in enumerate(names, 1)}.get("1" if key in ENTER else key)


def _show(sitting: "Sitting", names: Sequence[str], keys: str, console: "Console") -> None:
    from rich.panel import Panel
    from rich.table import Table
    from rich.text import Text

    console.clear()
    progress = f"{len(sitting.labelled)} of {sitting.size} labelled"
    last = next((f"Last: {_printable(it.text)[:40]} -> {it.intent}" for it in sitting.labelled[-1:]), "")
    message = _printable(sitting.current.text)[:LONGEST_SHOWN] if sitting.current else "That was the last message."
    console.print(Panel(Text(message, "bold"), title=progress, title_align="left", padding=(1, 2)))
    table = Table.grid("", "", "", padding=(0, 2))
    for number, name in enumerate(names, 1):
        wording = sitting.answerers.get(name, "(a new intent)")
        table.add_row(Text(f"  {number}", "bold cyan"), Text(name), Text(wording, "dim"))
    console.print(table, f"\n{keys}\n", Text(last, "dim"), sep="\n")


def _printable(text: str) -> str:
    """A customer's escape codes must not reach the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
