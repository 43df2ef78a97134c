"""Compares the ratings of an owner's own survey by Mann-Whitney U, as the thesis does (Mody 2020, section 4.1)."""

import logging
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy.stats import mannwhitneyu

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.ontology.source import Source
from rasa_clarque.sheets import identifier, read_table

BOT = "bot"
_SUMMARIES = ("total", "totals", "grand total", "sum", "average", "mean", "median")
# By criterion, then by bot, each in the file's order.
Ratings = Mapping[str, Mapping[str, Sequence[float]]]


@dataclass(frozen=True)
class Comparison:
    criterion: str
    rival: str
    ours: Sequence[float]
    theirs: Sequence[float]
    u: float  # the pairs of ratings in which ours is the higher; a tie counts half
    p: float  # two-sided


def read_ratings(path: Path, only: Sequence[str] = ()) -> Ratings:
    """A column `bot`, and one for each criterion. An empty cell is a rating that was not given."""
    if (table := read_table(path, {BOT})) is None:
        raise ClarqueError(f"{path}: no row names a column `{BOT}`. It says which bot each row rates.")
    ratings: dict[str, dict[str, list[float]]] = {identifier(it): {} for it in only or table.columns if it != BOT}
    if unknown := [name for name in ratings if name not in table.columns]:
        hint = suggestion(unknown[0], table.columns)
        raise ClarqueError(f"{path}:{table.line}: there is no column {unknown[0]!r}.{hint}")
    bots = [_name(row.cells.get(BOT, "")) for row in table.rows]
    for bot, row in zip(bots, table.rows, strict=True):
        if not bot:
            raise ClarqueError(f"{path}:{row.line}: this row names no bot.")
        if bot in _SUMMARIES and bots.count(bot) == 1:
            logging.getLogger(__name__).warning("%s:%d: the row %r rates no bot, and is left out.", path, row.line, bot)
            continue
        for criterion in filter(row.cells.get, ratings):
            rating = _rating(Source(path, row.line, row.cells[criterion]), criterion)
            ratings[criterion].setdefault(bot, []).append(rating)
    return ratings


def _name(bot: str) -> str:
    """Spelt two ways, a bot would be its own rival."""
    return " ".join(unicodedata.normalize("NFKC", bot).casefold().split()).strip(".*:")


def _rating(cell: Source, criterion: str) -> float:
    try:
        return cell.number()
    except ClarqueError as error:
        raise ClarqueError(f"{error} If {criterion!r} is no rating, name those that are with --rating.") from error


def compare(ratings: Ratings, bot: str) -> Iterator[Comparison]:
    """One bot against each of the others, on each criterion."""
    bots = list(dict.fromkeys(name for by_bot in ratings.values() for name in by_bot))
    if _name(bot) not in bots or len(bots) < 2:
        raise ClarqueError(f"Ratings of {bot!r} and of another bot are needed. Rated: {', '.join(bots) or 'none'}.")
    for criterion, by_bot in ratings.items():
        for rival, theirs in by_bot.items():
            if rival != _name(bot) and (ours := by_bot.get(_name(bot))):
                test = mannwhitneyu(ours, theirs, alternative="two-sided")
                yield Comparison(criterion, rival, ours, theirs, float(test.statistic), float(test.pvalue))
