"""What is known only once the responders have been asked. The action server and `clarque replay` share it."""

from dataclasses import replace

from rasa_clarque.dialogue.held import DOCUMENTS, FACTS, INTENT
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import Bot
from rasa_clarque.engine.respond import Envelope, OutbidError, respond
from rasa_clarque.host.move import Contest, Move
from rasa_clarque.host.view import Fallback
from rasa_clarque.responders.base import Outcome


def better_answer(contest: Contest, parse: Parse, state: State, bot: Bot, envelope: Envelope) -> Outcome | None:
    """From memory or the business's text, if it is likelier than the host's intent. If not, nothing is kept."""
    knowing = tuple(it for it in bot.responders if it.name in (FACTS, DOCUMENTS))
    bot = replace(bot, responders=knowing, settings=replace(bot.settings, question_budget=0))
    try:
        return respond(replace(parse, reading=None), replace(state, question=None), bot, envelope, contest.chance)
    except OutbidError:
        return None


def falls_back(move: Move, outcome: Outcome) -> bool:
    """Whether the responders have nothing better to say than the host's fallback."""
    asked, is_filler = outcome.state.question, bool(outcome.miss) or outcome.reply.kind is Kind.UNKNOWN
    has_nothing = outcome.miss == "cannot_help" or (move.guest and is_filler)
    return has_nothing and move.fallback is not Fallback.NONE and not (asked and asked.asker != INTENT)
