"""Runs what may block in a thread, and gives up in time for an apology."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

from rasa_clarque.errors import UnavailableError
from rasa_clarque.logs import report
from rasa_clarque.memory.store.database import CONNECTIONS, DEADLINE
from rasa_clarque.metrics import SECONDS

T = TypeVar("T")

PATIENCE = 4.0  # seconds, which leaves Rasa one for its apology
COMMIT_SECONDS = 0.5

# Not the loop's own threads: a database that hangs would take them all from the host's actions.
_threads = ThreadPoolExecutor(CONNECTIONS, thread_name_prefix="clarque")


async def in_time(work: Callable[[], T]) -> T:
    deadline = monotonic() + PATIENCE - COMMIT_SECONDS

    def bounded() -> T:
        DEADLINE.set(deadline)
        return work()

    try:
        return await asyncio.wait_for(asyncio.wrap_future(_threads.submit(bounded)), PATIENCE)
    except asyncio.TimeoutError:
        raise UnavailableError(f"There was no answer in {PATIENCE:g} seconds. The store may be slow.") from None


@contextmanager
def watched(step: str) -> Iterator[None]:
    """rasa-sdk would log any other exception whole, and send Rasa the request, transcript and all, to log too."""
    try:
        with SECONDS.labels(step).time():
            yield
    except Exception as error:
        report(step, error)
        raise UnavailableError(f"Clarque could not {step}. The action server's log says why.") from None
