"""Whether a message asks for a task that commits the user to something, such as a booking or an order."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from rasa_clarque.language.cues.manner import Purpose, Stretch
from rasa_clarque.language.lexicon import is_common
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.model import Task

LEAST_FIT = 0.5
MOST_WISHES = 6
_IDLE = (Purpose.ASKS, Purpose.CANCELS, Purpose.DENIES, Purpose.SUPPOSES, Purpose.RECALLS, Purpose.COMPLAINS)


class Sureness(IntEnum):
    NO = 0
    PERHAPS = 1  # the bot asks
    YES = 2


def wishes(scan: Scan) -> list[Stretch]:
    """Requests; questions of what is free on a day; and a bare phrase, such as "table for two"."""
    free = (it for it in scan.doing(Purpose.ASKS) if "availability" in it.forms and "price" not in it.forms)
    dated = [it for it in free if scan.inside([it], Sense.DATE, Sense.TIME) or "need" in it.forms]
    dated = [it for it in dated if not scan.is_(it.start, "asks_time")]
    bare = scan.doing(Purpose.TELLS) if not scan.clause and not scan.doing(*_IDLE) else []
    return [*scan.doing(Purpose.WANTS), *dated, *bare]


def in_earnest(scan: Scan) -> Scan:
    """Without the figures of what is over or only supposed. "I had the chews, can I get 2 more?" still names them."""
    over = [it for it in scan.doing(Purpose.RECALLS, Purpose.COMPLAINS, Purpose.CANCELS) if "bygone" in it.forms]
    return scan.without(over, keeping=(Sense.NODE, Sense.ANSWER, Sense.NAME, Sense.PROPERTY, Sense.PHONE, Sense.EMAIL))


@dataclass(frozen=True)
class Evidence:
    """What a message has of one task."""

    task: Task
    scan: Scan
    said: Sequence[Span]  # the task's own words
    subjects: Sequence[Span]  # its type, or one below it
    parts: Sequence[Span]  # properties, and values that the ontology lists
    values: Sequence[Span]  # plain values of a type that some property has

    @cached_property
    def things(self) -> list[Span]:
        return [span for span in self.parts if span.sense is not Sense.PROPERTY and not self.scan.is_a_topic(span)]

    @cached_property
    def unexplained(self) -> list[int]:
        return self.scan.unexplained((*self.said, *self.subjects, *self.parts, *self.values))


def requested(found: Evidence) -> Sureness:
    scan = found.scan
    if wanted := max((_Wish(found, it).sureness for it in wishes(scan)[:MOST_WISHES]), default=Sureness.NO):
        return wanted
    # "Do you take bookings?" and "I'm booking a trim, I think" are no requests yet. "My sister books" is none at all.
    offered = _within([it for it in scan.stretches if "on sale" in it.forms], found.said)
    mused = _within([it for it in scan.doing(Purpose.TELLS) if scan.says("speakers", it.start, it.end)], found.said)
    detailed = found.subjects or found.things or found.values
    hinted = any(map(scan.means_much, offered)) or (detailed and any(span.start in scan.verbs for span in mused))
    return Sureness.PERHAPS if hinted else Sureness.NO


class _Wish:
    def __init__(self, found: Evidence, stretch: Stretch) -> None:
        self._found, self._scan, self._stretch = found, found.scan, stretch
        scan, own = found.scan, [stretch]
        self._named = [span for span in _within(own, (*found.said, *found.subjects)) if scan.means_much(span)]
        self._new = [span for span in self._named if not (scan.exists_already(span) or scan.is_a_topic(span))]
        self._things, self._values = _within(own, found.things), _within(own, found.values)
        self._loose = [at for at in found.unexplained if at in stretch.indices and not scan.is_form_of(at, "obtaining")]

    @property
    def sureness(self) -> Sureness:
        scan, named, detailed = self._scan, self._named, bool(self._things or self._values)
        about_an_old_one = named and not self._new and not scan.is_(named[0].start - 2, "placing")
        if about_an_old_one or ("moving" in self._stretch.forms and not scan.correction):
            return Sureness.NO
        if self._stretch.purpose is Purpose.TELLS:  # A bare phrase must be nearly all the owner's words.
            whole = not self._loose and bool(named or (self._things and self._values))
            return Sureness.YES if whole or (named and detailed and self._is_clear) else Sureness.NO
        if named:
            only_the_verb = not detailed and len({span.start for span in self._new}) < 2
            foreign = only_the_verb and self._loose and scan.is_object(self._loose[0], self._new)  # "book a taxi"
            return Sureness.PERHAPS if foreign or self._does_something_else else Sureness.YES
        return Sureness.NO if self._does_something_else else self._without_its_words

    @property
    def _without_its_words(self) -> Sureness:
        """As "two bells please", "we're out of chews, can I get two?" and "can you fit me in on Friday?" are."""
        found, scan, stretch = self._found, self._scan, self._stretch
        points_back = not self._loose and (self._values or scan.says("pronouns", stretch.start, stretch.end))
        echoed = points_back and (found.things or found.subjects) and not any(map(scan.exists_already, found.subjects))
        dated = any(span.sense in (Sense.DATE, Sense.TIME) for span in self._values)
        visits = dated and found.task.trade == "booking" and (scan.has("availability") or scan.says("visiting"))
        by_example = any(not span.text for span in (*found.said, *found.subjects))
        if (self._things and (self._is_clear or self._values)) or echoed or visits or by_example:
            return Sureness.YES
        alike = any(found.task.id in span.ids for span in scan.of(Sense.LIKENESS))
        return Sureness.PERHAPS if alike or self._things or (dated and _within([stretch], found.parts)) else Sureness.NO

    @property
    def _is_clear(self) -> bool:
        return len(self._loose) <= (1 - LEAST_FIT) * sum(at in self._stretch.indices for at in self._scan.content)

    @property
    def _does_something_else(self) -> bool:
        """As "return" does in "can I return the bell?"."""
        scan, first = self._scan, min((span.start for span in (*self._new, *self._things)), default=self._stretch.end)
        return any(at in scan.verbs and at < first and is_common(scan.words[at]) for at in self._loose)


def _within(stretches: Sequence[Stretch], spans: Sequence[Span]) -> list[Span]:
    inside = {index for stretch in stretches for index in stretch.indices}
    return [span for span in spans if span.text and span.start in inside]
