"""Compares the ratings of an owner's own survey by Mann-Whitney U, as the thesis does (Mody 2020, section 4.1)."""

import logging
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy.stats import mannwhitneyu

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.ontology.source import Source
from rasa_clarque.ontology.tables import csv_rows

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
    rows = csv_rows(path, {BOT})
    line, header = next(rows, (1, []))
    names, body = [cell.casefold() for cell in header], list(rows)
    if BOT not in names:
        raise ClarqueError(f"{path}: no row names a column `{BOT}`. It says which bot each row rates.")
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise ClarqueError(f"{path}:{line}: there are two columns {twice[0]!r}.")
    ratings: dict[str, dict[str, list[float]]] = {it.casefold(): {} for it in only or names if it not in ("", BOT)}
    if unknown := [name for name in ratings if name not in names]:
        raise ClarqueError(f"{path}:{line}: there is no column {unknown[0]!r}.{suggestion(unknown[0], names)}")
    bots = [_name("".join(cells[names.index(BOT) :][:1])) for _, cells in body]
    for bot, (line, cells) in zip(bots, body, strict=True):
        row = dict(zip(names, cells, strict=False))
        if not bot or any(cells[len(names) :]):
            raise ClarqueError(f"{path}:{line}: this row names no bot, or has more cells than the header.")
        if bot in _SUMMARIES and bots.count(bot) == 1:
            logging.getLogger(__name__).warning("%s:%d: the row %r rates no bot, and is left out.", path, line, bot)
            continue
        for criterion in filter(row.get, ratings):
            rating = _rating(Source(path, line, row[criterion]), criterion)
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
