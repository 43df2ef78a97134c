"""The one reader of values, for facts, tasks and forms alike."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

from rasa_clarque.language.text.words import Word, covering, split
from rasa_clarque.language.values import amounts, contacts, dates, parties, times
from rasa_clarque.language.values.patterns import compiled
from rasa_clarque.language.values.secrets import secrets
from rasa_clarque.language.values.spans import Scalar, Sense, Span
from rasa_clarque.language.values.value_rules import Clock, Extent, Meaning, Rule, Said, load_rules, pieces


@cache
def rules() -> list[Rule]:
    """Where two want the same words, the earlier has them."""
    files = (("emails", contacts), ("codes", contacts), ("dates", dates), ("phones", contacts), ("times", times))
    return [
        rule
        for file, module in (*files, ("parties", parties), ("amounts", amounts))
        for rule in load_rules(file, module.READERS)
    ]


def read_values(text: str, words: Sequence[Word], clock: Clock, asked: str = "") -> list[Span]:
    """In the order of the text. `asked` is the type of value that the bot has asked for."""
    hidden = list(secrets(text))
    # A span may be saved or logged, so that of a secret says only where it is.
    spans = [Span(Sense.SECRET, *covering(words, *extent), "", ()) for extent in hidden]
    for rule, (start, end), meaning in fired(text, clock, asked, hidden):
        unit, measure = (meaning.unit.name, meaning.unit.measure) if meaning.unit else ("", None)
        if meaning.readings or rule.sense is not Sense.NUMBER:
            spans.append(
                Span(
                    rule.sense,
                    *covering(words, start, end),
                    text[start:end],
                    meaning.readings,
                    unit=unit,
                    measure=measure,
                )
            )
    return sorted(spans, key=lambda span: span.start)


def values_in(text: str, today: date | None = None) -> list[Span]:
    """Of a text that replies to no question."""
    return read_values(text, split(text), Clock(today or date.today()))


def hours_in(said: str) -> tuple[Scalar, ...]:
    """What a bare figure would mean as a time of day. Nobody books for the 4:21 that "421" could be."""
    words = split(said)
    spans = read_values(said, words, Clock(date.today()), "time")
    times = [it for it in spans if it.sense is Sense.TIME and it.end == len(words)]
    return tuple(it for span in times[:1] for it in span.readings if str(it).endswith(("0", "5")))


def fired(
    text: str, clock: Clock, asked: str = "", hidden: Sequence[Extent] = ()
) -> Iterator[tuple[Rule, Extent, Meaning]]:
    text = text.replace("’", "'")
    present, taken = pieces(text), bytearray(len(text))
    senses: set[Sense] = set()
    also_numbers: set[Extent] = set()  # the "8" of "at 8" is a time or a number, as the task has need
    for start, end in hidden:
        taken[start:end] = b"\1" * (end - start)
    for rule in rules():
        if rule.triggers.isdisjoint(present) or (rule.only_if_asked and (asked != rule.sense or rule.sense in senses)):
            continue
        pattern, position, is_number = compiled(rule.pattern), 0, rule.sense is Sense.NUMBER
        while match := pattern.search(text, position):
            said = Said(match, clock, asked == rule.sense)
            start, end = extent = said.extent
            free = 1 not in taken[start:end] or (is_number and extent in also_numbers)
            meaning = rule.read(said) if free else None
            position = end if meaning else match.start() + 1
            if meaning:
                taken[start:end] = b"\1" * (end - start)
                senses.add(rule.sense)
                (also_numbers.discard if is_number else also_numbers.add)(extent)
                yield rule, extent, meaning
