"""A pick by comparing the options' labels: "the cheaper one", "the largest"."""

import re
from collections.abc import Sequence
from datetime import date

from rasa_clarque.language.references import Pointer, read_references
from rasa_clarque.language.replies.option_labels import Label
from rasa_clarque.language.text.words import Word, split
from rasa_clarque.language.values.patterns import units
from rasa_clarque.language.values.reader import read_values
from rasa_clarque.language.values.rules import Clock
from rasa_clarque.language.values.spans import Measure, Sense
from rasa_clarque.language.wordlists import word_classes

_COMPARES = re.compile(r"(?:er|est|more|most|less|least)\b", re.IGNORECASE)


def with_comparative_named(text: str, labels: Sequence[Label]) -> str:
    """The text with the label in the comparative's place, where the labels' own figures single one out."""
    words = split(text)
    names = any(word.text == key.text for word in words for it in labels for key in it.keys if key.content)
    pointers = read_references(text) if _COMPARES.search(text) and len(labels) > 1 and not names else ()
    for pointer in (it for it in pointers if it.pointer is Pointer.EXTREME):
        scales = (name.split() for name, members in word_classes("dimensions").items() if pointer.word in members)
        for scale, end in (it for it in scales if it[1:]):
            figures = [_figure(split(label.text), label.text, scale) for label in labels]
            signed = [it * pointer.position * (1 if end == "high" else -1) for it in figures if it is not None]
            if len(signed) == len(labels) and signed.count(max(signed)) == 1:
                named = labels[signed.index(max(signed))].text
                return text[: words[pointer.start].start] + named + text[words[pointer.end - 1].end :]
    return text


def _figure(words: Sequence[Word], text: str, scale: str) -> float | None:
    spans = read_values(text, words, Clock(date.today()))
    if scale == "year":  # earlier and later
        times = [str(it.readings[0]) for it in spans if it.sense in (Sense.DATE, Sense.TIME) and len(it.readings) == 1]
        return float(re.sub(r"\D", "", "".join(times))) if times else None
    numbers = [it for it in spans if it.sense is Sense.NUMBER]
    fitting = [it for it in numbers if (it.measure is Measure.MONEY) == (scale == "price")]
    if found := fitting or (numbers if scale in ("size", "amount") else []):
        return float(found[0].readings[0]) * (units()[found[0].unit].size if found[0].unit else 1)
    sizes = [int(rank) for rank, names in word_classes("sizes").items() for word in words if word.text in names]
    return float(sum(sizes)) if sizes and scale == "size" else None
