"""The one reader of replies. Precise methods run first, and sentence vectors only when those find nothing."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.language.cues.acts import Cue
from rasa_clarque.language.replies.choice import read_choice
from rasa_clarque.language.replies.comparatives import with_comparative_named
from rasa_clarque.language.replies.consent import hitch_in
from rasa_clarque.language.replies.option_labels import Label, labels_of, respell, same_words
from rasa_clarque.language.replies.paraphrase import read_paraphrase
from rasa_clarque.language.replies.reading import Hitch, Reading, ReadingKind
from rasa_clarque.language.replies.stance import read_stance
from rasa_clarque.language.replies.terms import Clause, Term, clauses_of
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS, clean

__all__ = ["Hitch", "Reading", "ReadingKind", "read_reply"]

_SPAN, _LIST = re.compile(r"([1-9]) ?(?:-|–|to) ?([1-9])"), re.compile(r"[1-9](?:,[1-9])+")
_LETTER = re.compile(r"(?:option |choice )?\(?([a-f])\)?\.?")


def read_reply(
    text: str, options: Sequence[str] = (), *, last: int | None = None, asked: str = "", cues: Sequence[Cue] = ()
) -> Reading:
    """Read a typed reply to a question that offered these options, or to one that offered none.

    `last` is the index that was picked before, for "the other" and "not that one". `asked` is the question, whose
    words a reply may repeat without a hitch. `cues` are those of the text, where it has been read already.
    """
    if len(text) > MOST_CHARACTERS:
        return Reading(ReadingKind.OTHER)
    text = clean(text)
    clauses, labels = clauses_of(text), labels_of(tuple(clean(option[:MOST_CHARACTERS]) for option in options))
    stance = read_stance(text, clauses)
    if labels and (spelled := respell(with_comparative_named(_listed(text, labels), labels), labels)) != text:
        clauses = clauses_of(spelled)
    if titled := _read_title(text, clauses, labels):
        return titled
    reading = _read(stance, clauses, labels, last if last in range(len(labels)) else None)
    hitch = hitch_in(clauses, reading, labels, asked[-MOST_CHARACTERS:], cues)
    decides = reading.kind in (ReadingKind.YES, ReadingKind.PICK)
    on_terms = hitch is Hitch.CONDITION and stance.kind in (ReadingKind.YES, ReadingKind.NO)
    if (hitch is Hitch.WAIT and decides) or on_terms:
        return Reading(ReadingKind.UNSURE, hitch=hitch)
    return replace(reading, hitch=hitch)


def _read(stance: Reading, clauses: Sequence[Clause], labels: Sequence[Label], last: int | None) -> Reading:
    if not labels:
        return replace(stance, kind=ReadingKind.NO) if stance.kind is ReadingKind.NONE else stance
    return (
        read_choice(clauses, labels, last)
        or (read_paraphrase(clauses, labels) if stance.kind is ReadingKind.OTHER or stance.rest else None)
        or _among_options(stance, labels)
    )


def _listed(text: str, labels: Sequence[Label]) -> str:
    """Spell out "1,3" and "1-3", unless the labels have numbers that these could be."""
    if any(key.number for it in labels for key in it.keys):
        return text
    if span := _SPAN.fullmatch(text):
        return ", ".join(map(str, range(int(span[1]), int(span[2]) + 1)))
    return text.replace(",", ", ") if _LIST.fullmatch(text) else text


def _read_title(text: str, clauses: Sequence[Clause], labels: Sequence[Label]) -> Reading | None:
    """A label typed out picks its option, whatever else its words could mean."""
    words = [word for clause in clauses for word in clause.words]
    found = [index for index, it in enumerate(labels) if text and it.text.casefold() == text.casefold()]
    found = found or [index for index, it in enumerate(labels) if words and same_words(it.words, words)]
    if not found and (letter := _LETTER.fullmatch(text.lower())):
        found = [index for index in range(len(labels)) if index == ord(letter[1]) - ord("a")]
    if not found and words:
        found = [index for index, it in enumerate(labels) if _abbreviates(words, it)]
    if len(found) > 1:
        return Reading(ReadingKind.UNSURE)
    return Reading(ReadingKind.PICK, tuple(found)) if found else None


def _abbreviates(words: Sequence[Term], label: Label) -> bool:
    """As "M" does for Medium, and "Anna L" for Anna Lee. A letter that is a word, as "I" and "y" are, stays one."""
    *start, initial = words
    return (
        len(words) == len(label.words)
        and same_words(start, label.words[:-1])
        and len(initial.text) == 1
        and initial.text.isalpha()
        and (initial.content or bool(start))
        and label.words[-1].text.startswith(initial.text)
    )


def _among_options(stance: Reading, labels: Sequence[Label]) -> Reading:
    """What yes, no and the like mean when options were offered."""
    if stance.implied or stance.kind is ReadingKind.OTHER:
        return Reading(ReadingKind.OTHER)
    alike = [index for index, it in enumerate(labels) if read_stance(it.text, clauses_of(it.text)).kind is stance.kind]
    if len(alike) == 1:  # "yep", to buttons titled Yes and No
        return Reading(ReadingKind.PICK, tuple(alike))
    if stance.kind is ReadingKind.YES:
        if len(labels) == 1:
            return Reading(ReadingKind.PICK, (0,))
        return Reading(ReadingKind.OTHER if stance.rest else ReadingKind.UNSURE)
    return replace(stance, kind=ReadingKind.NONE) if stance.kind is ReadingKind.NO else stance
