"""The one reader of replies, and so the one gate of consent: a yes or a pick with no hitch."""

from collections.abc import Sequence

from rasa_clarque.language.reader.meaning import Meaning, meaning_of
from rasa_clarque.language.reader.outputs import Repair, Stance
from rasa_clarque.language.reader.tokens import UNKNOWN_QUESTION
from rasa_clarque.language.replies.agreement import read_agreement
from rasa_clarque.language.replies.choice import read_choice
from rasa_clarque.language.replies.option_labels import labels_of
from rasa_clarque.language.replies.reading import Hitch, Reading, ReadingKind
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS, clean

__all__ = ["Hitch", "Reading", "ReadingKind", "read_reply"]

SUMMARY = "Please confirm the details. Is that right?"
BARE = 3  # words, in a value that may answer any question


def read_reply(text: str, options: Sequence[str] = (), *, last: int | None = None, asked: str = "") -> Reading:
    """Read a typed reply to a question that offered these options, or to one that offered none.

    `last` is the index that was picked before, for "the other" and "not that one". `asked` is the question.
    """
    if len(text) > MOST_CHARACTERS or not (text := clean(text)):
        return Reading(ReadingKind.OTHER)
    labels = labels_of(tuple(clean(option[:MOST_CHARACTERS]) for option in options))
    asked = asked[-MOST_CHARACTERS:] or (f"{' or '.join(it.text for it in labels)}?" if labels else UNKNOWN_QUESTION)
    meaning = meaning_of(text, asked)
    if not labels:
        return read_agreement(text, _as_a_change(text, meaning) if asked == UNKNOWN_QUESTION else meaning, asked)
    return read_choice(text, meaning, asked, labels, last if last in range(len(labels)) else None)


def _as_a_change(text: str, meaning: Meaning) -> Meaning:
    """With no question given, "I would like it at 7 pm" is also read as a reply to a summary, which it refuses."""
    if meaning.stance is not Stance.NONE or len(text.split()) <= BARE:
        return meaning
    at_a_summary = meaning_of(text, SUMMARY)
    return at_a_summary if at_a_summary.repair is Repair.CHANGE else meaning
