"""A bot whose clock, channel and message ids are in a test's hands."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone
from uuid import uuid4

from rasa_clarque.dialogue.state import read_state
from rasa_clarque.engine.bot import build_bot
from rasa_clarque.engine.clarque import take_turn
from rasa_clarque.engine.respond import Envelope
from rasa_clarque.engine.settings import Settings
from rasa_clarque.memory.store.sql import Store, user_owner
from rasa_clarque.plain import to_plain

A_WEDNESDAY = datetime(2025, 3, 5, 12, tzinfo=timezone.utc)


class Talk:
    def __init__(self, prior="", store="sqlite://", **settings):
        self.now, self.states = A_WEDNESDAY, {}
        bot = build_bot(Settings(store=store, **settings), prior)
        zone = bot.clock().tzinfo
        self.bot = replace(bot, clock=lambda: self.now.astimezone(zone))

    def say(self, *texts, user="ann", audience="", message_id=None):
        """The reply to the last text. The state goes through JSON, as it does under Rasa."""
        for text in texts:
            state = read_state(self.states.get(user))
            envelope = Envelope(user, message_id or uuid4().hex, audience)
            outcome = take_turn(self.bot, text, state, envelope)
            self.states[user] = to_plain(outcome.state)
        return outcome.reply

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def facts(self, user="ann"):
        with self.bot.library.database.transaction() as connection:
            return list(Store(connection, user_owner(user)).oldest_first())
