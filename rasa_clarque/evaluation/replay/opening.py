"""A message as the first of a conversation: the policy's own move, and the action server's part of it."""

from dataclasses import replace
from uuid import uuid4

from rasa_clarque.ambiguity.costs import Prices
from rasa_clarque.ambiguity.intent_model import IntentModel
from rasa_clarque.ambiguity.intent_rules import OUT_OF_SCOPE
from rasa_clarque.ambiguity.verdict import Candidate, Decision
from rasa_clarque.dialogue import reply
from rasa_clarque.dialogue.held import INTENT
from rasa_clarque.dialogue.parse import Parse, read_parse
from rasa_clarque.engine.bot import Bot
from rasa_clarque.engine.ranking import MEMORY, TASK, TEXT
from rasa_clarque.engine.respond import Envelope, respond
from rasa_clarque.engine.second_round import better_answer, falls_back
from rasa_clarque.evaluation.replay.outcomes import Kind, Outcome, Replayed
from rasa_clarque.host.events import KEY, Event
from rasa_clarque.host.intent_choice import decided
from rasa_clarque.host.intent_judge import prediction
from rasa_clarque.host.move import Move, Step
from rasa_clarque.host.view import Host, IntentDoubt
from rasa_clarque.language.values.secrets import holds_secret

DECLINED = Outcome(Kind.DECLINED)


def replayed(text: str, parsed: Event, host: Host, move: Move, bot: Bot, model: IntentModel) -> Replayed:
    """`bot` has the owner's text and a store of its own, in which each message comes from a new user."""
    parse, hosts = read_parse(parsed.get(KEY, {})), prediction(parsed).by_response().intent
    alone = DECLINED if hosts in model.saved.catch_alls else Outcome.of(Decision.ACCEPT, [hosts])
    own = _own_answerer(parse, move, bot)
    outcome = Outcome(Kind.ACCEPTED, (own.name,)) if own else _of_move(move, host, alone)
    ranking = [*filter(None, [own]), *host.doubt.candidates]
    ranking += [Candidate(OUT_OF_SCOPE, host.doubt.evidence.ranking.none)] if host.doubt.evidence and not own else []
    by_costs = host.doubt.evidence is not None and outcome == _of_doubt(host.doubt)
    return Replayed(
        text,
        "",
        {"text": parsed["text"], "parse_data": {"entities": parsed["entities"]}},
        host.doubt,
        alone,
        outcome,
        tuple(sorted(ranking, key=lambda it: -it.weight)),
        holds_secret(text),
        {tolerance: _at(prices, host) if by_costs else outcome for tolerance, prices in model.saved.prices.items()},
    )


def _own_answerer(parse: Parse, move: Move, bot: Bot) -> Candidate | None:
    """A new user has told nothing, so an answer is from the business's text."""
    envelope = Envelope(uuid4().hex, uuid4().hex)
    if move.contest and (better := better_answer(move.contest, parse, move.state, bot, envelope)):
        return Candidate(TEXT, better.chance)
    if move.trace and move.trace.outcome in ("form", "ontology") and parse.forecast:
        return Candidate(TASK + parse.forecast.task, 1)
    if move.step is not Step.RESPOND:
        return None
    said = respond(replace(parse, reading=None), move.state, bot, envelope)
    if falls_back(move, said) or said.miss or said.reply.kind is reply.Kind.UNKNOWN:
        return None
    return Candidate(TEXT if said.reply.kind in (reply.Kind.ANSWER, reply.Kind.QUALIFIED) else MEMORY, said.chance)


def _of_move(move: Move, host: Host, alone: Outcome) -> Outcome:
    question = move.state.question
    if move.step is Step.SAY and question and question.asker == INTENT:
        return Outcome.of(
            Decision.CHOOSE, question.verdict.survivors if not question.held.forks else host.doubt.options
        )
    if move.step is Step.SAY:
        return replace(alone, kind=Kind.ASKED) if question and alone.intents else DECLINED
    if move.step is Step.RESPOND or move.action:
        return DECLINED
    if move.resume and move.resume.parsed:
        return Outcome.of(Decision.ACCEPT, [it["intent"]["name"] for it in host.requests])
    return Outcome.of(Decision.ACCEPT, [move.resume.intent]) if move.resume and move.resume.intent else alone


def _of_doubt(doubt: IntentDoubt) -> Outcome:
    if doubt.is_catch_all:
        return DECLINED
    return Outcome.of(Decision.ACCEPT if doubt.instead else doubt.decision, doubt.options)


def _at(prices: Prices, host: Host) -> Outcome:
    evidence = host.doubt.evidence
    priced = evidence and replace(evidence, ranking=replace(evidence.ranking, prices=prices))
    return _of_doubt(decided(replace(host.doubt, evidence=priced), host.stakes))
