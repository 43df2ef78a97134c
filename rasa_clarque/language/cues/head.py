"""The learnt head: one hidden layer over a clause's vector and its features. scripts/build_cues.py trains it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language import lexicon
from rasa_clarque.language.cues.informs import chance_of_a_detail
from rasa_clarque.language.frames import BOT, USER, Frame, Role, Value
from rasa_clarque.language.text.normal_form import written_out
from rasa_clarque.language.text.spelling import corrected
from rasa_clarque.language.text.words import Word, split
from rasa_clarque.language.vectors import Encoder, Vector, encoder

WEIGHTS = lexicon.TABLES / "cues.npz"
PROBE = "Is this the model that the head was trained on?"
SAME_MODEL = 0.97
MOST_WORDS, MOST_FRAMES = 40, 4
NO_VECTOR = "no vector"
# One of the acts is true of a clause, and any of the marks.
ACTS = ("telling", "chat", "reply", "request", "complaint", "question", "memory", "distress", "self_harm")
MARKS = ("negated", "past", "hypothetical", "yes", "no", "wait", "only_if", "corrects")


Input = tuple[Vector | None, list[str]]


@dataclass(frozen=True)
class Head:
    rows: dict[str, int]  # by feature
    arrays: dict[str, Vector]

    def scores(self, vector: Vector | None, features: Sequence[str]) -> dict[str, float]:
        """From 0 to 1, for each act, mood and stance. It is trained to do without a vector too."""
        weights, known = self.arrays, {*features, *[NO_VECTOR] * (vector is None)} & self.rows.keys()
        hidden = weights["sparse"][sorted(map(self.rows.__getitem__, known))].sum(axis=0) + weights["hidden_bias"]
        hidden += 0 if vector is None else vector @ weights["dense"]
        logits = np.maximum(hidden, 0) @ weights["out"] + weights["out_bias"]
        scores = dict(zip((*ACTS, *MARKS), chances(logits).tolist(), strict=True))
        return scores | {"informs": chance_of_a_detail(vector, features)}


def chances(logits: Vector) -> Vector:
    acts, marks = logits[..., : len(ACTS)], logits[..., len(ACTS) :]
    odds = np.exp(acts - acts.max(axis=-1, keepdims=True))
    return np.concatenate([odds / odds.sum(axis=-1, keepdims=True), 0.5 + np.tanh(marks / 2) / 2], axis=-1)


def inputs(text: str, clauses: Sequence[Sequence[Word]], frames: Sequence[Frame], model: Encoder | None) -> list[Input]:
    encoding = model.encoding(text) if model and clauses else None
    parsed = [*_parse_features(frames), *_style_features(text)]
    vectors = (encoding.between(it[0].start, it[-1].end) if encoding else None for it in clauses)
    return [(vector, [*_word_features(it), *parsed]) for vector, it in zip(vectors, clauses, strict=True)]


@cache
def head() -> Head:
    with np.load(WEIGHTS) as saved:
        arrays = {name: saved[name].astype(np.float32) for name in saved if saved[name].dtype.kind == "f"}
        rows = {name: row for row, name in enumerate(saved["features"].tolist())}
        return Head(rows, arrays)


@cache
def head_encoder() -> Encoder | None:
    """`None` where the sentence model is missing, or is not the one that the head knows."""
    try:
        probed, known = encoder().encode([PROBE])[0], head().arrays["probe"]
        if probed.shape != known.shape or probed @ known < SAME_MODEL:
            raise ClarqueError("CLARQUE_SENTENCE_MODEL names another model than the one that they were learnt with.")
    except ClarqueError as error:
        logging.getLogger(__name__).warning("Cues will be read from words alone, and less well. %s", error)
        return None
    return encoder()


def _word_features(words: Sequence[Word]) -> list[str]:
    """A sentence vector knows the topic; small words and the parse know what is done with it."""
    typed = (word.text.replace("'", "") for word in words[:MOST_WORDS])
    said = [written_out().get(word, "").lower().replace("'", "") or corrected(word) for word in typed]
    shapes = ["^", *map(_shape, said), "$"]
    return [*said, *map(" ".join, pairwise(shapes)), " ".join(shapes[:3]), f"length {len(said).bit_length()}"]


def _style_features(text: str) -> list[str]:
    """Edited prose with no "I" or "you" in it is seldom a demand."""
    said, parties = [word.text for word in split(text)], lexicon.function_words("user") | lexicon.function_words("bot")
    person = "impersonal" if parties.isdisjoint(said) else "personal"
    edited = "edited" if text[:1].isupper() and text.rstrip("\"' ").endswith(".") else "typed"
    return [f"{person} {edited}", *(f"{person} {edited} over {size}" for size in (6, 10, 14, 18) if len(said) > size)]


def _parse_features(frames: Sequence[Frame]) -> list[str]:
    found = []
    for frame in [frame for frame in frames if not frame.aside][:MOST_FRAMES]:
        subject = next(map(_party, frame.playing(Role.OBJECT if frame.passive else Role.SUBJECT)), "nobody")
        kind, marks = f"frame {frame.mood.value}", [mark for mark in ("negated", "passive") if getattr(frame, mark)]
        verb = frame.control[0].verb if frame.control else frame.verb
        details = (frame.tense.value, verb, f"class {lexicon.verb_class(verb)}", frame.modal, *marks)
        found += [kind, *(f"{kind} {party} {detail}" for party in (subject, "") for detail in details)]
    return found


def _shape(word: str) -> str:
    if word in lexicon.closed_words() or not word[:1].isalnum():
        return word
    return "0" if word[0].isdigit() else "+".join(sorted(lexicon.readings(word))) or "X"


def _party(subject: Value) -> str:
    if subject.head in (USER, BOT) or subject.pronoun:
        return subject.head
    return f"{subject.whose if subject.whose in (USER, BOT) else 'name' if subject.named else ''} {subject.sort.value}"
