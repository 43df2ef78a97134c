"""Options that a reply names in other words, found by sentence vectors."""

import logging
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from rapidfuzz.distance import Postfix, Prefix

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.replies.option_labels import Label
from rasa_clarque.language.replies.reading import Reading, ReadingKind
from rasa_clarque.language.replies.shape import is_an_order, is_shaped_as_choice
from rasa_clarque.language.replies.terms import Clause, Term, without
from rasa_clarque.language.wordlists import word_classes

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt

    from rasa_clarque.language.vectors import Encoder

# A phrase must be this close to one option, and this much closer to it than to the next.
_LEAST_LIKENESS, _LEAST_LEAD = 0.48, 0.16
_MOST_WORDS = 12
_SHARED_LETTERS = 5


def read_paraphrase(clauses: Sequence[Clause], labels: Sequence[Label]) -> Reading | None:
    """None unless the reply is a choice, and all its phrases that stand for an option stand for the same one."""
    plain = (
        clause for clause in clauses if not (clause.asks or clause.has("negation", "disapproval", "none", "pause"))
    )
    offered = [clause for clause in plain if is_shaped_as_choice(clause) or is_an_order(clause)]
    words = [word for clause in offered for word in clause.words if word.content]
    if len(words) > _MOST_WORDS or any(it.match(word)[0] for it in labels for word in words):
        return None  # a label's own word was weighed already, and found to be about something else
    picks = {nearest(phrase, labels) for clause in offered for phrase in _phrases(clause, labels)}
    found = [pick for pick in picks if pick is not None and not _contrasts(words, labels[pick])]
    return Reading(ReadingKind.PICK, tuple(found)) if len(found) == 1 else None


def restates(clause: Clause, naming: Sequence[Term], labels: Sequence[Label], index: int) -> bool:
    """Whether a clause with part of a label means the whole: "send money home" does, "a new card" does not."""
    label = labels[index]
    extra = [word for word in without(clause.words, naming) if word.content]
    missing = [key for at, key in enumerate(label.keys) if all(label.match(word)[1] != at for word in naming)]
    if not any(label.match(word)[0] for word in naming) or _contrasts(extra, label):
        return False
    if label.match(naming[0])[0] and label.match(naming[0])[1] == 0 and _adds_amount(clause, naming[0]):
        return True
    telling = {*extra, *naming}
    if len(extra) > _MOST_WORDS or nearest([word for word in clause.words if word in telling], labels) != index:
        return False
    # A word in the place of a missing one must mean the same: "send" for "transfer", but not "Delta" for "United".
    likeness = (float(_vector(word.text) @ _vector(key.text)) for word in extra for key in missing)
    return max(likeness, default=1.0) >= _LEAST_LIKENESS


def _adds_amount(clause: Clause, verb: Term) -> bool:
    """As "transfer 50 dollars to Anna" does."""
    return any(word is verb and after.is_("cardinal") for word, after in pairwise(clause.words))


def _phrases(clause: Clause, labels: Sequence[Label]) -> list[list[Term]]:
    """Like is compared with like: single words with labels of one word, the whole clause with longer ones."""
    words = [word for word in clause.words if word.content]
    if not words:
        return []
    if any(len(it.keys) > 1 for it in labels):
        runs = [list(run) for content, run in groupby(clause.words, lambda word: word.content) if content]
        short = all(len(it.words) <= 2 for it in labels)
        return [words, _span(clause, words), *(runs if short else [])]
    return [words, *([word] for word in words)]


def _span(clause: Clause, words: Sequence[Term]) -> list[Term]:
    return list(clause.words[clause.words.index(words[0]) : clause.words.index(words[-1]) + 1])


def nearest(words: Sequence[Term], labels: Sequence[Label]) -> int | None:
    if _encoder() is None:
        return None
    said = _vector(" ".join(word.text for word in words))
    likeness = [float(said @ _vector(it.text)) for it in labels]
    best, second, *_ = [*sorted(likeness, reverse=True), _LEAST_LIKENESS]
    return likeness.index(best) if best >= _LEAST_LIKENESS and best - second >= _LEAST_LEAD else None


def _contrasts(words: Sequence[Term], label: Label) -> bool:
    """Vectors are close for rivals too: Tuesday and Monday, or a psychologist and a psychiatrist."""
    for word, key in ((word, key) for word in words for key in label.keys if not label.match(word)[0]):
        if word.is_("time") and key.is_("time"):
            return True
        if any(word.text in members and key.text in members for members in word_classes("contrasts").values()):
            return True
        if max(Prefix.similarity(word.text, key.text), Postfix.similarity(word.text, key.text)) >= _SHARED_LETTERS:
            return True
    return False


@lru_cache(maxsize=2048)
def _vector(text: str) -> "npt.NDArray[np.float32]":
    from rasa_clarque.language.vectors import encoder

    vector: npt.NDArray[np.float32] = encoder().encode([text])[0]
    return vector


@cache
def _encoder() -> "Encoder | None":
    """Without the model a bot still reads every other kind of reply, so it warns once and carries on."""
    from rasa_clarque.language.vectors import encoder

    try:
        return encoder()
    except ClarqueError as error:
        logging.getLogger(__name__).warning("Paraphrased replies will not be understood. %s", error)
        return None
