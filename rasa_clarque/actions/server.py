"""What the plugin adds to the action server itself: a warm start, a health check and metrics."""

import asyncio
import sys
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from datetime import date
from importlib import import_module
from threading import Thread
from typing import Any

import pluggy
from rasa_sdk.plugin import plugin_manager
from sanic import response

from rasa_clarque import metrics
from rasa_clarque.actions.context import shared_bot
from rasa_clarque.actions.workers import in_time, watched
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import Bot
from rasa_clarque.engine.respond import Envelope, respond
from rasa_clarque.engine.scanning import scanned
from rasa_clarque.engine.understand import as_parse
from rasa_clarque.errors import UnavailableError
from rasa_clarque.language.downloads import stop_without_models
from rasa_clarque.language.message import read
from rasa_clarque.memory.library import Library
from rasa_clarque.responders.timed import Timed

START_SECONDS = 60  # A longer warm-up, as for a large prior, goes on while the host's actions are served.
_REHEARSAL = ("My sister Ann will travel tomorrow.", "to Oslo", "Where will she travel?", "Does Ann own two cats?")

_warm: Future[None] = Future()


def register() -> None:
    if not plugin_manager().is_registered(sys.modules[__name__]):
        plugin_manager().register(sys.modules[__name__])


@pluggy.HookimplMarker("rasa_sdk")
def attach_sanic_app_extensions(app: Any) -> None:
    stop_without_models()
    with suppress(ImportError):
        # The current Sanic stops a worker that has not started in this many tenths of a second.
        manager = import_module("sanic.worker.manager").WorkerManager
        manager.THRESHOLD = max(manager.THRESHOLD, 2 * 10 * START_SECONDS)
    app.register_listener(_start, "before_server_start")
    app.add_route(_health, "/clarque/health")
    app.add_route(_metrics, "/clarque/metrics")
    app.error_handler.add(UnavailableError, _unavailable)


async def _start(_app: Any, _loop: Any = None) -> None:
    Thread(target=_warm_up, daemon=True).start()
    await asyncio.wait([asyncio.wrap_future(_warm)], timeout=START_SECONDS)


def _warm_up() -> None:
    """A failure is logged, and the first turn tries again: the host's actions must be served without a database."""
    with suppress(UnavailableError), watched("start"):
        read(_REHEARSAL[0], date.today(), by_owner=True)
    with suppress(UnavailableError), watched("start"):
        _rehearse(shared_bot())
    _warm.set_result(None)


def _rehearse(bot: Bot) -> None:
    """Loads the tables that a turn reads. The owner's responders may call out, so they take no part."""
    own = tuple(responder for responder in bot.responders if not isinstance(responder, Timed))
    bot, state = replace(bot, library=Library("sqlite://"), responders=own), State()
    for number, text in enumerate(_REHEARSAL):
        parse = scanned(as_parse(read(text, date.today(), by_owner=True)), state, bot.ontology, date.today())
        state = respond(parse, state, bot, Envelope("rehearsal", str(number))).state


async def _health(_request: Any) -> Any:
    if not _warm.done():
        return response.json({"status": "starting"}, status=503)
    with watched("check its health"):
        await in_time(lambda: shared_bot().library.check())
    return response.json({"status": "ok"})


async def _metrics(_request: Any) -> Any:
    return response.raw(metrics.exposition(), content_type=metrics.CONTENT_TYPE)


def _unavailable(_request: Any, error: UnavailableError) -> Any:
    return response.json({"status": "unavailable", "error": str(error)}, status=503)
