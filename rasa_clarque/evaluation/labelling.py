"""A sitting in which an owner labels a random sample of messages. The terminal is the command's business."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from rapidfuzz import fuzz

from rasa_clarque.ambiguity.intent_rules import OUT_OF_SCOPE, TRAFFIC, is_out_of_scope, words
from rasa_clarque.evaluation.replay.outcomes import Replayed
from rasa_clarque.evaluation.review.training_data import Example, annotated, training_data
from rasa_clarque.evaluation.traffic import unannotated

HEADER = """\
# A random sample of real messages, labelled with `clarque label`, which writes this file anew at each key.
# Move it to data/ to train on it, or keep it apart to judge models with `clarque replay`.
"""
MOST_CHOICES = 9  # one for each digit
NEAR = 75  # of 100, which allows a slip in a word of four letters
_NEW_INTENT = re.compile(r"[a-z]\w*")


class Sitting:
    def __init__(
        self,
        texts: Iterable[str],
        read: Callable[[str], Replayed],
        answerers: Mapping[str, str],
        size: int,
        earlier: Iterable[Example] = (),
    ) -> None:
        """`earlier` are the labels of past sittings. The order is fixed, so a sample can be resumed or made larger."""
        self.size, self.labelled = size, list(earlier)
        self.answerers = {**{it.intent: "" for it in self.labelled}, **answerers}
        self._waiting, self._read = list(texts), read
        Random(0).shuffle(self._waiting)
        self._seen = {words(it.text) for it in self.labelled}
        self._past: list[tuple[Replayed, bool]] = []  # and whether each was labelled
        self._taken_back: list[Replayed] = []
        self.current = self._next()

    @property
    def likeliest(self) -> list[str]:
        ranked = (it.name for it in self.current.ranking) if self.current else ()
        return [name for name in ranked if not is_out_of_scope(name)][:MOST_CHOICES]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def search(self, typed: str) -> list[str]:
        """The nearest names, and last what was typed, if it could name a new intent."""
        wanted = " ".join(words(typed)).replace("_", " ")

        def nearness(name: str) -> float:
            return fuzz.partial_ratio(wanted, f"{name} {self.answerers[name]}".replace("_", " ").casefold())

        new = [typed] if _NEW_INTENT.fullmatch(typed) and typed not in self.answerers else []
        near = (name for name in self.answerers if nearness(name) >= NEAR)
        known = sorted(near, key=lambda name: (name != typed, -nearness(name)))
        return [*known[: MOST_CHOICES - len(new)], *new]

    def choose(self, label: str | None) -> None:
        """None skips the message."""
        if self.current:
            self._past.append((self.current, label is not None))
            if label is not None:
                self.labelled.append(Example(self.current.text, annotated(self.current.parsed), label))
                self.answerers |= {} if label in (*self.answerers, OUT_OF_SCOPE) else {label: ""}
            self.current = self._next()

    def undo(self) -> None:
        """Only this sitting's choices can be taken back."""
        if self._past:
            self._taken_back += [self.current] if self.current else []
            self.current, was_labelled = self._past.pop()
            if was_labelled:
                self.labelled.pop()

    def _next(self) -> Replayed | None:
        if len(self.labelled) >= self.size:
            return None
        if self._taken_back:
            return self._taken_back.pop()
        while self._waiting:
            row = self._read(self._waiting.pop())
            text = unannotated(annotated(row.parsed))  # as it is written to the file
            if not row.secret and any(map(str.isalnum, text)) and words(text) not in self._seen:
                self._seen.add(words(text))
                return row
        return None


def traffic_file(labelled: Sequence[Example]) -> str:
    return training_data(labelled, HEADER, TRAFFIC)
