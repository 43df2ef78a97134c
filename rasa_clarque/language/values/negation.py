"""Which spans a message denies."""

from collections.abc import Sequence
from itertools import takewhile

from rasa_clarque.language.text.words import is_content, words_of
from rasa_clarque.language.values.spans import Sense, Span

_CONTRASTS = (("instead", "of"), ("rather", "than"), ("other", "than"), ("anything", "but"), ("apart", "from"))
_SWAPS = ("change", "swap", "switch", "replace")


def is_negated(span: Span, words: Sequence[str], spans: Sequence[Span]) -> bool:
    return _denied_before(span, words, spans) or _denied_after(span, words) or _swapped_out(span, words)


def is_doubted(span: Span, words: Sequence[str]) -> bool:
    """As in "I don't know if anyone was hurt", which says neither yes nor no."""
    clause = [*takewhile(lambda word: word not in (",", ".", ";", "but", "and"), reversed(words[: span.start]))]
    return span.sense is Sense.PROPERTY and bool(words_of("doubting") & {*clause})


def _denied_before(span: Span, words: Sequence[str], spans: Sequence[Span]) -> bool:
    """A denial of a value reaches over small words and other spans only: "I didn't see the deer" denies no deer.

    That of a property reaches over its clause: "I haven't called the police".
    """
    covered = {index for other in spans for index in range(other.start, other.end)}
    far = False
    for index in reversed(range(span.start)):
        word, pair = words[index], tuple(words[max(index - 1, 0) : index + 1])
        if pair in _CONTRASTS:
            return True
        if word in words_of("negators") or word in words_of("failures"):
            if any(other.start <= index < other.end and other.end - other.start > 1 for other in spans):
                return False
            failing = word in words_of("failures") or (words[index + 1].endswith("ing") and word != "no")
            return not failing or (span.sense is Sense.PROPERTY and not far)
        if word == "it" and index and (words[index - 1] in words_of("light_verbs") or words[index - 1] == "think"):
            continue
        if word in words_of("clause_starts") or (not word[0].isalnum() and word not in ("#", "$")):
            return False
        if (word in ("and", "with") and index + 1 not in covered) or word == "with":
            return False
        if word in words_of("prepositions") and index - 1 in covered and span.sense is not Sense.NODE:
            return False
        if is_content(word) and index not in covered and not word.endswith("ly"):
            if span.sense is not Sense.PROPERTY:
                return False
            far = True
    return False


def _denied_after(span: Span, words: Sequence[str]) -> bool:
    """As in "a receipt isn't needed", "the police weren't told" and "receipt: no"."""
    after = [word for word in words[span.end : span.end + 4] if word not in ("is", "are", "was", "be", "'s")]
    if span.sense is Sense.PROPERTY and after[:2] in ([":", "no"], [":", "none"]):
        return True
    denies = len(after) > 1 and (after[0] in words_of("negators") or after[0] in words_of("failures"))
    of_subject = span.sense is Sense.PROPERTY and denies and (after[0].endswith("n't") or after[0] in ("not", "never"))
    return of_subject or (denies and after[1] in words_of("needless"))


def _swapped_out(span: Span, words: Sequence[str]) -> bool:
    """The old value in "change 8 to 9"."""
    before, after = words[max(span.start - 3, 0) : span.start], words[span.end : span.end + 1]
    replaced = any(word in _SWAPS for word in before) and any(word in ("to", "for", "with") for word in after)
    return replaced and span.sense not in (Sense.PROPERTY, Sense.TASK)
