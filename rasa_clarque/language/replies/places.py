"""Options that a reply points at without naming them: by a place in the list, or by comparing their figures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rasa_clarque.language.references import ENDS, Pointer, Reference, nth, read_references
from rasa_clarque.language.replies.option_labels import Label, Naming
from rasa_clarque.language.text.words import Word, is_content, words_of
from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.values.patterns import units
from rasa_clarque.language.values.spans import Measure, Sense
from rasa_clarque.language.wordlists import word_classes

MOST_PLACES = 10  # a larger number is a value, unless the list is that long

_RANGE, _LIST = re.compile(r"([1-9]) ?(?:-|–|to) ?([1-9])"), re.compile(r"[1-9](?:,[1-9])+")
_HOURS = {"morning": range(12), "lunchtime": range(12, 14), "afternoon": range(12, 17), "evening": range(17, 24)}


@dataclass(frozen=True)
class Pointing:
    start: int  # in words
    end: int
    options: tuple[int, ...]  # empty when it points past the end of the list
    every: bool = True  # it means all of these, and not one of them


def with_places_listed(text: str, labels: Sequence[Label]) -> str:
    """Spell out "1,3" and "1-3", unless the labels have numbers that these could be."""
    if any(label.values for label in labels):
        return text
    if span := _RANGE.fullmatch(text):
        return ", ".join(map(str, range(int(span[1]), int(span[2]) + 1)))
    return text.replace(",", ", ") if _LIST.fullmatch(text) else text


def pointings(
    text: str, words: Sequence[Word], labels: Sequence[Label], named: Sequence[Naming], last: int | None
) -> list[Pointing]:
    """A place counts within the options that are named beside it: "the second John"."""
    naming, found = frozenset().union(*(it.words for it in named)), list[Pointing]()
    for reference in read_references(text):
        start, end = reference.start, reference.end
        among = [at for at, it in enumerate(named) if end in it.words]
        if not (_is_in_another_phrase(reference, words, naming, bool(among)) or len(among) == 1):
            options = _pointed_at(reference, words[start:end], among or list(range(len(labels))), labels, last)
            found += [Pointing(start, end + bool(among), *options)] if options else []
    taken = naming.union(*(range(it.start, it.end) for it in found))
    return sorted([*found, *_bare_places(words, labels, taken), *_parts_of_day(words, labels)], key=lambda it: it.start)


def _is_in_another_phrase(reference: Reference, words: Sequence[Word], naming: frozenset[int], narrows: bool) -> bool:
    """As in "first class", "the last time" and "all my money". It `narrows` where an option's word follows it."""
    said = [word.text for word in words[reference.start : reference.end]]
    if said[-1] in ("one", "ones") or said[0] in words_of("items", "between_options") - {"the"}:
        return False
    after = words[reference.end].text if reference.end < len(words) else "."
    qualifies = _is_subject_matter(after) or after in words_of("determiner") - {"the"}
    return reference.end - 1 in naming or (qualifies and not narrows)


def _pointed_at(
    reference: Reference, words: Sequence[Word], among: list[int], labels: Sequence[Label], last: int | None
) -> tuple[tuple[int, ...], bool] | None:
    pointer, said = reference.pointer, [word.text for word in words]
    if pointer is Pointer.NTH:
        return nth(among, reference.position, reference.count), True
    if pointer is Pointer.BOTH or (pointer is Pointer.ALL and said[0] in ("all", "each", "every")):
        return tuple(among), pointer is Pointer.ALL or len(among) == 2
    if pointer is Pointer.OTHER:
        return tuple(it for it in among if it != last), last in among and said[-1].endswith(("s", "rest"))
    if pointer is Pointer.EXTREME and (extreme := _extreme(reference, labels)) is not None:
        return (extreme,), True
    singles_out = pointer is Pointer.SAME or (pointer is Pointer.ONE and (said[1:] or len(among) < len(labels)))
    picked = among[0] if len(among) == 1 else last
    return ((picked,), True) if singles_out and picked in among and picked is not None else None


def _is_subject_matter(word: str) -> bool:
    return (
        is_content(word)
        and word not in words_of("discourse", "items", "between_options", "modal")
        and number_in(word) is None
    )


def _bare_places(words: Sequence[Word], labels: Sequence[Label], taken: frozenset[int]) -> Iterator[Pointing]:
    """ "2", "first please" and "1 and 3". In a reply that speaks of anything else, a number counts that."""
    free = {at: word.text for at, word in enumerate(words) if at not in taken}
    if any(_is_subject_matter(word) and word not in (*ENDS, "middle") for word in free.values()):
        return
    # Among "3 tickets" and "1 ticket", a "2" is a third amount.
    counts = any(it.readings[:1] in [(n,) for n in range(MOST_PLACES)] for label in labels for it in label.values)
    for at, word in free.items():
        place = ENDS.get(word) or number_in(word)
        is_ordinal = word in ENDS or word.endswith(("st", "nd", "rd", "th"))
        follows_a_word = at > 0 and words[at - 1].text not in words_of("discourse", "prepositions", "comma")
        is_place = (is_ordinal or not counts) and not (word == "one" and follows_a_word)
        if word == "middle":
            yield Pointing(at, at + 1, tuple(range((len(labels) - 1) // 2, len(labels) // 2 + 1)), every=False)
        elif is_place and isinstance(place, int) and place <= max(len(labels), MOST_PLACES):
            yield Pointing(at, at + 1, nth(range(len(labels)), place))


def _parts_of_day(words: Sequence[Word], labels: Sequence[Label]) -> Iterator[Pointing]:
    hours = [[int(str(it.readings[0])[:2]) for it in label.values if it.sense is Sense.TIME] for label in labels]
    if not all(hours) or any(word.text[0].isdigit() for word in words):
        return
    for at, word in enumerate(words):
        if options := tuple(index for index, it in enumerate(hours) if it[0] in _HOURS.get(word.text, ())):
            end = at + 1 + [it.text for it in words[at + 1 : at + 2]].count("one")
            yield Pointing(at, end, options, every=False)


def _extreme(reference: Reference, labels: Sequence[Label]) -> int | None:
    """ "The cheaper one", where the labels' own figures single one out."""
    scales = (name.split() for name, members in word_classes("dimensions").items() if reference.word in members)
    for scale, end in (it for it in scales if it[1:]):
        figures = [_figure(label, scale) for label in labels]
        signed = [it * reference.position * (1 if end == "high" else -1) for it in figures if it is not None]
        if len(signed) == len(labels) and signed.count(max(signed)) == 1:
            return signed.index(max(signed))
    return None


def _figure(label: Label, scale: str) -> float | None:
    if scale == "year":  # earlier and later
        times = [str(it.readings[0]) for it in label.values if it.sense in (Sense.DATE, Sense.TIME) and it.readings]
        return float(re.sub(r"\D", "", "".join(times))) if times else None
    numbers = [it for it in label.values if it.sense is Sense.NUMBER]
    fitting = [it for it in numbers if (it.measure is Measure.MONEY) == (scale == "price")]
    if found := fitting or (numbers if scale in ("size", "amount") else []):
        return float(found[0].readings[0]) * (units()[found[0].unit].size if found[0].unit else 1)
    sizes = [int(rank) for rank, names in word_classes("sizes").items() for word in label.words if word in names]
    return float(sum(sizes)) if sizes and scale == "size" else None
