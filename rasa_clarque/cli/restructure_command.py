"""clarque restructure"""

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Optional

import typer

from rasa_clarque.cli import app
from rasa_clarque.errors import ClarqueError

if TYPE_CHECKING:
    from rasa_clarque.ontology.restructuring.curation import Curation
    from rasa_clarque.ontology.restructuring.proposals import Join, Split

_MOST_NAMED = 6

Examples = dict[str, list[str]]


@app.command()
def restructure(
    file: Annotated[Optional[Path], typer.Argument(help="The default is intent_ontology.yml.")] = None,  # noqa: UP045
    data: Annotated[
        Optional[Path],  # noqa: UP045
        typer.Option(help="Rasa NLU data. The default is the file's own `examples`, else the folder data."),
    ] = None,
    splits: Annotated[bool, typer.Option("--splits", help="Only propose splits, which otherwise come last.")] = False,
) -> None:
    """Group a bot's intents or answers, one proposal at a time. Stop whenever you like, and run it again to go on."""
    from rasa_clarque.ontology.restructuring.curation import Curation
    from rasa_clarque.ontology.restructuring.forks import INTENT_ONTOLOGY

    file = file or Path(INTENT_ONTOLOGY)
    examples = _examples(file, data)
    curation = Curation(file, examples)
    try:
        while proposal := curation.propose(joins=not splits):
            _put(proposal, curation, examples)
    except typer.Abort:
        typer.echo(f"\nStopped. Your answers are saved in {file}; run this again to go on.")
    else:
        typer.echo(f"\nThere is nothing more to propose. `clarque ontology {file}` draws the result.")


def _examples(file: Path, data: Path | None) -> Examples:
    from rasa_clarque.ontology.loader import load_ontology

    nodes = load_ontology(file).nodes.values() if file.exists() and not data else ()
    if own := {node.id: list(node.examples) for node in nodes if node.examples}:
        return own
    if not (data := data or Path("data")).exists():
        raise ClarqueError(f"There is no {data}. Run this in your bot's folder, or give --data.")
    # Importing Rasa prints a screenful of TensorFlow's notices and its libraries' deprecations.
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    with warnings.catch_warnings(record=True):
        try:
            from rasa_clarque.components.nlu_data import examples_in
        except ModuleNotFoundError as error:
            raise ClarqueError(f"Reading {data} needs Rasa, and {error.name} is not installed here.") from error
        return examples_in(data)


def _put(proposal: "Join | Split", curation: "Curation", examples: Examples) -> None:
    from rasa_clarque.ontology.restructuring.proposals import Join

    def shown(node: str) -> str:
        if not curation.is_group(node):
            return f"  {node}: {', '.join(map(repr, examples[node][:2]))}"
        under = curation.under(node)
        more = f" and {len(under) - _MOST_NAMED} more" * (len(under) > _MOST_NAMED)
        return f"  the group {curation.label(node)!r}: {', '.join(under[:_MOST_NAMED])}{more}"

    if isinstance(proposal, Join):
        lines = ["Do these belong together?", shown(proposal.larger), shown(proposal.smaller)]
    else:
        first, second = ([*map(shown, half)] for half in proposal.halves)
        lines = [f"Split the group {curation.label(proposal.type)!r} into these two?", *first, "and", *second]
    typer.echo("\n" + "\n".join(lines))
    while (answer := typer.prompt("[y]es, [n]o or [q]uit").strip().lower()[:1]) not in ("y", "n", "q"):
        pass
    if answer == "q":
        raise typer.Abort
    if answer == "n":
        curation.refuse(proposal)
        return
    try:
        if isinstance(proposal, Join):
            default = curation.label(proposal.larger) if curation.is_group(proposal.larger) else None
            curation.join(proposal, typer.prompt("The name of the group that holds both", default))
        else:
            curation.split(proposal, [typer.prompt(f"The name of the {which}") for which in ("first", "second")])
    except ClarqueError as error:
        typer.echo(error, err=True)  # The proposal comes again.
