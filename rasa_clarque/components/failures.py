"""Whether an action raised. Only Rasa's log tells it from one that returned nothing."""

import logging
from contextvars import ContextVar

from rasa.core import processor

# A turn's actions and predictions run in one task, so no other conversation sees this.
_latest: ContextVar[tuple[str, float]] = ContextVar("clarque_failure", default=("", 0.0))


def watch_for_failures() -> None:
    processor.logger.addFilter(_note)


def has_raised(action: str, since: float) -> bool:
    report, time = _latest.get()
    return f"'{action}'" in report and time >= since


def _note(record: logging.LogRecord) -> bool:
    if record.exc_info and record.funcName == "_run_action":
        _latest.set((record.getMessage(), record.created))
    return True
