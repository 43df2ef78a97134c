"""What each span is doing in its message. The reader says; the grammar may only hold a value back."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import groupby, takewhile

from rasa_clarque.language.reader.meaning import Meaning
from rasa_clarque.language.reader.outputs import Use
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import any_of, covering, is_content, words_of
from rasa_clarque.language.values.patterns import units
from rasa_clarque.language.values.shifts import shifted
from rasa_clarque.language.values.spans import Sense, Span

REACH = 8  # words, between a negator and what it denies
_ANY_VALUES = (100, "2001-01-15", "2001-01-15T12:00")  # a step leads somewhere from one of these


class Uses:
    def __init__(self, message: Aligned, meaning: Meaning, spans: Sequence[Span]) -> None:
        self._message, words = message, message.words
        self._said, self._spans = [it.text for it in words], spans
        self._owners = {at for span in spans if span.sense is Sense.NODE for at in span.indices}
        self._in_a_name = {at for span in spans if len(span.indices) > 1 for at in span.indices}
        self._marks = {at: mark for mark in meaning.marks for at in range(*covering(words, mark.start, mark.end))}
        self._openings = {covering(words, it.start, it.start)[0] for it in meaning.clauses}

    def spans(self) -> list[Span]:
        """A step is a number with the words that give its direction, and what it moves is not yet known."""
        used = [replace(span, use=self._use(span)) for span in self._spans]
        used = [self._with_offset(span) if span.sense is Sense.TIME else span for span in used]
        times = {at for span in used if span.sense in (Sense.DATE, Sense.TIME) for at in span.indices}
        steps = self._steps(times)
        spent = times.union(*(it.indices for it in steps))
        kept = [it for it in used if it.sense not in (Sense.NUMBER, Sense.PHRASE) or spent.isdisjoint(it.indices)]
        # What is relative in no plain way is no exact value.
        return [*steps, *(replace(it, use=Use.BOUND) if it.use is Use.RELATIVE else it for it in kept)]

    def _use(self, span: Span) -> Use:
        if span.sense in (Sense.PROPERTY, Sense.TASK, Sense.OPERATION):
            return self._of_a_predicate(span)
        uses = Counter(self._marks[at].use for at in span.indices if at in self._marks)
        use = max(uses, key=uses.__getitem__, default=Use.GIVEN)
        if use is not Use.REPLACED and self._is_denied(span):
            return Use.REFUSED
        if use in (Use.RELATIVE, Use.BOUND) and not self._is_qualified(span, use):
            use = Use.GIVEN
        is_limit = span.sense in (Sense.DATE, Sense.TIME) and any_of(self._before(span)[:1], "ordering_in_time")
        return Use.BOUND if use is Use.GIVEN and (is_limit or side_of(span, self._said)) else use

    def _is_qualified(self, span: Span, use: Use) -> bool:
        """Only a figure can be a step or a bound, and by words outside it: the "past" of "half past two" is none."""
        beside = (at for at in (span.start - 1, span.end) if at in self._marks and self._marks[at].use is use)
        words = (self._said[at] for at in beside)
        has_words = any(it not in words_of("lead_ins", "comma") and it not in units() for it in words)
        return has_words and span.sense in (Sense.NUMBER, Sense.DATE, Sense.TIME)

    def _before(self, span: Span) -> list[str]:
        """The nearest first, without articles."""
        near = self._said[max(span.start - 2, 0) : span.start]
        return [word for word in reversed(near) if word not in words_of("article")]

    def _lead(self, span: Span) -> Iterator[int]:
        """The places of the words before it in its clause, the nearest first."""
        for at in range(span.start - 1, max(span.start - REACH, 0) - 1, -1):
            if at + 1 in self._openings or not self._said[at][0].isalnum() or self._said[at] == "but":
                return
            yield at

    def _is_denied(self, span: Span) -> bool:
        """A negator reaches over small words and a list: "I don't want ham or olives", not "I didn't see the deer"."""
        for at in self._lead(span):
            word = self._said[at]
            if word == "no":  # "No Friday" lacks a comma, and the reader knows it from "no onions".
                inside = at > 0 and self._said[at - 1] in ("with", "and", "but")
                return self._owners.issuperset(range(at + 1, at + 2)) and (inside or span.start not in self._marks)
            if word in words_of("negators", "removing") and at not in self._in_a_name:
                return self._said[at - 1 : at] != ["why"]
            if " ".join(self._said[at : at + 2]) in words_of("exclusions") and at + 1 < span.start:
                return True
            if word in words_of("new_subjects") or (is_content(word) and at not in self._owners):
                return False
        return False

    def _of_a_predicate(self, span: Span) -> Use:
        """The reader marks values, and not what is said of them: "nobody was hurt", "the police weren't told"."""
        own = takewhile(lambda at: not self._begins_anew(at), self._lead(span))
        lead = [self._said[at] for at in own if at not in self._in_a_name]
        lead = list(takewhile(lambda word: word not in ("and", "mind"), lead))  # "I don't mind sharing"
        if span.sense is Sense.PROPERTY and any_of(lead, "doubting"):
            return Use.ASIDE
        if lead[1:] and lead[-1] == "no" and not is_content(lead[-2]):  # the reply of "no I need a tow"
            lead.pop()
        after = [word for word in self._said[span.end : span.end + 3] if word not in words_of("be")][:2]
        of_its_subject = len(after) == 2 and (after[0].endswith("n't") or after[0] == "not" or after == [":", "no"])
        if span.sense is Sense.PROPERTY:
            return (
                Use.REFUSED if of_its_subject or any_of(lead, "negators") or any_of(lead[:1], "failures") else Use.GIVEN
            )
        return Use.REFUSED if any_of((word for word in lead if word != "no"), "negators") else Use.GIVEN

    def _begins_anew(self, at: int) -> bool:
        """A subject just after one of the owner's things: "I don't want a class I want to buy clay"."""
        return self._said[at] in words_of("new_subjects") and at - 1 in self._owners

    def _size_before(self, end: int) -> int:
        """Where the "half an hour" or the "2" starts that ends here."""
        numbers = {at for span in self._spans if span.sense is Sense.NUMBER for at in span.indices}

        def belongs(at: int) -> bool:
            return at in numbers or self._said[at] in units() or self._said[at] in words_of("in_a_size")

        return next(
            (at + 1 for at in range(end - 1, max(end - REACH, 0) - 1, -1) if not belongs(at)), max(end - REACH, 0)
        )

    def _with_offset(self, time: Span) -> Span:
        """ "An hour before 3pm" is one time."""
        link = time.start - 1
        if (
            link < 1
            or self._said[link] not in words_of("ordering_in_time")
            or (start := self._size_before(link)) == link
        ):
            return time
        moved = [shifted(self._message.typed(start, link + 1), it) for it in time.readings]
        readings = tuple(it for it in moved if it is not None)
        said = self._message.typed(start, time.end)
        return replace(time, start=start, text=said, readings=readings, use=Use.GIVEN) if readings else time

    def _steps(self, taken: Set[int]) -> list[Span]:
        """A comparative beside a number makes it one, whatever the reader says: "two more" are never two."""
        inside = {at for at, mark in self._marks.items() if mark.use is Use.RELATIVE}
        for at, word in enumerate(self._said):
            if (word in words_of("comparing") and self._said[at + 1 : at + 2] != ["than"]) or at in inside:
                inside.update(range(self._size_before(at), at + 1))
        for span in (it for it in self._spans if it.sense is Sense.NUMBER and it.start):
            if self._said[span.start - 1] in words_of("before_a_step") or span.start in inside:
                inside.update(range(span.start - (self._said[span.start - 1] in words_of("before_a_step")), span.end))
        inside -= {*taken, *self._owners}
        runs = [list(run) for is_inside, run in groupby(range(len(self._said)), inside.__contains__) if is_inside]
        steps = [step for run in runs if (step := self._step(run[0], run[-1] + 1))]
        # The direction may stand apart from the size: "a bit earlier, say half an hour".
        apart = self._step(runs[0][0], runs[1][-1] + 1) if len(runs) == 2 and not steps else None
        return [apart] if apart else steps

    def _step(self, start: int, end: int) -> Span | None:
        said = self._message.typed(start, end)
        is_a_bound = "or" in self._said[max(start - 1, 0) : end]  # "3 or more"
        leads_somewhere = not is_a_bound and any(shifted(said, it) is not None for it in _ANY_VALUES)
        return Span(Sense.NUMBER, start, end, said, (), Use.RELATIVE) if leads_somewhere else None


def side_of(span: Span, said: Sequence[str]) -> str:
    """ "Under $20" is "at most", and "3 or more" is "at least"."""
    after = said[span.end : span.end + 2]
    before = [word for word in said[max(span.start - 3, 0) : span.start] if word not in ("than", "to", "of")]
    near = {*before[-1:], *(after[1:] if after[:1] == ["or"] else ())}
    sides = ("at least", "at most") if any_of(before[:-1], "negators") else ("at most", "at least")
    found = (side for side, words in zip(sides, ("at most", "at least"), strict=True) if any_of(near, words))
    return next(found, "") if span.sense is Sense.NUMBER else ""
