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
class Request:
    task: Task
    scan: Scan
    said: Sequence[Span]  # the task's own words
    subjects: Sequence[Span]  # its type, or one below it
    parts: Sequence[Span]  # properties, and values that the ontology lists
    values: Sequence[Span]  # plain values of a type that some property has

    @property
    def sureness(self) -> Sureness:
        if wanted := max(map(self._of, self._wishes), default=Sureness.NO):
            return wanted
        if any(
            map(
                self.scan.means_much,
                self._within([it for it in self.scan.stretches if "on sale" in it.forms], self.said),
            )
        ):
            return Sureness.PERHAPS  # "Do you take bookings?"
        # "I'm thinking of a haircut on Friday" is no request yet, and "my sister books on Fridays" is none at all.
        musing = [it for it in self.scan.doing(Purpose.TELLS) if self.scan.says("speakers", it.start, it.end)]
        verbs = [span for span in self._within(musing, self.said) if span.start in self.scan.verbs]
        return Sureness.PERHAPS if verbs and (self.subjects or self._things or self.values) else Sureness.NO

    @cached_property
    def _wishes(self) -> list[Stretch]:
        return wishes(self.scan)

    @cached_property
    def _things(self) -> list[Span]:
        return [span for span in self.parts if span.sense is not Sense.PROPERTY and not self.scan.is_a_topic(span)]

    def _of(self, wish: Stretch) -> Sureness:
        scan, asks = self.scan, wish.purpose is not Purpose.TELLS
        named = self._within([wish], [span for span in (*self.said, *self.subjects) if scan.means_much(span)])
        new = [span for span in named if not (scan.exists_already(span) or scan.is_a_topic(span))]
        things, values = self._within([wish], self._things), self._within([wish], self.values)
        loose = [
            at for at in scan.unexplained((*self.said, *self.subjects, *self.parts, *self.values)) if at in wish.indices
        ]
        first = min((span.start for span in (*new, *things)), default=wish.end)
        elsewhere = any(
            at in scan.verbs and at < first and is_common(scan.words[at]) and not scan.is_form_of(at, "obtaining")
            for at in loose
        )
        loose = [at for at in loose if not scan.is_form_of(at, "obtaining")]
        clear = 1 - len(loose) / max(sum(at in wish.indices for at in scan.content), 1) >= LEAST_FIT
        if ("moving" in wish.forms and not scan.correction) or (
            named and not new and not scan.is_(named[0].start - 2, "placing")
        ):
            return Sureness.NO
        if new or named:
            if not asks:
                return Sureness.YES if clear and (things or values or not loose) else Sureness.NO
            foreign = (
                loose
                and not (things or values or len({span.start for span in new}) > 1)
                and scan.is_object(loose[0], new)
            )
            return Sureness.PERHAPS if elsewhere or foreign else Sureness.YES
        if elsewhere or not asks:
            return Sureness.YES if things and values and not loose else Sureness.NO
        # "We're out of chews, can I get two?" and "can you fit the cat in on Friday?" do without the task's words.
        echoed = (
            (self._things or self.subjects) and not loose and (values or scan.says("pronouns", wish.start, wish.end))
        )
        if (things and (clear or values)) or (echoed and not any(map(scan.exists_already, self.subjects))):
            return Sureness.YES
        dated = any(span.sense in (Sense.DATE, Sense.TIME) for span in values)
        visit = dated and self.task.trade == "booking" and (scan.has("availability") or scan.says("visiting"))
        if visit or any(not span.text for span in self.subjects) or any(not span.text for span in self.said):
            return Sureness.YES
        hinted = things or (dated and self._within([wish], self.parts))
        return (
            Sureness.PERHAPS if hinted or any(self.task.id in it.ids for it in scan.of(Sense.LIKENESS)) else Sureness.NO
        )

    def _within(self, stretches: Sequence[Stretch], spans: Sequence[Span]) -> list[Span]:
        inside = {index for stretch in stretches for index in stretch.indices}
        return [span for span in spans if span.text and span.start in inside]
