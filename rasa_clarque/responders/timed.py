"""A time limit on a responder."""

from collections.abc import Callable
from dataclasses import replace
from threading import Lock
from typing import Any, cast

from rasa_clarque.dialogue.question import Question
from rasa_clarque.memory.user_memory import Memory
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.owners_code import Limit


class Timed(Responder):
    def __init__(self, responder: Responder, seconds: float) -> None:
        self.name, self._responder, self._limit = responder.name, responder, Limit(seconds)

    def respond(self, turn: Turn) -> Outcome | None:
        return self._within_limit(self._responder.respond, turn)

    def resume(self, turn: Turn, question: Question[Any]) -> Outcome | None:
        return self._within_limit(lambda lent: self._responder.resume(lent, question), turn)

    def follow(self, turn: Turn, outcome: Outcome) -> Outcome | None:
        if type(self._responder).follow is Responder.follow:
            return None
        return self._within_limit(lambda lent: self._responder.follow(lent, outcome), turn)

    def _within_limit(self, call: Callable[[Turn], Outcome | None], turn: Turn) -> Outcome | None:
        loan = _Loan(turn.memory)
        try:
            return self._limit.run(lambda: call(replace(turn, memory=cast(Memory, loan))))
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
