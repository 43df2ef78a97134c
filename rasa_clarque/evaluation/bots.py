"""The bots that a test can talk to: one in this process, or one that Rasa serves."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen
from uuid import uuid4

import msgspec

from rasa_clarque.engine.bot import Bot, build_bot
from rasa_clarque.engine.clarque import Clarque
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.cases import Case
from rasa_clarque.evaluation.review.transcripts import by_message
from rasa_clarque.host.events import Event
from rasa_clarque.host.task_forms import slot_of

WEBHOOK = "/webhooks/rest/webhook"
TEST_SENDER = "clarque-test-"  # a review leaves these conversations out
WAIT_SECONDS = 60
_FAILURES = (OSError, HTTPException, ValueError, msgspec.DecodeError)
_RESULT_SLOTS = slot_of("any").replace("any", "*")

T = TypeVar("T")


class LocalBot(Clarque):
    def __init__(self, bot: Bot) -> None:
        self._start(bot)


def fresh_bot(settings: Settings, case: Case) -> Bot:
    """Its store is empty and in memory, so a test never sees or changes real users' facts."""
    if case.has_own_world:
        settings = replace(settings, prior=None, ontology=str(case.ontology) if case.ontology else None)
    bot = build_bot(replace(settings, store="sqlite://"), case.prior or "")
    if case.now is None:
        return bot
    zone = bot.clock().tzinfo
    now = case.now.astimezone(zone) if case.now.tzinfo else case.now.replace(tzinfo=zone)
    return replace(bot, clock=lambda: now)


def without(bot: Bot, names: Collection[str]) -> Bot:
    return replace(bot, responders=tuple(it for it in bot.responders if it.name not in names))


@dataclass(frozen=True)
class _Message:
    text: str = ""


@dataclass(frozen=True)
class _Tracker:
    events: list[Event]


@dataclass(frozen=True)
class ServedBot:
    """Rasa's REST channel. Its senders are new each time, so they start with no state and no facts."""

    url: str
    token: str | None = None  # for the HTTP API
    prefix: str = field(default_factory=lambda: f"{TEST_SENDER}{uuid4().hex}-")

    def reply(self, user: str, text: str) -> str:
        body = msgspec.json.encode({"sender": self.prefix + user, "message": text})
        url = self._root + WEBHOOK
        try:
            messages = _fetched(Request(url, body, {"Content-Type": "application/json"}), list[_Message])
        except _FAILURES as error:
            raise ClarqueError(f"No bot answers at {url} ({error}). Is Rasa running, with `rest:` on?") from error
        return " ".join(message.text for message in messages)

    def result(self, user: str) -> dict[str, Any] | None:
        """That of a task which the last message finished. It is read from the events, as an action may reset slots."""
        query = urlencode({"include_events": "ALL"} | ({"token": self.token} if self.token else {}))
        url = f"{self._root}/conversations/{quote(self.prefix + user, safe='')}/tracker"
        try:
            tracker = _fetched(Request(f"{url}?{query}"), _Tracker)
        except _FAILURES as error:
            raise ClarqueError(
                f"A task's result is read from the tracker, and {self._root} does not give it ({error}). "
                "Start Rasa with --enable-api, and give its --auth-token as --token."
            ) from error
        turn = [event for each in list(by_message(tracker.events))[-1:] for event in each]
        results = (it["value"] for it in turn if it["event"] == "slot" and fnmatchcase(it["name"], _RESULT_SLOTS))
        return next(filter(None, results), None)

    @property
    def _root(self) -> str:
        if not self.url.startswith(("http://", "https://")):
            raise ClarqueError(f"{self.url} is not a bot's address. Give one such as http://localhost:5005.")
        return self.url.rstrip("/").removesuffix(WEBHOOK)


def _fetched(request: Request, kind: type[T]) -> T:
    with urlopen(request, timeout=WAIT_SECONDS) as response:
        return msgspec.json.decode(response.read(), type=kind)
