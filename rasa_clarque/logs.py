"""Failures in the log, without what users wrote."""

import logging
import os
import traceback

from rasa_clarque.errors import ClarqueError
from rasa_clarque.metrics import FAILURES

logger = logging.getLogger("rasa_clarque")


def report(step: str, error: BaseException) -> None:
    """An exception's own message may quote a user, so only the plugin's are shown unless $CLARQUE_LOG_TEXT is 1."""
    FAILURES.labels(step).inc()
    if os.environ.get("CLARQUE_LOG_TEXT") == "1":
        logger.error("Clarque could not %s.", step, exc_info=error)
    elif isinstance(error, ClarqueError):
        logger.error("Clarque could not %s. %s", step, error)
    else:
        place = "".join(traceback.format_tb(error.__traceback__))
        logger.error("Clarque could not %s. %s at:\n%s", step, type(error).__name__, place)
