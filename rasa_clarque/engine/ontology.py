"""The ontology's part in each step of a turn."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import cast

from rasa_clarque.dialogue.findings import TASKS, Forecast, Uptake, find
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.text.alignment import aligned
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.memory.memory import Memory
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.entities.mentions import noticed
from rasa_clarque.responders.entities.responder import Entities
from rasa_clarque.responders.tasks.live import functions
from rasa_clarque.responders.tasks.responder import Tasks
from rasa_clarque.responders.tasks.side_turns import return_to_task


def with_findings(parse: Parse, state: State, ontology: Ontology | None, today: date) -> Parse:
    """Values are taken from the words as typed, since a name or a code must not be respelt."""
    if not (ontology and parse.text):
        return parse
    return replace(parse, found=find(aligned(parse.text, annotate(parse.text)), parse, ontology, state, today))


def responders_for(ontology: Ontology | None) -> Sequence[Responder]:
    """A fault in the owner's functions stops the start, and not a customer's turn."""
    if ontology:
        functions(ontology)
    return (Entities(ontology), Tasks(ontology)) if ontology else ()


def concluded(turn: Turn, outcome: Outcome, ontology: Ontology | None) -> Outcome:
    """Whoever took the turn, the names in it join the context, and a task in progress goes on."""
    if not ontology or turn.parse.act == "forget_all":
        return outcome
    return return_to_task(turn, noticed(turn, outcome, ontology))


def with_forecast(parse: Parse, state: State, ontology: Ontology | None) -> Parse:
    """A rehearsal of the respond step: it tells Rasa's policy whether the message is ours, and for which form."""
    if not (ontology and parse.found):
        return parse
    question, responders = state.question, (Entities(ontology), Tasks(ontology))
    # There is no database here. Without a memory, a task neither recalls, keeps nor checks live data.
    turn = Turn(parse, replace(state, turn=state.turn + 1, question=None), cast(Memory, None), Wording(), 0, question)
    replies = (each.resume(turn, question) for each in responders if question and question.asker == each.name)
    resumed = next(replies, None)
    fresh = (each.respond(turn) for each in responders if not parse.problem)
    if not (outcome := resumed or next(filter(None, fresh), None)):
        return parse
    task = _worked_on(turn, outcome)
    forecast = Forecast(task, bool(task) and ontology.tasks[task].finds, bool(resumed) and _is_sure(turn, outcome))
    forecast = replace(forecast, uptake=_uptake(resumed)) if resumed else forecast
    return replace(parse, found=replace(parse.found, forecast=forecast))


def _uptake(resumed: Outcome) -> Uptake:
    asked = resumed.state.question
    return Uptake.FAILED if (asked and asked.failures) or resumed.reply.kind is Kind.UNKNOWN else Uptake.TAKEN


def _worked_on(turn: Turn, outcome: Outcome) -> str:
    before, after = turn.state.agenda, outcome.state.agenda
    if after.finished and after.finished_turn == turn.state.turn:
        return after.finished.task
    if len(after.open) < len(before.open):
        return before.open[0].episode.task
    asked = outcome.state.question
    return after.open[0].episode.task if after.open and asked and asked == after.open[0].question else ""


def _is_sure(turn: Turn, outcome: Outcome) -> bool:
    """Whether the message is plainly a reply. A request that would only pass as free text is not."""
    parse, asked = turn.parse, outcome.state.question
    if not (parse.found and parse.reading and turn.previous) or (asked and asked.failures):
        return False
    if turn.previous.asker != TASKS or parse.reading.kind is not ReadingKind.OTHER:
        return True
    if parse.found.scan.of(Sense.ANSWER) and parse.found.scan.request:
        return False
    before, after = ([work.episode for work in each.state.agenda.open] for each in (turn, outcome))
    return before != after
