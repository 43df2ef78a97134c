"""Keeps a fault in the plugin from stopping the host's turn."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa_clarque.logs import report
from rasa_clarque.metrics import SECONDS


@contextmanager
def guarded(step: str) -> Iterator[None]:
    """Times the block, and logs its exception in place of raising it."""
    try:
        with SECONDS.labels(step).time():
            yield
    except Exception as error:
        report(step, error)
