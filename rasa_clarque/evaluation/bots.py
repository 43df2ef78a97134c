"""The bots that a test can talk to: one in this process, or one that Rasa serves."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from http.client import HTTPException
from urllib.request import Request, urlopen
from uuid import uuid4

import msgspec

from rasa_clarque.engine.bot import Bot, build_bot
from rasa_clarque.engine.clarque import Clarque
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.cases import Case

WEBHOOK = "/webhooks/rest/webhook"
TEST_SENDER = "clarque-test-"  # a review leaves these conversations out
WAIT_SECONDS = 60


class LocalBot(Clarque):
    def __init__(self, bot: Bot) -> None:
        self._start(bot)


def fresh_bot(settings: Settings, case: Case) -> Bot:
    """Its store is empty and in memory, so a test never sees or changes real users' facts."""
    if case.has_own_world:
        settings = replace(settings, prior=None, ontology=str(case.ontology) if case.ontology else None)
    return build_bot(replace(settings, store="sqlite://"), case.prior or "")


def without(bot: Bot, names: Collection[str]) -> Bot:
    return replace(bot, responders=tuple(it for it in bot.responders if it.name not in names))


@dataclass(frozen=True)
class _Message:
    text: str = ""


@dataclass(frozen=True)
class ServedBot:
    """Rasa's REST channel. Its senders are new each time, so they start with no state and no facts."""

    url: str
    prefix: str = field(default_factory=lambda: f"{TEST_SENDER}{uuid4().hex}-")

    def reply(self, user: str, text: str) -> str:
        if not self.url.startswith(("http://", "https://")):
            raise ClarqueError(f"{self.url} is not a bot's address. Give one such as http://localhost:5005.")
        url = self.url.rstrip("/").removesuffix(WEBHOOK) + WEBHOOK
        body = msgspec.json.encode({"sender": self.prefix + user, "message": text})
        try:
            with urlopen(Request(url, body, {"Content-Type": "application/json"}), timeout=WAIT_SECONDS) as response:
                messages = msgspec.json.decode(response.read(), type=list[_Message])
        except (OSError, HTTPException, ValueError, msgspec.DecodeError) as error:
            raise ClarqueError(f"No bot answers at {url} ({error}). Is Rasa running, with `rest:` on?") from error
        return " ".join(message.text for message in messages)
