"""The action that carries out the policy's move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict
from sqlalchemy.exc import SQLAlchemyError

from rasa_clarque.actions.channel_messages import question_message, text_message
from rasa_clarque.actions.context import bot_for, envelope_of, state_of, wording_of
from rasa_clarque.actions.workers import in_time, watched
from rasa_clarque.dialogue.parse import Parse, read_parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.bot import Bot
from rasa_clarque.engine.respond import respond
from rasa_clarque.engine.scanning import known_to
from rasa_clarque.engine.second_round import better_answer, falls_back
from rasa_clarque.errors import UnavailableError
from rasa_clarque.host import events
from rasa_clarque.host.events import ACTION, ERASED, KEY, MOVE_SLOT, QUESTION_KEY, Event
from rasa_clarque.host.intents import rephrasing
from rasa_clarque.host.move import Contest, Move, Step, Trace, fall_back, traced
from rasa_clarque.host.replays import hear, replay
from rasa_clarque.host.rewinds import before_interludes, take_back
from rasa_clarque.host.task_forms import erased_results
from rasa_clarque.host.view import Fallback
from rasa_clarque.logs import report
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.plain import from_plain, to_plain
from rasa_clarque.responders.base import Outcome, Responder

KEPT = {"gap": "fact", "outcome": Kind.ACKNOWLEDGE.value}


class ClarqueAction(Action):
    """It always returns an event: the policy takes a run without one for a failure, and apologises."""

    def name(self) -> str:
        return ACTION

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[Event]:
        with watched("respond"):
            return await self._run(dispatcher, tracker, domain)

    async def _run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[Event]:
        move = replace(_ordered(tracker), state=state_of(tracker))
        wording, channel = wording_of(tracker, domain), tracker.get_latest_input_channel()
        if move.contest and (better := await _better_answer(move.contest, tracker, wording)):
            dispatcher.utter_message(**reply_message(better, wording, channel))
            trace = replace(move.trace or Trace("intent", ""), outcome="memory", options=(), choice="")
            answered = Move(Step.RESPOND, better.state, values=move.contest.values)
            return [events.note(trace), *_events(answered, tracker), events.order(answered)]
        if move.step is Step.HOST:
            return _handed_back(move, tracker)
        cleared: list[Event] = []
        if move.step is Step.RESPOND:
            outcome = await in_time(partial(answer, tracker, wording, in_form=move.prompt or move.guest))
            if hosts := _to_the_host(move, outcome, tracker):
                if outcome.kept:
                    dispatcher.utter_message(**text_message(outcome.kept, channel), **{KEY: KEPT})
                return hosts
            if not _repeats_the_screen(outcome, tracker, wording):
                dispatcher.utter_message(**reply_message(outcome, wording, channel))
            cleared = events.set_slots(erased_results(outcome.erased, tracker.slots))
            again = None if outcome.state.question else move.again
            move = replace(move, state=replace(outcome.state, question=again or outcome.state.question), resume=None)
            if again:
                dispatcher.utter_message(**question_message(again.text, again, wording, channel))
        else:
            if move.text:
                dispatcher.utter_message(**text_message(move.text, channel))
            if move.step is Step.SAY and (question := move.state.question):
                dispatcher.utter_message(**question_message(question.text, question, wording, channel))
        notes = [events.note(move.trace)] if move.contest and move.trace else []
        return [*notes, *_events(move, tracker), *cleared]


async def _better_answer(contest: Contest, tracker: Tracker, wording: Wording) -> Outcome | None:
    """The host has a reply of its own, so a store that is down or slow must not cost the user that."""

    def sought() -> Outcome | None:
        parse, bot = _read(tracker, wording)
        return better_answer(contest, parse, state_of(tracker), bot, envelope_of(tracker))

    try:
        return await in_time(sought)
    except (UnavailableError, SQLAlchemyError) as error:
        report("look for a better answer", error)
        return None


def _handed_back(move: Move, tracker: Tracker) -> list[Event]:
    """Where the host is to have the message as it came, this action is undone, and its policies never see it."""
    notes = [events.note(move.trace)] if move.trace else []
    if move.resume:
        return [*notes, *_events(move, tracker)]
    undoing = [] if move.action else [{"event": "undo"}]
    return [*undoing, *notes, events.set_state(move.state), events.order(Move(Step.HOST, action=move.action))]


def _repeats_the_screen(outcome: Outcome, tracker: Tracker, wording: Wording) -> bool:
    """Rasa has just told the user that a secret was not kept."""
    said: Event = next((event for event in reversed(tracker.events) if event["event"] == "bot"), {})
    screened = (said.get("metadata") or {}).get(KEY, {}).get("outcome") == events.SCREENED
    return screened and outcome.reply.text == wording.say("secret")


def _to_the_host(move: Move, outcome: Outcome, tracker: Tracker) -> list[Event]:
    """Only now is it known that no responder can help."""
    unknown = outcome.reply.kind is Kind.UNKNOWN
    state, trace = replace(outcome.state, question=None), Trace("intent", "fallback", "no use")
    if move.resume:  # A question that memory cannot answer may be the text that the form asked for.
        return _events(Move(Step.REPLAY, state, resume=move.resume), tracker) if unknown else []
    hosts = fall_back(move.fallback, tracker.latest_message.get("message_id", ""), state, trace)
    if hosts is None or not falls_back(move, outcome):
        return []
    if tracker.latest_message["intent"].get("name") == Fallback.INTENT.value == move.fallback.value:
        hosts = Move(Step.HOST, state, trace)  # Heard twice, the message would count twice toward the host's hand-off.
    return _handed_back(hosts, tracker)


def _ordered(tracker: Tracker) -> Move:
    """The slot may hold an earlier turn's move. Without a new one, the move is to respond."""
    turn = takewhile(lambda event: event["event"] != "user", reversed(tracker.events))
    orders = (event["value"] for event in turn if event["event"] == "slot" and event["name"] == MOVE_SLOT)
    return from_plain(Move, next(orders, {"step": Step.RESPOND.value}))


def answer(
    tracker: Tracker, wording: Wording, *, in_form: bool = False, only: Callable[[Ontology], Responder] | None = None
) -> Outcome:
    """`only` makes the one responder for a turn that the host has decided, perhaps on a payload."""
    (parse, bot), state, envelope = _read(tracker, wording), state_of(tracker), envelope_of(tracker)
    # A reading that was made against the host's buttons or a question of the policy is none of a responder's business.
    parse = parse if state.question else replace(parse, reading=None)
    if only and bot.ontology:
        bot = replace(bot, responders=(only(bot.ontology),))
        parse, state = replace(parse, problem=None), replace(state, question=None)
    if in_form:  # The host's question is the one to ask, so memory asks none that it could do without.
        bot = replace(bot, settings=replace(bot.settings, question_budget=0))
    outcome = respond(parse, state, bot, envelope)
    if in_form or outcome.miss != "not_understood" or outcome.state.question:
        return outcome
    return replace(outcome, state=replace(outcome.state, question=rephrasing(outcome.reply.text, envelope.message_id)))


def _read(tracker: Tracker, wording: Wording) -> tuple[Parse, Bot]:
    """The message as it was read, and the bot whose ontology fits that reading."""
    parse = read_parse(tracker.latest_message.get(KEY, {}))
    bot = replace(bot_for(parse), wording=wording)
    return known_to(bot.ontology, parse) if bot.ontology else parse, bot


def reply_message(outcome: Outcome, wording: Wording, channel: str | None) -> dict[str, Any]:
    question: Question[Any] | None = outcome.state.question
    mark = {ERASED: erased} if (erased := to_plain(outcome.erased)) else {}
    if question is None:
        trace = {"gap": "fact", "outcome": outcome.reply.kind.value}
        return {**text_message(outcome.reply.text, channel), KEY: trace, **mark}
    message = question_message(outcome.reply.text, question, wording, channel)
    return {**message, KEY: to_plain(traced(question, "asked")), **mark}


def _events(move: Move, tracker: Tracker) -> list[Event]:
    state, values = events.set_state(move.state), events.set_slots(move.values)
    if move.step is Step.CHANGE:
        return [state]
    if move.step is Step.ASIDE:
        # Rasa does not log an action that returns a rejection, so the turn looks as if the form had refused it.
        rejected = {"event": "action_execution_rejected", "name": move.action, "metadata": {KEY: to_plain(move.trace)}}
        return [rejected, *values, state]
    if move.step is Step.NEXT:
        first, *others = move.state.waiting
        return hear(first, tracker.events, [events.set_state(replace(move.state, waiting=tuple(others)))])
    if move.resume:
        ended = events.end_form(move.cleared) if move.cleared else []
        return [*replay(move.resume, tracker.events, [*ended, state]), *values]
    if move.step is Step.RESPOND and not move.prompt:
        return [*values, state]
    prompt = _prompt(tracker) if move.prompt and not move.state.question else []
    if not tracker.active_loop.get("name"):
        return [*values, events.interlude(), state, *prompt]
    # A form takes any turn but its own for an unhappy path. Rasa's session clock ignores all of a form's messages.
    return [*take_back(tracker.events).events, *([] if move.step is Step.RESPOND else values), state, *prompt]


def _prompt(tracker: Tracker) -> list[Event]:
    """The host's last words again. Running the form instead would run its validator on a stale message."""
    for event in reversed(before_interludes(tracker.events)[0]):
        metadata = event.get("metadata") or {}
        if event["event"] == "bot" and QUESTION_KEY in metadata:
            break  # That "which?" has been dropped, and the policy will have the form ask its own question.
        if event["event"] == "bot" and KEY not in metadata:
            return [{key: event.get(key) for key in ("event", "text", "data", "metadata")}]
    return []
