"""A time limit on a responder."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from threading import BoundedSemaphore, Lock, Thread
from typing import Any, cast

from rasa_clarque.dialogue.question import Question
from rasa_clarque.memory.memory import Memory
from rasa_clarque.responders.base import Outcome, Responder, Turn

MOST_RUNNING = 32  # calls of one responder: a service that hangs must not use up the process's threads


class Timed(Responder):
    """Raises a TimeoutError. Python cannot stop a thread, so a late call runs on, and its result is dropped."""

    def __init__(self, responder: Responder, seconds: float) -> None:
        self.name, self._responder, self._seconds = responder.name, responder, seconds
        self._running = BoundedSemaphore(MOST_RUNNING)

    def respond(self, turn: Turn) -> Outcome | None:
        return self._within_limit(self._responder.respond, turn)

    def resume(self, turn: Turn, question: Question[Any]) -> Outcome | None:
        return self._within_limit(lambda lent: self._responder.resume(lent, question), turn)

    def follow(self, turn: Turn, outcome: Outcome) -> Outcome | None:
        if type(self._responder).follow is Responder.follow:
            return None
        return self._within_limit(lambda lent: self._responder.follow(lent, outcome), turn)

    def _within_limit(self, call: Callable[[Turn], Outcome | None], turn: Turn) -> Outcome | None:
        result, loan = Future[Outcome | None](), _Loan(turn.memory)

        def run() -> None:
            try:
                result.set_result(call(replace(turn, memory=cast(Memory, loan))))
            except Exception as error:
                result.set_exception(error)
            finally:
                self._running.release()

        if not self._running.acquire(blocking=False):
            raise TimeoutError(f"{MOST_RUNNING} earlier calls have not returned.")
        Thread(target=run, daemon=True).start()  # A pool's threads would keep the process from ending.
        try:
            return result.result(self._seconds)
        finally:
            loan.end()


class _Loan:
    """Memory for as long as the turn waits. After that its connection serves other users."""

    def __init__(self, memory: Memory) -> None:
        self._memory, self._in_use, self._ended = memory, Lock(), False

    def end(self) -> None:
        with self._in_use:
            self._ended = True

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._memory, name)

        def guarded(*arguments: Any, **keywords: Any) -> Any:
            with self._in_use:
                if self._ended:
                    raise TimeoutError("The turn is over.")
                return member(*arguments, **keywords)

        return guarded if callable(member) else member
