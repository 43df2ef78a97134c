"""A message, as understood without the database."""

from dataclasses import dataclass

from rasa_clarque.ambiguity.verdict import Verdict
from rasa_clarque.language.cleaning import Problem
from rasa_clarque.language.frames import Frame, Mood, Value
from rasa_clarque.language.replies import Reading


@dataclass(frozen=True)
class Parse:
    text: str  # cleaned; empty when it is too long or holds a secret
    problem: Problem | None = None
    frames: tuple[Frame, ...] = ()
    phrase: tuple[Value, ...] = ()  # a message without a clause: "the mall", "and Marcus?"
    act: str = ""  # a set expression, by its name in language/data/acts.yml: greeting, thanks, forget, ...
    reading: Reading | None = None  # the message as a reply to the pending question
    doubt: Verdict | None = None  # the test over the empty edges of the first statement
    sentiment: float = 0.0

    @property
    def for_memory(self) -> bool:
        """Whether there is a frame to store or answer."""
        return any(frame.mood in (Mood.STATEMENT, Mood.QUESTION) for frame in self.frames)
