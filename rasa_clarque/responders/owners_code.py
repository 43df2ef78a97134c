"""Loading the owner's Python, and calling it within a time limit."""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from threading import BoundedSemaphore, Thread
from types import ModuleType
from typing import TypeVar

MOST_RUNNING = 32  # calls of one piece: a service that hangs must not use up the process's threads

T = TypeVar("T")


def module_at(file: str) -> ModuleType:
    """By its path, as the action server and the command do not share a search path."""
    spec = spec_from_file_location(f"clarque_owners_{Path(file).stem}", file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class Limit:
    """Raises a TimeoutError. Python cannot stop a thread, so a late call runs on, and its result is dropped."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._running = seconds, BoundedSemaphore(MOST_RUNNING)

    def run(self, call: Callable[[], T]) -> T:
        result = Future[T]()

        def run() -> None:
            try:
                result.set_result(call())
            except Exception as error:
                result.set_exception(error)
            finally:
                self._running.release()

        if not self._running.acquire(blocking=False):
            raise TimeoutError(f"{MOST_RUNNING} earlier calls have not returned.")
        Thread(target=run, daemon=True).start()  # A pool's threads would keep the process from ending.
        return result.result(self._seconds)
