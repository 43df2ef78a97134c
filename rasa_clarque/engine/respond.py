"""The last step of a turn: a Parse to a reply and the next state. Under Rasa it runs in the action server."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import Bot
from rasa_clarque.engine.ontology import concluded
from rasa_clarque.language.cleaning import MOST_CHARACTERS
from rasa_clarque.language.harm import Harm
from rasa_clarque.responders.base import Outcome, Responder, Turn


@dataclass(frozen=True)
class Envelope:
    """Who sent a message, and where."""

    user: str
    message_id: str  # a replay carries the same one, and stores nothing twice
    audience: str = ""  # a shared channel's id; empty in private


def respond(parse: Parse, state: State, bot: Bot, envelope: Envelope) -> Outcome:
    """Facts are committed by the time it returns. Errors of the database pass to the caller."""
    if envelope.audience != state.audience:
        # Mentions, notes and the pending question hold words that were said somewhere else.
        state = State(state.turn, asked=state.asked, audience=envelope.audience)
    question = state.question
    state = replace(state, turn=state.turn + 1, question=None)
    with bot.library.memory(envelope.user, bot.clock(), envelope.message_id, envelope.audience) as memory:
        turn = Turn(parse, state, memory, bot.wording, bot.settings.question_budget, question)
        return concluded(turn, _outcome(turn, bot.responders), bot.ontology)


def _outcome(turn: Turn, responders: Sequence[Responder]) -> Outcome:
    if turn.parse.harm is Harm.SELF_HARM:
        return turn.reply(turn.say("self_harm"), Kind.ACKNOWLEDGE)
    question = turn.previous
    for responder in responders:
        if question and question.asker == responder.name and (outcome := responder.resume(turn, question)):
            return outcome
    if turn.parse.problem:
        return turn.reply(turn.say(turn.parse.problem.value, limit=MOST_CHARACTERS), Kind.UNKNOWN)
    for responder in responders:
        if outcome := responder.respond(turn):
            return outcome
    return turn.reply(turn.say("not_understood"), Kind.UNKNOWN)
