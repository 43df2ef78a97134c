"""Numbers that count nothing which a task could ask for: ages and labels."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from rasa_clarque.language.lexicon import gender, noun_class
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import any_of, is_content, key, words_of
from rasa_clarque.language.values.spans import Measure, Sense, Span

REACH = 5  # words


def with_measure(span: Span, message: Aligned, named: Sequence[Span]) -> Span:
    """`named` are the spans of the owner's words, which say for themselves what a number beside them is."""
    if span.sense is not Sense.NUMBER:
        return span
    before = [word.text for word in reversed(message.words[max(span.start - REACH, 0) : span.start])]
    after = [word.text for word in message.words[span.end : span.end + 2]]
    counts = bool(after) and is_content(after[0])
    if any_of(after, "age") or any_of(before[:1], "aging") or (not span.measure and not counts and _is_age(before)):
        return replace(span, measure=Measure.AGE)
    if span.measure or not (any_of(before[:1], "labelling", "possessing") or after[:1] == ["left"]):
        return span
    cued = any(it.sense is Sense.PROPERTY and it.end == span.start for it in named)
    return span if cued else replace(span, measure=Measure.OTHER)


def _is_age(before: Sequence[str]) -> bool:
    """`before` runs backwards: "she is only 14", "my son is 8"."""
    subject = next(dropwhile(lambda word: word in words_of("before_an_age"), before), "")
    linked = any_of(before[:3], "be")
    living = (
        (linked or subject.endswith("s"))
        and noun_class(key(subject)) in ("person", "animal")
        and (any_of(before, "possessing") or bool(gender(key(subject))))
    )
    return living or (subject in words_of("aged") and (linked or subject.endswith(("s", "m", "re"))))
