"""clarque ranker"""

from pathlib import Path
from typing import Annotated

import typer

from rasa_clarque.cli import EXPERIMENTS, app
from rasa_clarque.cli.review_command import require_rasa
from rasa_clarque.errors import ClarqueError


@app.command(rich_help_panel=EXPERIMENTS)
def ranker(
    out: Annotated[Path, typer.Option(help="The file to write.")] = Path("ranker.json"),
    rating: Annotated[str | None, typer.Option(help="The slot that holds a rating. Without it, length counts.")] = None,
    endpoints: Annotated[Path, typer.Option(help="The file that names the tracker store.")] = Path("endpoints.yml"),
) -> None:
    """Train a ranker of replies on the conversations in the tracker store."""
    require_rasa()
    from rasa_clarque.components.trackers import logged_events
    from rasa_clarque.evaluation.bots import TEST_SENDER
    from rasa_clarque.evaluation.rated import examples_in
    from rasa_clarque.responders.ranker import train

    logs = (events for sender, events in logged_events(endpoints) if not sender.startswith(TEST_SENDER))
    examples = [example for events in logs for example in examples_in(events, rating)]
    if rating and not examples:
        raise ClarqueError(f"No conversation has a number in the slot {rating}.")
    train(examples).save(out)
    typer.echo(f"Wrote {out}, from {len(examples)} replies. To use it, set `ranker: {out}`.")
