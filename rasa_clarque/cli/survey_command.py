"""clarque survey"""

from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from rasa_clarque.cli import EXPERIMENTS, app


@app.command(rich_help_panel=EXPERIMENTS)
def survey(
    file: Annotated[Path, typer.Argument(help="A CSV file with a column `bot`, and one for each criterion.")],
    bot: Annotated[str, typer.Option(help="The bot to compare with each of the others.")] = "clarque",
    rating: Annotated[list[str] | None, typer.Option(help="Compare only this column.")] = None,
) -> None:
    """Compare the ratings of your own survey by Mann-Whitney U."""
    from rasa_clarque.evaluation.survey import compare, read_ratings

    for it in compare(read_ratings(file, rating or ()), bot):
        ours, theirs = (f"median {median(each):g}, n = {len(each)}" for each in (it.ours, it.theirs))
        typer.echo(f"{it.criterion}: {bot} ({ours}) against {it.rival} ({theirs}): U = {it.u:.1f}, p = {it.p:.3g}")
