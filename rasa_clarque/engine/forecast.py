"""What use the ontology has for a message, told without the database. Rasa's policy steers by it."""

from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.held import ENTITIES, TASKS
from rasa_clarque.dialogue.parse import Forecast, Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.message import Repair
from rasa_clarque.language.owners_words.remainder import loose_in_a_question
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.episode import Tree
from rasa_clarque.ontology.formulas import started
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.slot_matches import Matcher
from rasa_clarque.responders.entities.entity_responder import states_a_price
from rasa_clarque.responders.entities.inquiry import Inquiry
from rasa_clarque.responders.tasks import bearing, operations
from rasa_clarque.responders.tasks.prompts import WHICH_TASK

LIKELY, POSSIBLE = 0.9, 0.5  # where the owner's own words are matched, and where the message only resembles them


def with_forecast(parse: Parse, state: State, ontology: Ontology | None) -> Parse:
    if not (ontology and parse.is_scanned):
        return parse
    state = replace(state, turn=state.turn + 1)
    reply = _as_a_reply(parse, state, state.question, ontology) if state.question else None
    afresh = None if parse.problem else _of_an_entity(parse, state, ontology) or _of_a_task(parse, state, ontology)
    forecast = reply if reply and reply.sure else afresh or reply
    if forecast and forecast.task:
        forecast = replace(forecast, finds=ontology.tasks[forecast.task].finds)
    return replace(parse, forecast=forecast)


def _as_a_reply(parse: Parse, state: State, question: Question[Any], ontology: Ontology) -> Forecast | None:
    """A request that would only pass as free text is not sure to be one."""
    reading = parse.reply
    replies = not parse.inquires and (reading.kind is not ReadingKind.OTHER or parse.repair is not Repair.NONE)
    if question.asker == ENTITIES:
        names_one = not parse.inquires and bool(parse.of(Sense.NODE) or parse.described)
        return Forecast(LIKELY, sure=True) if replies or names_one else None
    if question.asker == TASKS and question.gap == WHICH_TASK:
        picks = (0,) if reading.kind is ReadingKind.YES else reading.picks
        tasks = [question.options[at].value for at in picks if question.options[at].value in ontology.tasks]
        return Forecast(LIKELY, tasks[0] if len(tasks) == 1 else "", sure=True) if replies else None
    if question.asker != TASKS or not (work := bearing.current_work(state, ontology)):
        return None
    tree, asked = Tree(ontology, work.episode), question.held if isinstance(question.held, str) else ""
    matches = Matcher(tree, bearing.in_earnest(parse, tree, question), asked).match()
    if other := bearing.turning(parse, tree, asked, matches):
        return Forecast(LIKELY, other.task, sure=other.instead)
    gives = any(match.span.sense is not Sense.ANSWER or not parse.request for match in matches)
    points = bool(parse.references or parse.described) and not parse.questions
    if replies or gives or points or bearing.calls_off(parse, tree, question, matches):
        return Forecast(LIKELY, tree.task.id, sure=True)
    return None if parse.questions or bearing.is_new_subject(parse, question) else Forecast(POSSIBLE, tree.task.id)


def _of_an_entity(parse: Parse, state: State, ontology: Ontology) -> Forecast | None:
    last = state.entities if state.entities and state.entities.turn == state.turn - 1 else None
    form = parse.form
    context = tuple(each.ref for each in state.mentions if each.ref in ontology)
    inquiry = Inquiry(
        ontology, parse, last.carried if last and (form.is_elliptic or not form.is_interrogative) else (), context
    )
    if inquiry.has_an_answer and not started(parse, ontology).survivors:
        return Forecast(LIKELY if parse.question else POSSIBLE)
    thinks_again = last and last.readings and (parse.references or parse.of(Sense.NODE))
    is_priced = inquiry.subjects and ontology.has_prices and states_a_price(parse)
    return Forecast(POSSIBLE) if thinks_again or is_priced else None


def _of_a_task(parse: Parse, state: State, ontology: Ontology) -> Forecast | None:
    recent = bearing.just_finished(state, ontology)
    latest = bearing.just_finished(state, ontology, within=1)
    if recent and bearing.repeats(parse, ontology, recent):
        return Forecast(LIKELY, recent.task)
    operation, tasks = operations.operation_in(parse, ontology, recent, state.turn - state.agenda.finished_turn)
    if operation:
        chance = LIKELY if parse.spans else POSSIBLE  # "Never mind" may be said of what the host has done since.
        return Forecast(chance, next((it.id for it in tasks if operation in it.allow), ""))
    if operations.asks_of_a_kind(parse, ontology):
        return Forecast(POSSIBLE if loose_in_a_question(parse, of_ones_own=True) else LIKELY)
    if (recent or state.agenda.open) and operations.asks_of_the_last(parse):
        return Forecast(POSSIBLE)
    if latest and bearing.follows_up(parse, ontology, latest):
        return Forecast(POSSIBLE, latest.task)
    verdict = started(parse, ontology, bearing.topics(parse, state, ontology))
    if verdict.decision is Decision.ACCEPT:
        return Forecast(LIKELY, verdict.survivors[0])
    return Forecast(POSSIBLE if verdict.decision is Decision.CONFIRM else LIKELY) if verdict.survivors else None
