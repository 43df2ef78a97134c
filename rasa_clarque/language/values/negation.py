"""The one detector of negation: which spans a message denies. It passes over the words once for each kind of span."""

from collections.abc import Sequence
from itertools import accumulate

from rasa_clarque.language.lexicon import verb_forms
from rasa_clarque.language.text.words import any_of, is_content, words_of
from rasa_clarque.language.values.spans import Sense, Span


class Negation:
    def __init__(self, words: Sequence[str], spans: Sequence[Span] = ()) -> None:
        self._words, self._padded = words, ["", *words, ""]
        self._covered = {index for span in spans for index in span.indices}
        self._in_phrase = {i for span in spans if len(span.indices) > 1 for i in span.indices}
        self._deniers: dict[Sense, list[int | None]] = {}

    def denies(self, span: Span) -> bool:
        denied_before = self._denier(span.start, span.sense) is not None
        return denied_before or self._denied_after(span) or self._swapped_out(span)

    def refuses(self, start: int, *, outright: bool = False) -> bool:
        """For a thing that is not the owner's word. `outright` takes "not the card", and not "don't want the card"."""
        at = self._denier(start, Sense.NODE)
        if at is None or self._words[at] in words_of("weak_negators"):
            return False
        plain = any_of((self._words[at], self._pair(at)), "refusals")
        return not outright or (plain and words_of("between") >= {*self._words[at + 1 : start]})

    def _pair(self, end: int) -> str:
        return f"{self._padded[end]} {self._padded[end + 1]}"

    def _denier(self, start: int, sense: Sense) -> int | None:
        """The word whose denial reaches this far."""
        deniers = self._deniers.setdefault(sense, [None])
        for index in range(len(deniers) - 1, start):
            deniers.append(self._step(deniers[-1], index, sense))
        return deniers[start]

    def _step(self, denier: int | None, index: int, sense: Sense) -> int | None:
        """A denial of a value reaches over small words and other spans only: "I didn't see the deer" denies no deer.

        That of a property reaches over its clause: "I haven't called the police".
        """
        word = self._words[index]
        if self._pair(index) in words_of("refusals"):
            return index
        if word in words_of("negators", "failures"):
            idle = index in self._in_phrase or any_of((self._pair(index), self._pair(index + 1)), "false_denials")
            return None if idle or (self._is_failure(index) and sense is not Sense.PROPERTY) else index
        if denier is None or self._ends_reach(index, sense):
            return None
        stray = is_content(word) and index not in self._covered and not word.endswith("ly")
        stray = stray and word not in words_of("reporting")
        return None if stray and (sense is not Sense.PROPERTY or self._is_failure(denier)) else denier

    def _is_failure(self, index: int) -> bool:
        """As in "can't connect" and "isn't working"."""
        word, after = self._padded[index + 1 : index + 3]
        ongoing = after.endswith("ing") and "VBG" in verb_forms(after)
        return word in words_of("failures") or (ongoing and word in words_of("negators") and word != "no")

    def _ends_reach(self, index: int, sense: Sense) -> bool:
        before, word = self._padded[index : index + 2]
        if (word == "it" and before in words_of("light_verbs", "reporting")) or self._pair(index) in words_of(
            "denials_go_on"
        ):
            return False
        if word in words_of("prepositions") and index - 1 in self._covered and sense is not Sense.NODE:
            return True
        mark = not word[0].isalnum() and word not in words_of("number_signs")
        return mark or word in words_of("clause_starts") or (word == "and" and index + 1 not in self._covered)

    def _denied_after(self, span: Span) -> bool:
        """As in "a receipt isn't needed", "the police weren't told" and "receipt: no"."""
        following = (word for word in self._words[span.end : span.end + 4] if word not in words_of("be"))
        first, second, *_ = *following, "", ""
        if first in words_of("negators", "failures") and second in words_of("needless"):
            return True
        of_subject = bool(second) and (first.endswith("n't") or first in words_of("negation"))
        return span.sense is Sense.PROPERTY and (of_subject or (first == ":" and second in ("no", "none")))

    def _swapped_out(self, span: Span) -> bool:
        """The old value in "change 8 to 9"."""
        swaps = any_of(self._words[max(span.start - 3, 0) : span.start], "swapping")
        replaced = swaps and self._padded[span.end + 1] in words_of("swapped_for")
        return replaced and span.sense not in (Sense.PROPERTY, Sense.TASK)


def doubted(words: Sequence[str]) -> list[bool]:
    """For each word, whether it lies in a clause such as "I don't know if anyone was hurt": neither yes nor no."""

    def goes_on(doubt: bool, word: str) -> bool:
        return word in words_of("doubting") or (doubt and word not in words_of("clause_breaks"))

    return list(accumulate(words, goes_on, initial=False))
