"""Answer a question about an entity, asking first which is meant where a name or a pronoun leaves it open."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.dialogue.held import ENTITIES, EntityTurn
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import PATIENCE, Picked, settle
from rasa_clarque.dialogue.state import CONTEXT_TURNS, State
from rasa_clarque.language.message import Act, Message
from rasa_clarque.language.question_forms import Sought
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.language.values.spans import Measure, Sense
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.entities.answers import Answers, together
from rasa_clarque.responders.entities.attempt import POINTED, Attempt
from rasa_clarque.responders.entities.inquiry import Inquiry
from rasa_clarque.responders.node_names import Naming, having, with_bearer


def states_a_price(message: Message) -> bool:
    """As "it costs 5" and "the pump is only £5" do."""
    numbers = (it for it in message.of(Sense.NUMBER) if not it.counts)
    has_a_sum = any(it.measure is Measure.MONEY or (message.sentence and not it.measure) for it in numbers)
    return has_a_sum and not message.request and (message.form.is_polar or not message.question)


class Entities(Responder):
    name = ENTITIES

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology

    def respond(self, turn: Turn) -> Outcome | None:
        if not (message := turn.parse).is_scanned:
            return None
        last = self._last(turn.state)
        if last and not message.inquires and (meant := self._second_thought(message, last)):
            return self._again(turn, last, meant)
        if outcome := self._announced(turn, message):
            return outcome
        if outcome := self._priced(turn, message):
            return outcome
        if not Inquiry(self._ontology, message).is_put or self._is_of_the_result(turn):
            return None
        goes_on = message.form.is_elliptic or (
            (message.references or message.question) and not message.form.is_interrogative
        )
        return Attempt(
            Naming(self._ontology, turn), EntityTurn(message, last.carried if last and goes_on else ())
        ).outcome()

    def _priced(self, turn: Turn, message: Message) -> Outcome | None:
        """The owner's word wins on the owner's things: a price that a customer states is answered, and not noted."""
        if not states_a_price(message):
            return None
        names = dict.fromkeys(span.ids[0] for span in message.of(Sense.NODE) if len(span.ids) == 1 and span.text)
        prices = [answer for name in names for answer in Answers(Naming(self._ontology, turn)).prices(name)]
        return Outcome(together(prices).reply, turn.state) if prices else None

    def _is_of_the_result(self, turn: Turn) -> bool:
        """After an order, "what does that come to?" is about all of it, until another thing has been asked about."""
        state, message = turn.state, turn.parse
        task = state.agenda.finished and self._ontology.tasks.get(state.agenda.finished.task)
        is_latest = not state.agenda.open and (not state.entities or state.entities.turn < state.agenda.finished_turn)
        is_recent = state.turn - state.agenda.finished_turn <= CONTEXT_TURNS
        seeks_a_sum = Sought.PRICE in message.form.seeks and not message.of(Sense.NODE)
        return bool(task and task.commits and task.remember) and is_latest and is_recent and seeks_a_sum

    def _announced(self, turn: Turn, message: Message) -> Outcome | None:
        """ "Let's talk about books" sets the topic, as any mention of a type does."""
        spans = message.of(Sense.NODE)
        if len(spans) != 1 or turn.parse.topic.name != "topic" or not self._ontology.stocked(spans[0].ids[0]):
            return None
        return turn.reply(turn.say("entity_topic", name=spans[0].text), Kind.ACKNOWLEDGE)

    def resume(self, turn: Turn, question: Question[EntityTurn]) -> Outcome | None:
        message, reading, held = turn.parse, turn.parse.reply, question.held
        if not message.is_scanned or message.inquires or not self._is_current(held):
            return None
        offered = [option.value for option in question.options] or held.readings
        outcome = settle(
            question,
            reading,
            turn.wording,
            meant=[offered.index(name) for name in self._named(message, reading, offered)],
            several=True,
            lenient=True,
            insists=bool(message.references) and not message.content,
            patience=PATIENCE if question.options else 1,
            again=turn.say("entity_which_again", options=Naming(self._ontology, turn).joined(question.labels, "or")),
        )
        if isinstance(outcome, Picked):
            return self._again(turn, held, [offered[pick] for pick in outcome.picks])
        return turn.unsettled(outcome, "entity_dropped")

    def _named(self, message: Message, reading: Reading, offered: Sequence[str]) -> list[str]:
        named = self._narrowed(message, offered) if reading.kind is not ReadingKind.CANCEL else []
        chooses = not message.sentence or reading.picks or any(it.act is Act.REPLY for it in message.clauses)
        return named if len(named) == 1 and chooses else []

    def _narrowed(self, message: Message, readings: Sequence[str]) -> list[str]:
        """By type ("the writer"), by name, by description, or by a relative ("the one in Solaris")."""
        left = list(readings)
        for span in (*message.of(Sense.NODE), *filter(None, [message.described])):
            left = [name for name in left if any(self._fits(name, each) for each in span.ids) != span.negated] or left
        return left if len(left) < len(readings) else []

    def _fits(self, name: str, other: str) -> bool:
        values = self._ontology[other].values.values()
        return self._ontology.is_a(name, other) or any(name in each for each in values)

    def _second_thought(self, message: Message, last: EntityTurn) -> list[str]:
        """ "No, the album" or "the other one", just after an answer about one bearer of a name."""
        others = [name for name in last.readings if name not in last.chosen.get(last.key, ())]
        if any(each.pointer is Pointer.OTHER for each in message.references) and len(others) == 1:
            return others
        named = self._narrowed(message, last.readings) if message.corrects or not message.sentence else []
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
        names = (*held.readings, *(name for span in held.message.of(Sense.NODE) for name in span.ids))
        return all(name in self._ontology for name in names)
