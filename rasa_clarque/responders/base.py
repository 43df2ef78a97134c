"""What a responder is given, and what it gives back."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.settler import NewSubject, Retry, Settlement
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.language.message import Act
from rasa_clarque.memory.stored_facts import Erased
from rasa_clarque.memory.user_memory import Memory

BUDGET_TURNS = 10


@dataclass(frozen=True)
class Outcome:
    reply: Reply
    state: State
    lock: int = 0  # the turns after this one in which its responder is asked first
    miss: str = ""  # the phrase that was said because no responder had anything
    erased: Erased = field(default_factory=Erased)
    chance: float = 1.0  # that the reply answers the message
    kept: str = ""  # the words that say what memory kept, which are said whoever answers in the end

    def keeping(self, kept: str) -> Outcome:
        return replace(self.prefaced(kept), kept=kept)

    def prefaced(self, text: str) -> Outcome:
        return replace(self, reply=replace(self.reply, text=f"{text} {self.reply.text}".strip()))

    def adding(self, text: str) -> Outcome:
        return replace(self, reply=replace(self.reply, text=f"{self.reply.text} {text}"))


@dataclass(frozen=True)
class Turn:
    parse: Parse
    state: State  # already counts this turn, and holds no question
    memory: Memory
    wording: Wording
    budget: int  # the optional questions allowed in BUDGET_TURNS turns
    previous: Question[Any] | None = None  # the question that was pending when the message came
    holder: str = ""  # the responder that has the lock
    user: str = ""
    message_id: str = ""
    hands_over: bool = False  # a task's result goes to the host's actions, and is not done until they have run

    def say(self, key: str, /, **fields: object) -> str:
        return self.wording.say(key, self.state.turn - 1, **fields)

    def reply(self, text: str, kind: Kind = Kind.ANSWER, values: tuple[str, ...] = (), *, lock: int = 0) -> Outcome:
        return Outcome(Reply(text, Kind(kind), values), self.state, lock)

    def ask(self, question: Question[Any], *, optional: bool = False) -> Outcome:
        """An optional question counts against the budget."""
        asked = (*self._recently_asked, self.state.turn) if optional else self.state.asked
        reply = Reply(question.text, Kind.QUESTION, options=tuple(option.label for option in question.options))
        return Outcome(reply, replace(self.state, question=question, asked=asked))

    def missed(self) -> Outcome:
        """Nothing here has a use for the message."""
        phrase = "cannot_help" if self.parse.wants else "not_understood"
        only_asks = self.parse.does(Act.QUESTION) and not self.parse.does(Act.REQUEST, Act.COMPLAINT)
        return replace(self.reply(self.say("unknown" if only_asks else phrase), Kind.UNKNOWN), miss=phrase)

    def unsettled(self, outcome: Settlement, dropped: str = "dropped") -> Outcome | None:
        """What follows a reply that picked nothing, unless the asker knows better."""
        if isinstance(outcome, Retry):
            return self.ask(outcome.question)
        return None if isinstance(outcome, NewSubject) else self.reply(self.say(dropped), Kind.ACKNOWLEDGE)

    @property
    def may_ask(self) -> bool:
        return len(self._recently_asked) < self.budget

    @property
    def _recently_asked(self) -> tuple[int, ...]:
        return tuple(turn for turn in self.state.asked if self.state.turn - turn < BUDGET_TURNS)


class Responder(ABC):
    name: str

    @abstractmethod
    def respond(self, turn: Turn) -> Outcome | None:
        """`None` passes the message to the next responder."""

    def resume(self, turn: Turn, question: Question[Any]) -> Outcome | None:
        """Take the reply to this responder's own question. `None`: it is a new subject, and the question is dropped."""
        return None

    def follow(self, turn: Turn, outcome: Outcome) -> Outcome | None:
        """Add to a reply that asks nothing, whoever gave it. `turn.state` is the state after that reply."""
        return None
