"""A message, as understood without the database."""

from dataclasses import dataclass, field

from rasa_clarque.dialogue.findings import Findings
from rasa_clarque.language.cues.expressions import ABOUT_MEMORY
from rasa_clarque.language.cues.harm import Harm
from rasa_clarque.language.frames import Frame, Mood, Value
from rasa_clarque.language.importance import Doubt
from rasa_clarque.language.replies import Reading
from rasa_clarque.language.text.cleaning import Problem


@dataclass(frozen=True)
class Parse:
    text: str  # cleaned; empty when it is too long or holds a secret
    problem: Problem | None = None
    frames: tuple[Frame, ...] = ()
    phrase: tuple[Value, ...] = ()  # a message without a clause: "the mall", "and Marcus?"
    act: str = ""  # a set expression, by its name in language/data/acts.yml; frames and phrase are what it is about
    reading: Reading | None = None  # the message as a reply to the pending question
    keywords: dict[str, float] = field(default_factory=dict)
    doubt: Doubt | None = None  # the empty edge of the last statement that the shipped weights would ask about
    sentiment: float = 0.0
    found: Findings | None = None  # what the ontology finds in it, where there is one
    harm: Harm | None = None  # such a message states nothing, so nothing of it is stored

    @property
    def for_memory(self) -> bool:
        """Whether there is a frame to store or answer, or a request about those stored."""
        return self.act in ABOUT_MEMORY or any(frame.mood in (Mood.STATEMENT, Mood.QUESTION) for frame in self.frames)
