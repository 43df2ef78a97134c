"""An owner's text as it is laid out: headings, prose, lists, tables, and questions with their answers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rasa_clarque.language.text.cleaning import clean
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.sentences import sentences_in
from rasa_clarque.language.text.words import any_of, texts
from rasa_clarque.language.values.fact_dates import WEEKDAYS

NAME_SHARE, NAME_TIMES = 0.25, 3
LONGEST_TITLE = 4  # words
_HEADING = re.compile(r"(#{1,6}) +(.*?)[ #]*")
_RULE = re.compile(r"[|: ]*[-=]{3}[-=|: ]*|\|[-|: ]+")
_MARKUP = re.compile(r"\*\*|__|`|^> |^(?:Q|A|Question|Answer)[:.] +|!?\[([^\]]*)\]\([^)]*\)")
_DAY = r"\b(mon|tue|wed|thu|fri|sat|sun)(?:day|s|sday|nesday|rs?|rsday|urday)?s?\b\.?"
_DAYS = re.compile(
    rf"{_DAY}(?: *(?:-|–|—|to|through|thru) *{_DAY})?|\b(weekday|weekend|daily|every day)", re.IGNORECASE
)
_SPANS = {"weekday": ("mon", "fri"), "weekend": ("sat", "sun")}


@dataclass(frozen=True)
class Entry:
    sentences: tuple[str, ...]
    heading: str = ""
    comment: str = ""  # the last "# " line, which helps to find it and is never shown
    prose: bool = True


def entries_in(text: str) -> Iterator[Entry]:
    lines = [_MARKUP.sub(r"\1", clean(_MARKUP.sub(r"\1", line))) for line in text.splitlines()]
    heading = comment = ""
    columns: list[str] = []
    start = 0

    def prose(end: int) -> Iterator[Entry]:
        found = [sentence for _, sentence in sentences_in("\n".join(lines[start:end]), start + 1)]
        if lines[start:end] and found and found[-1].endswith("?") and any(lines[end:]):
            found.pop()
        return (Entry(it, heading, comment) for it in leaning(found))

    for at, (line, after) in enumerate(zip(lines, [*lines[1:], ""], strict=False)):
        marked, ruled = _HEADING.fullmatch(line), _RULE.fullmatch(line)
        is_row = "|" in line and (line.startswith("|") or bool(columns) or bool(_RULE.fullmatch(after)))
        leads = line.endswith(":") or (at == start and _is_a_title(line, after))
        if line and not (marked or ruled or is_row or leads):
            continue
        yield from prose(at)
        asked = lines[at - 1] if at > start and lines[at - 1].endswith("?") else ""
        start, cells = at + 1, [cell.strip() for cell in line.strip("|").split("|")]
        if asked and not line:
            start = at - 1  # Its answer is the next paragraph.
        elif marked:
            heading, comment = ("", marked[2]) if marked[1] == "#" else (marked[2], comment)
        elif is_row and not ruled and _RULE.fullmatch(after):
            columns = cells
        elif is_row and not ruled:
            yield Entry((row(columns, cells),), heading, comment, prose=False)
        elif leads and not ruled:
            heading = line.removesuffix(":")
        columns = columns if is_row or ruled else []
    yield from prose(len(lines))


def _is_a_title(line: str, after: str) -> bool:
    """A few words with no figure and no stop, above a list, a rule or figures."""
    listed = after.startswith(("- ", "* ", "• ", "|", "--", "==")) or bool(_DAYS.match(after))
    bare = 0 < len(line.split()) <= LONGEST_TITLE and all(it.isalpha() or it in " &'" for it in line)
    return bare and listed and not _DAYS.match(line)


def row(columns: Sequence[str], cells: Sequence[str]) -> str:
    names = [f"{name}: " * bool(name) for name in columns] + [""] * len(cells)
    return "; ".join(name + cell for name, cell in zip(names, cells, strict=False) if cell)


def leaning(sentences: Iterable[str]) -> list[tuple[str, ...]]:
    """A sentence stays with the one that it leans on: an answer with its question, and "It costs $5"."""
    groups: list[tuple[str, ...]] = []
    for sentence in sentences:
        last = groups[-1] if groups else ()
        answers = bool(last) and last[0].endswith("?") and len(last) < 4 and not sentence.endswith("?")
        bare = len(last) == 1 and not terms(last[0])  # "Yes."
        leans = [any_of(texts(it)[:1], "leaning") for it in (*last, sentence)] == [False, True]
        if answers or bare or leans:
            groups[-1] = (*last, sentence)
        else:
            groups.append((sentence,))
    return groups


def days_in(text: str) -> str:
    """The days that "Mon-Wed" and "weekends" stand for, where the text does not spell them out."""
    short, days = [day[:3] for day in WEEKDAYS], []
    for first, last, span in _DAYS.findall(text.lower()):
        ends = _SPANS.get(span, ("mon", "sun")) if span else (first, last or first)
        start, end = map(short.index, ends)
        days += [WEEKDAYS[(start + step) % 7] for step in range((end - start) % 7 + 1)]
    return " ".join(day.title() for day in dict.fromkeys(days) if day not in text.lower())


def own_name(passages: Sequence[str]) -> frozenset[str]:
    """The terms of the name that a business repeats all through its text, and that so tells no passage apart."""
    capitals = Counter(
        term for text in passages for term in {t for word in text.split() if word[0].isupper() for t in terms(word)}
    )
    least = max(NAME_TIMES, NAME_SHARE * len(passages))
    prose = 4 * sum(": " in text for text in passages) < len(passages)  # A table repeats its columns' names.
    return frozenset(term for term, times in capitals.items() if times >= least and prose)
