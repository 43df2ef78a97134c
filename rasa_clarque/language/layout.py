"""A business's text as it is laid out: headings, prose, lists, tables, and questions with their answers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from textwrap import wrap

from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.sentences import numbered_sentences
from rasa_clarque.language.text.words import any_of, texts
from rasa_clarque.language.values.fact_dates import WEEKDAYS

NAME_SHARE, NAME_TIMES = 0.25, 3
LONGEST_LABEL = 4  # words
LONGEST_SENTENCE, LONGEST_ANSWER = 800, 1500  # characters
_FAQ_MARK = re.compile(r"^(?:Q|A|Question|Answer)\d*[:.] +", re.MULTILINE)
_DAY = r"\b(mon|tue|wed|thu|fri|sat|sun)(?:day|s|sday|nesday|rs?|rsday|urday)?s?\b\.?"
_DAYS = re.compile(
    rf"{_DAY}(?: *(?:-|–|—|to|through|thru) *{_DAY})?|\b(weekday|weekend|daily|every day)", re.IGNORECASE
)
_SPANS = {"weekday": ("mon", "fri"), "weekend": ("sat", "sun")}


@dataclass(frozen=True)
class Heading:
    text: str
    level: int


@dataclass(frozen=True)
class Paragraph:
    text: str  # with its line ends


@dataclass(frozen=True)
class Items:
    texts: tuple[str, ...]


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    columns: tuple[str, ...] = ()


Block = Heading | Paragraph | Items | Row


@dataclass(frozen=True)
class Entry:
    """What is quoted as one piece."""

    text: str
    heading: str = ""  # the nearest, which for an FAQ's answer is its question
    context: str = ""  # the headings above that, and a row's columns: they help to find it, and are never shown
    sentences: tuple[str, ...] = ()  # those that state a fact by themselves


@dataclass(frozen=True)
class _Lead:
    """A line that introduces what follows it, as "Services:" and a question do. It has less reach than a heading."""

    text: str
    stands_apart: bool  # a blank line is above it


def entries_in(blocks: Iterable[Block]) -> Iterator[Entry]:
    """The first level of heading is a title, which is not shown unless it is a question."""
    for headings, body in _sections(blocks):
        shown = headings[-1].text if headings and (headings[-1].level > 1 or is_question(headings[-1].text)) else ""
        for lead, led in _by_lead(body, is_an_answer=is_question(shown)):
            heading = lead.removesuffix(":") or shown
            context = ", ".join(it.text for it in headings if it.text != heading)
            entries = [entry for block in led for entry in _entries(block, has_heading=bool(heading))]
            for entry in _whole(entries) if is_question(heading) else entries:
                yield replace(entry, heading=heading, context=", ".join(filter(None, [context, entry.context])))


def is_question(heading: str) -> bool:
    return heading.endswith("?")


def _sections(blocks: Iterable[Block]) -> Iterator[tuple[list[Heading], list[Block]]]:
    headings: list[Heading] = []
    for are_headings, run in groupby(blocks, key=lambda it: isinstance(it, Heading)):
        body = list(run)
        for new in (it for it in body if isinstance(it, Heading)):
            headings = [*(it for it in headings if it.level < new.level), Heading(_unmarked(new.text), new.level)]
        if not are_headings:
            yield headings, body


def _by_lead(body: Sequence[Block], *, is_an_answer: bool) -> Iterator[tuple[str, list[Block]]]:
    """A lead reaches over the next block, and any lists and rows after it. Inside an answer only a question leads."""
    lead, led = "", list[Block]()
    for block in _with_leads(body):
        ends_it = isinstance(block, _Lead) and block.stands_apart and bool(led)
        in_an_answer = is_an_answer or (is_question(lead) and not ends_it)
        if isinstance(block, _Lead) and in_an_answer and not is_question(block.text):
            led.append(Paragraph(block.text))
        elif isinstance(block, _Lead):
            yield ("", [Paragraph(lead)]) if lead and not led else (lead, led)
            lead, led = block.text, []
        elif isinstance(block, Paragraph) and lead and led and not _goes_on(lead, led[-1], body):
            yield lead, led
            lead, led = "", [block]
        else:
            led.append(block)
    yield ("", [Paragraph(lead)]) if lead and not led else (lead, led)


def _goes_on(lead: str, last: Block, body: Sequence[Block]) -> bool:
    """In a section that is all questions and answers, an answer runs on until the next question."""
    opens_with_a_question = isinstance(body[0], Paragraph) and is_question(body[0].text.partition("\n")[0])
    has_a_later_question = any(isinstance(it, Paragraph) and "?" in it.text for it in body[1:])
    introduces = isinstance(last, Paragraph) and last.text.endswith(":")
    return is_question(lead) and (introduces or (opens_with_a_question and has_a_later_question))


def _with_leads(body: Sequence[Block]) -> Iterator[Block | _Lead]:
    for block, following in zip(body, [*body[1:], None], strict=True):
        if not isinstance(block, Paragraph):
            yield block
            continue
        lines, start = _unmarked(block.text).splitlines(), 0
        for at, line in enumerate(lines):
            opens = at == start or lines[at - 1].endswith((".", "!"))
            if opens and _leads(line, Paragraph(lines[at + 1]) if at + 1 < len(lines) else following):
                yield from [Paragraph("\n".join(lines[start:at]))] * (at > start)
                yield _Lead(line, stands_apart=at == 0)
                start = at + 1
        yield from [Paragraph("\n".join(lines[start:]))] * (start < len(lines))


def _leads(line: str, following: Block | None) -> bool:
    """A question, a line that ends in a colon, or a few bare words above a list, a table or opening hours."""
    if line.endswith(("?", ":")):
        return following is not None and len(_sentences(line)) == 1
    is_listed = isinstance(following, Items | Row) or bool(
        isinstance(following, Paragraph) and _DAYS.match(following.text)
    )
    return is_listed and _is_a_label(line) and not _DAYS.match(line)


def _is_a_label(text: str) -> bool:
    return len(text.split()) <= LONGEST_LABEL and all(it.isalpha() or it in " &'-" for it in text)


def _entries(block: Block, *, has_heading: bool) -> Iterator[Entry]:
    if isinstance(block, Row):
        yield _row(block)
    elif isinstance(block, Items) and has_heading and all(map(_is_a_label, block.texts)):
        yield from (Entry(_closed(it)) for it in _within(LONGEST_SENTENCE, ", ".join(block.texts)))  # "Visa, Amex."
    elif isinstance(block, Items):
        yield from (entry for text in block.texts for entry in _prose(_unmarked(text)))
    else:
        yield from _prose(block.text)


def _row(row: Row) -> Entry:
    """ "Sunday: Closed", or with more columns "Brake pads: Small car £120; Large car £145"."""
    first, *others = row.cells
    names = [*(row.columns[1:] if len(others) > 1 else ()), *[""] * len(others)]
    rest = "; ".join(f"{name} {cell}".strip() for name, cell in zip(names, others, strict=False) if cell)
    text = f"{first} {rest}" if first.endswith(("?", ":")) else ": ".join(filter(None, [first, rest]))
    return Entry(_closed(text[:LONGEST_ANSWER]), context=" ".join(it for it in row.columns if it not in names))


def _prose(text: str) -> Iterator[Entry]:
    for group in _leaning(_sentences(text)):
        said = " ".join(map(_closed, group))
        if is_question(group[0]) and len(group) > 1:
            yield Entry(said)
        else:
            yield Entry(said, sentences=group)


def _sentences(text: str) -> list[str]:
    return [part for _, sentence in numbered_sentences(text) for part in _within(LONGEST_SENTENCE, sentence)]


def _within(most: int, text: str) -> list[str]:
    return [text] if len(text) <= most else wrap(text, most)


def _leaning(sentences: Iterable[str]) -> list[tuple[str, ...]]:
    """A sentence stays with the one that it leans on: an answer with its question, and "It costs $5"."""
    groups: list[tuple[str, ...]] = []
    for sentence in sentences:
        last = groups[-1] if groups else ()
        answers = bool(last) and is_question(last[0]) and not is_question(sentence)
        bare = len(last) == 1 and not terms(last[0])  # "Yes."
        leans = [any_of(texts(it)[:1], "leaning") for it in (*last, sentence)] == [False, True]
        if (answers or bare or leans) and len(" ".join(last)) < LONGEST_ANSWER:
            groups[-1] = (*last, sentence)
        else:
            groups.append((sentence,))
    return groups


def _whole(entries: Iterable[Entry]) -> list[Entry]:
    """An answer is given from its start, and gives no facts, since its sentences lean on its question."""
    parts: list[str] = []
    for entry in entries:
        fits = parts and len(parts[-1]) + len(entry.text) < LONGEST_ANSWER
        parts.append(f"{parts.pop()} {entry.text}" if fits else entry.text)
    return [Entry(part) for part in parts]


def _unmarked(text: str) -> str:
    return _FAQ_MARK.sub("", text)


def _closed(sentence: str) -> str:
    return sentence if sentence.rstrip("\"')").endswith((".", "!", "?", ":")) else f"{sentence}."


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
