"""The reader's clauses, counted in words, with what it cannot know: which verbs and things are the owner's."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise

from rasa_clarque.language.message import CONTENT, Act, Clause, Meant, Message, Repair
from rasa_clarque.language.question_forms import QuestionForm
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.text.words import any_of, covering, key
from rasa_clarque.language.values.spans import Sense, Span

REACH = 4  # words, from "want" to what is wanted


def clauses_of(message: Message, spans: Sequence[Span]) -> Iterator[Clause]:
    """After an "and", a task's verb opens a clause: "order two bags and book a visit"."""
    said = [word.text for word in message.words]
    named = [span for span in spans if span.sense in (Sense.TASK, Sense.NODE) and not span.negated]
    verbs = [span.start for span in named if _is_a_bare_verb(span, said)]
    wished = {
        *verbs,
        *(span.start for span in named if any_of(said[max(span.start - REACH, 0) : span.start], "wanting")),
    }
    compared = [it.start for it in message.references if it.pointer is Pointer.EXTREME]
    things = [*(span.start for span in named), *compared]
    for clause in message.clauses:
        start, end = covering(message.words, clause.start, clause.end)
        joints = [at - 1 for at in verbs if start + 1 < at < end and said[at - 1] == "and"]
        for first, last in pairwise([start, *joints, end]):
            act, is_of_a_thing = clause.act, any(first <= at < last for at in things)
            if (
                act is Act.REPLY
                and (message.repair is Repair.NONE or is_of_a_thing)
                and QuestionForm(tuple(said[first:last])).opens_with_wh
            ):
                act = Act.QUESTION  # A veto: "what is basic?" chooses nothing.
            elif act in CONTENT and clause.meant is Meant.NOW and _affirms(said, first, last, wished):
                act = Act.REQUEST  # "I want a salad" only tells, but for a bot that sells them.
            yield replace(clause, start=first, end=last, act=act)


def _affirms(said: Sequence[str], first: int, last: int, wished: Set[int]) -> bool:
    """ "Not sure I need one" does not."""
    at = next((at for at in range(first, last) if at in wished), None)
    return at is not None and not any_of(said[first + (said[first] == "no") : at], "negators")


def _is_a_bare_verb(span: Span, said: Sequence[str]) -> bool:
    """It has an object, and no subject just before it."""
    before, after = "".join(said[span.start - 1 : span.start]), "".join(said[span.end : span.end + 1])
    is_led = not before.isalnum() or any_of([before], "before_a_bare_verb")
    has_an_object = after.isdigit() or any_of([after], "before_an_object")
    return span.sense is Sense.TASK and key(said[span.start]) == said[span.start] and is_led and has_an_object
