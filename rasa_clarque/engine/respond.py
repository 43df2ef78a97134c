"""The last step of a turn: a Parse to a reply and the next state. Under Rasa it runs in the action server."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from sqlalchemy.exc import SQLAlchemyError

from rasa_clarque.dialogue.held import TASKS
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import Bot
from rasa_clarque.engine.ontology_steps import concluded
from rasa_clarque.engine.selection import UNRANKED, Offer, ranked, with_context
from rasa_clarque.errors import UnavailableError
from rasa_clarque.language.cues.expressions import FORGETTING, STEERING
from rasa_clarque.language.cues.harm import Harm
from rasa_clarque.language.message import Act, Gist
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS
from rasa_clarque.logs import report
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.facts import FactsResponder
from rasa_clarque.responders.facts.erasure import ERASING


@dataclass(frozen=True)
class Envelope:
    """Who sent a message, and where."""

    user: str
    message_id: str  # a replay carries the same one, and stores nothing twice
    audience: str = ""  # a shared channel's id; empty in private
    hands_over: bool = False  # as in a Turn


class _FailedError(Exception):
    """Its argument is the name of the responder."""


class OutbidError(Exception):
    """No answer was likelier than its rival, and all that the turn wrote is rolled back."""


def respond(parse: Parse, state: State, bot: Bot, envelope: Envelope, rival: float | None = None) -> Outcome:
    """Facts are committed by the time it returns. Errors of the database pass to the caller.

    `rival` is the chance that the message is for an intent of the host's. Then only a likelier answer will do.
    """
    try:
        return _transaction(parse, state, bot, envelope, rival)
    except _FailedError as failure:
        # What it had written is rolled back with the rest, and the turn is taken again without it.
        report(f"use the responder {failure.args[0]}", failure.__cause__ or failure)
        others = tuple(it for it in bot.responders if it.name not in failure.args)
        return respond(parse, state, replace(bot, responders=others), envelope, rival)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        # A state can have the right shape and still make no sense. Kept, it would fail every later turn too.
        if state == (fresh := State(audience=envelope.audience)):
            raise
        report("use the state slot, which is dropped", error)
        return respond(replace(parse, reading=None), fresh, bot, envelope, rival)


def _transaction(parse: Parse, state: State, bot: Bot, envelope: Envelope, rival: float | None) -> Outcome:
    state = state.heard_in(envelope.audience)
    if bot.settings.chats and parse.topic.name in STEERING:
        parse = _without_facts(parse)  # "I want to talk about jazz"
    question, (holder, until) = state.question, state.lock
    state = replace(state, turn=state.turn + 1, question=None)
    holder = holder if state.turn <= until and not parse.harm else ""
    with bot.library.memory(envelope.user, bot.clock(), envelope.message_id, envelope.audience) as memory:
        turn = Turn(parse, state, memory, bot.wording, bot.settings.question_budget, question, holder)
        user = bot.library.identity(envelope.user, envelope.audience)
        turn = replace(turn, user=user, message_id=envelope.message_id, hands_over=envelope.hands_over)
        outcome = _followed(turn, concluded(turn, _locking(turn, *_chosen(turn, bot)), bot.ontology), bot)
        answers = outcome.reply.kind in (Kind.ANSWER, Kind.QUALIFIED)
        if rival is not None and not (answers and outcome.chance > rival):
            raise OutbidError
        outcome = replace(outcome, erased=memory.erased)
        return with_context(turn, outcome) if bot.ranker else outcome


def _without_facts(parse: Parse) -> Parse:
    clauses = (replace(it, act=Act.CHAT if it.act is Act.TELLING else it.act, detail=False) for it in parse.clauses)
    return replace(parse, frames=(), phrase=(), act=Gist.NONE, clauses=tuple(clauses))


def _chosen(turn: Turn, bot: Bot) -> Offer:
    parse, question = turn.parse, turn.previous
    if parse.harm is Harm.SELF_HARM:
        return "", turn.reply(turn.say("self_harm"), Kind.ACKNOWLEDGE)
    if parse.harm is Harm.DISTRESS:
        return _in_distress(turn, bot)
    memory = [it for it in bot.responders if it.name == FactsResponder.name]
    if memory and parse.act in FORGETTING and not (question and question.gap == ERASING):
        bot, question = replace(bot, responders=tuple(memory)), None  # No task takes it for a value.
    for asker in (it for it in bot.responders if question and question.asker == it.name):
        if outcome := _guarded(bot, asker, asker.resume, turn, question):
            return asker.name, outcome
    if parse.problem:
        return "", turn.reply(turn.say(parse.problem.value, limit=MOST_CHARACTERS), Kind.UNKNOWN)
    offers = _offers(turn, bot)
    name, outcome = next(offers, None) or ("", turn.missed())
    if name == FactsResponder.name and outcome.reply.kind is Kind.UNKNOWN and parse.act not in FORGETTING:
        # Memory's "I don't know" gives way to an answer, but not to small talk.
        answers = (it for it in offers if it[1].reply.kind not in (Kind.UNKNOWN, Kind.ACKNOWLEDGE))
        return next(((other, its.keeping(outcome.kept)) for other, its in answers), (name, outcome))
    return name, outcome


def _in_distress(turn: Turn, bot: Bot) -> Offer:
    """The urgent phrase comes first. Only a task may go on with the message, as it may be for just such news."""
    tasks, urgent = tuple(it for it in bot.responders if it.name == TASKS), turn.say("distress")
    name, outcome = _chosen(replace(turn, parse=replace(turn.parse, harm=None)), replace(bot, responders=tasks))
    if not name:
        return "", turn.reply(urgent, Kind.UNKNOWN)
    return name, outcome.prefaced(urgent)


def _offers(turn: Turn, bot: Bot) -> Iterator[Offer]:
    """By priority, the holder of the lock first. No responder is asked before its offer is wanted."""

    def made_by(responders: list[Responder]) -> Iterator[Offer]:
        return ((it.name, made) for it in responders if (made := _guarded(bot, it, it.respond, turn)))

    in_order = sorted(bot.responders, key=lambda it: it.name != turn.holder)
    rivals = [it for it in in_order if bot.ranker and it.name not in (*UNRANKED, turn.holder)]
    yield from made_by([it for it in in_order if it not in rivals])
    if bot.ranker:
        yield from ranked(turn, made_by(rivals), bot.ranker)


def _locking(turn: Turn, name: str, outcome: Outcome) -> Outcome:
    """A lock lasts its turns, or until its holder passes."""
    if name == turn.holder and not outcome.lock:
        return outcome
    lock = (name, turn.state.turn + outcome.lock) if outcome.lock else ("", 0)
    return replace(outcome, state=replace(outcome.state, lock=lock))


def _followed(turn: Turn, outcome: Outcome, bot: Bot) -> Outcome:
    parse, reply = turn.parse, outcome.reply
    if parse.harm or parse.act in FORGETTING or turn.memory.removed_any or reply.result or reply.kind is Kind.UNKNOWN:
        return outcome
    for responder in bot.responders:
        if not outcome.state.question:
            outcome = _guarded(bot, responder, responder.follow, replace(turn, state=outcome.state), outcome) or outcome
    return outcome


def _guarded(bot: Bot, responder: Responder, call: Callable[..., Outcome | None], *given: object) -> Outcome | None:
    """Without an ensemble there is nobody to pass over to, and an error is the caller's."""
    if not bot.settings.chats:
        return call(*given)
    try:
        if (outcome := call(*given)) and not (outcome.reply.text.strip() or outcome.reply.result):
            raise ValueError("Its reply is empty.")
    except (SQLAlchemyError, UnavailableError):
        raise
    except Exception as error:
        raise _FailedError(responder.name) from error
    return outcome
