"""Compares the ratings of an owner's own survey by Mann-Whitney U, as the thesis does (Mody 2020, section 4.1)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy.stats import mannwhitneyu

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.ontology.source import Source
from rasa_clarque.ontology.tables import csv_rows

BOT = "bot"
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
    rows = csv_rows(path, {BOT})
    line, header = next(rows, (1, []))
    names = [cell.casefold() for cell in header]
    if BOT not in names:
        raise ClarqueError(f"{path}: no row names a column `{BOT}`. It says which bot each row rates.")
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise ClarqueError(f"{path}:{line}: there are two columns {twice[0]!r}.")
    ratings: dict[str, dict[str, list[float]]] = {it.casefold(): {} for it in only or names if it not in ("", BOT)}
    if unknown := [name for name in ratings if name not in names]:
        raise ClarqueError(f"{path}:{line}: there is no column {unknown[0]!r}.{suggestion(unknown[0], names)}")
    for line, cells in rows:
        row = dict(zip(names, cells, strict=False))
        if not row.get(BOT) or any(cells[len(names) :]):
            raise ClarqueError(f"{path}:{line}: this row names no bot, or has more cells than the header.")
        for criterion in filter(row.get, ratings):
            rating = _rating(Source(path, line, row[criterion]), criterion)
            ratings[criterion].setdefault(row[BOT].casefold(), []).append(rating)
    return ratings


def _rating(cell: Source, criterion: str) -> float:
    try:
        return cell.number()
    except ClarqueError as error:
        raise ClarqueError(f"{error} If {criterion!r} is no rating, name those that are with --rating.") from error


def compare(ratings: Ratings, bot: str) -> Iterator[Comparison]:
    """One bot against each of the others, on each criterion."""
    bots = list(dict.fromkeys(name for by_bot in ratings.values() for name in by_bot))
    if bot.casefold() not in bots or len(bots) < 2:
        raise ClarqueError(f"Ratings of {bot!r} and of another bot are needed. Rated: {', '.join(bots) or 'none'}.")
    for criterion, by_bot in ratings.items():
        for rival, theirs in by_bot.items():
            if rival != bot.casefold() and (ours := by_bot.get(bot.casefold())):
                test = mannwhitneyu(ours, theirs, alternative="two-sided")
                yield Comparison(criterion, rival, ours, theirs, float(test.statistic), float(test.pvalue))
