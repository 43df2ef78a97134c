"""Answer a question about an entity, asking first which is meant where a name or a pronoun leaves it open."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.dialogue.findings import Findings
from rasa_clarque.dialogue.held import ENTITIES, EntityTurn
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import PATIENCE, Picked, settle
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.message import Act
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.values.spans import Measure, Sense
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.entities.answers import Answers, together
from rasa_clarque.responders.entities.attempt import POINTED, Attempt
from rasa_clarque.responders.entities.inquiry import Inquiry
from rasa_clarque.responders.node_names import Naming, having, with_bearer


def states_a_price(scan: Scan) -> bool:
    """As "it costs 5" and "the pump is only £5" do."""
    figures = (it for it in scan.of(Sense.NUMBER) if it.measure is Measure.MONEY or (scan.sentence and not it.measure))
    return not scan.request and (scan.form.is_polar or not scan.question) and not all(map(scan.counts, figures))


class Entities(Responder):
    name = ENTITIES

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology

    def respond(self, turn: Turn) -> Outcome | None:
        if not (found := turn.parse.found):
            return None
        scan, last = found.scan, self._last(turn.state)
        if last and not scan.inquires and (meant := self._second_thought(found, last)):
            return self._again(turn, last, meant)
        if outcome := self._announced(turn, found):
            return outcome
        if outcome := self._priced(turn, found):
            return outcome
        if not Inquiry(self._ontology, found).is_put:
            return None
        goes_on = scan.form.is_elliptic or ((found.references or scan.question) and not scan.form.is_interrogative)
        return Attempt(
            Naming(self._ontology, turn), EntityTurn(found, last.carried if last and goes_on else ())
        ).outcome()

    def _priced(self, turn: Turn, found: Findings) -> Outcome | None:
        """The owner's word wins on the owner's things: a price that a customer states is answered, and not noted."""
        if not states_a_price(found.scan):
            return None
        names = dict.fromkeys(span.ids[0] for span in found.scan.of(Sense.NODE) if len(span.ids) == 1 and span.text)
        prices = [answer for name in names for answer in Answers(Naming(self._ontology, turn)).prices(name)]
        return Outcome(together(prices).reply, turn.state) if prices else None

    def _announced(self, turn: Turn, found: Findings) -> Outcome | None:
        """ "Let's talk about books" sets the topic, as any mention of a type does."""
        spans = found.scan.of(Sense.NODE)
        if len(spans) != 1 or turn.parse.topic.name != "topic" or not self._ontology.stocked(spans[0].ids[0]):
            return None
        return turn.reply(turn.say("entity_topic", name=spans[0].text), Kind.ACKNOWLEDGE)

    def resume(self, turn: Turn, question: Question[EntityTurn]) -> Outcome | None:
        found, reading, held = turn.parse.found, turn.parse.reply, question.held
        if not found or found.scan.inquires or not self._is_current(held):
            return None
        offered = [option.value for option in question.options] or held.readings
        outcome = settle(
            question,
            reading,
            turn.wording,
            meant=[offered.index(name) for name in self._named(found, reading, offered)],
            several=True,
            lenient=True,
            insists=bool(found.references) and not found.scan.content,
            patience=PATIENCE if question.options else 1,
            again=turn.say("entity_which_again", options=Naming(self._ontology, turn).joined(question.labels, "or")),
        )
        if isinstance(outcome, Picked):
            return self._again(turn, held, [offered[pick] for pick in outcome.picks])
        return turn.unsettled(outcome, "entity_dropped")

    def _named(self, found: Findings, reading: Reading, offered: Sequence[str]) -> list[str]:
        named = self._narrowed(found, offered) if reading.kind is not ReadingKind.CANCEL else []
        chooses = not found.scan.sentence or reading.picks or any(it.act is Act.REPLY for it in found.scan.clauses)
        return named if len(named) == 1 and chooses else []

    def _narrowed(self, found: Findings, readings: Sequence[str]) -> list[str]:
        """By type ("the writer"), by name, by description, or by a relative ("the one in Solaris")."""
        left = list(readings)
        for span in (*found.scan.of(Sense.NODE), *filter(None, [found.described])):
            left = [name for name in left if any(self._fits(name, each) for each in span.ids) != span.negated] or left
        return left if len(left) < len(readings) else []

    def _fits(self, name: str, other: str) -> bool:
        values = self._ontology[other].values.values()
        return self._ontology.is_a(name, other) or any(name in each for each in values)

    def _second_thought(self, found: Findings, last: EntityTurn) -> list[str]:
        """ "No, the album" or "the other one", just after an answer about one bearer of a name."""
        others = [name for name in last.readings if name not in last.chosen.get(last.key, ())]
        if any(each.pointer is Pointer.OTHER for each in found.references) and len(others) == 1:
            return others
        named = self._narrowed(found, last.readings) if found.scan.correction or not found.scan.sentence else []
        return named if len(named) == 1 and named[0] in others else []

    def _again(self, turn: Turn, held: EntityTurn, picks: Sequence[str]) -> Outcome:
        if len(picks) == 1 and held.key != POINTED:
            turn = having(turn, with_bearer(turn.state, held.readings, picks[0]))
        naming = Naming(self._ontology, turn)
        outcome = Attempt(naming, replace(held, chosen=held.chosen | {held.key: tuple(picks)})).outcome(owed=True)
        nothing = turn.reply(turn.say("entity_nothing", name=naming.labels(picks)), Kind.UNKNOWN)
        return outcome or replace(nothing, miss="cannot_help")

    def _last(self, state: State) -> EntityTurn | None:
        held = state.entities
        return held if held and held.turn == state.turn - 1 and self._is_current(held) else None

    def _is_current(self, held: EntityTurn) -> bool:
        """The ontology may have been edited since."""
        names = (*held.readings, *(name for span in held.found.scan.of(Sense.NODE) for name in span.ids))
        return all(name in self._ontology for name in names)
