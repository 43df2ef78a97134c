"""Reads and writes a user's facts outside a conversation, for a host's actions and for imports. Nothing is asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import Bot
from rasa_clarque.engine.respond import Envelope
from rasa_clarque.engine.understand import as_parse
from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.message import read
from rasa_clarque.language.tellings import worth_keeping
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS, Problem
from rasa_clarque.memory.stored_facts import written_id
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.answering import answer, quote
from rasa_clarque.responders.facts.pronoun_binding import Clause, resolved
from rasa_clarque.responders.facts.storing import kept, store


def write_facts(bot: Bot, envelope: Envelope, text: str) -> bool:
    """Whether the text held a fact. One message may write several texts, and each is stored once."""
    parse = as_parse(read(text, bot.clock().date(), by_owner=True))
    with _turn(bot, replace(envelope, message_id=written_id(envelope.message_id, parse.text)), parse) as turn:
        statements = [] if parse.act or parse.harm else parse.told
        return bool(store(turn, [replace(clause, unclear=None) for clause in resolved(turn, statements)]))


def overhear(bot: Bot, envelope: Envelope, parse: Parse) -> str:
    """Keeps the statements of a message that the host handles, and says which. A correction is the host's to make."""
    statements = parse.framed(Mood.STATEMENT)
    if (statements or worth_keeping(parse)) and not (parse.act or parse.harm):
        with _turn(bot, replace(envelope, message_id=f"{envelope.message_id}/overheard"), parse) as turn:
            return kept(turn, store(turn, [replace(clause, unclear=None) for clause in resolved(turn, statements)]))
    return ""


def read_facts(bot: Bot, envelope: Envelope, question: str) -> Reply:
    parse = as_parse(read(question, bot.clock().date(), by_owner=True))
    if parse.problem is Problem.TOO_LONG:
        raise ClarqueError(f"A question to memory may have at most {MOST_CHARACTERS} characters.")
    asked = next((frame for frame in parse.frames if frame.mood is Mood.QUESTION), None)
    with _turn(bot, envelope, parse) as turn:
        if asked:
            return answer(turn, [Clause(asked)]).reply
        return outcome.reply if parse.text and (outcome := quote(turn)) else Reply(turn.say("no_answer"), Kind.UNKNOWN)


@contextmanager
def _turn(bot: Bot, envelope: Envelope, parse: Parse) -> Iterator[Turn]:
    with bot.library.memory(envelope.user, bot.clock(), envelope.message_id, envelope.audience) as memory:
        yield Turn(parse, State(turn=1), memory, bot.wording, budget=0)
