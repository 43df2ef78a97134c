"""The reader's clauses, with what it cannot know: which verbs and things are the owner's."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise

from rasa_clarque.language.message import CONTENT, Act, Clause, Meant, Message, Repair
from rasa_clarque.language.question_forms import QuestionForm, Sought
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.text.words import any_of, covering, key
from rasa_clarque.language.values.spans import Sense, Span

REACH = 4  # words, from "want" to what is wanted


def clauses_of(message: Message, spans: Sequence[Span]) -> Iterator[Clause]:
    """After an "and", a task's verb opens a clause: "order two bags and book a visit"."""
    said = message.plain_words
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
            part = replace(clause, start=message.words[first].start, end=message.words[last - 1].end)
            form = QuestionForm(said[first:last])
            is_of_a_thing = Sought.PRICE in form.seeks or any(first <= at < last for at in things)
            mends_nothing = message.repair is Repair.NONE or (message.repair is Repair.CHANGE and not message.marks)
            if part.act is Act.REPLY and (mends_nothing or is_of_a_thing) and form.opens_with_wh:
                yield replace(part, act=Act.QUESTION)  # A veto: "what is basic?" chooses nothing.
            else:
                only_tells = part.act in CONTENT and part.meant is Meant.NOW
                yield replace(part, wished=only_tells and _affirms(said, first, last, wished))


def _affirms(said: Sequence[str], first: int, last: int, wished: Set[int]) -> bool:
    """ "Not sure I need one" does not."""
    at = next((at for at in range(first, last) if at in wished), None)
    return at is not None and not any_of(said[first + (said[first] == "no") : at], "negators")


def _is_a_bare_verb(span: Span, said: Sequence[str]) -> bool:
    """It has an object, and no subject just before it."""
    before, after = "".join(said[span.start - 1 : span.start]), "".join(said[span.end : span.end + 1])
    is_led = not before.isalnum() or any_of([before], "before_a_bare_verb", "prepositions")
    has_an_object = after.isdigit() or any_of([after], "before_an_object")
    return span.sense is Sense.TASK and key(said[span.start]) == said[span.start] and is_led and has_an_object
