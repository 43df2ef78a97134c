"""What the policy decides to do with a message."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from rasa_clarque.ambiguity.verdict import Candidate
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.host.view import Fallback


class Step(str, Enum):
    HOST = "host"  # leave the message to the host
    SAY = "say"  # keep the message from the host, and say something or ask the state's question
    RESPOND = "respond"  # give it to memory and the other responders
    REPLAY = "replay"  # take it back, and let the host have the resumed message as if it were new
    FILL = "fill"  # the same, but the active form gets exactly `values`
    CHANGE = "change"  # the same, but the form's validator is asked first, as `values` would replace others
    ASIDE = "aside"  # keep it from the form, so that the host's rule answers it
    RERUN = "rerun"  # take it back, and run the host's action that asked
    NEXT = "next"  # the turn is over, so hear the next request that waits


@dataclass(frozen=True)
class Resume:
    """A message to hear again, and what is now known about it."""

    message: str  # its id
    intent: str = ""
    text: str = ""
    entities: tuple[dict[str, Any], ...] | None = None  # replace the message's own
    without: tuple[int, ...] = ()  # the positions of entities to leave out
    adding: bool = False  # the entities of the reply join its own
    again: bool = False  # it was resumed before, and that turn is taken back too
    settled: bool = True  # nothing more is asked about it
    parsed: dict[str, Any] | None = None  # one of its pieces, to hear in its place


@dataclass(frozen=True)
class Trace:
    """A decision, as a reviewer sees it in the tracker."""

    gap: str
    outcome: str
    test: str = ""
    candidates: tuple[Candidate, ...] = ()
    options: tuple[str, ...] = ()
    choice: str = ""


@dataclass(frozen=True)
class Contest:
    """An answer from memory or the business's text takes the turn instead of the move, if it is likelier."""

    chance: float  # the one to beat
    values: dict[str, Any] = field(default_factory=dict)  # what the slots that the message filled go back to then


@dataclass(frozen=True)
class Move:
    step: Step
    state: State = field(default_factory=State)
    trace: Trace | None = None
    text: str = ""
    resume: Resume | None = None
    values: dict[str, Any] = field(default_factory=dict)  # slots to set
    old: dict[str, Any] = field(default_factory=dict)  # the values that a CHANGE would replace
    action: str = ""  # the host's action that runs next
    prompt: bool = False  # the form's question is repeated
    fallback: Fallback = Fallback.NONE  # where a message goes that no responder can help with
    guest: bool = False  # so does one to which they have only filler to say
    again: Question[Any] | None = None  # to put after their reply
    cleared: tuple[str, ...] = ()  # the slots of a form that ends before the message is heard again
    told: dict[str, str] = field(default_factory=dict)  # the user's words for values that a machine wrote
    contest: Contest | None = None
    closing: Trace | None = None  # what became of the pending question, where `trace` is about something else


def traced(question: Question[Any], outcome: str, choice: str = "") -> Trace:
    options = tuple(option.value for option in question.options)
    return Trace(question.gap, outcome, question.verdict.test, question.verdict.candidates, options, choice)


def fall_back(fallback: Fallback, message: str, state: State, trace: Trace) -> Move | None:
    """Let the host say in its own way that it cannot help. `None`: it has no such way."""
    if fallback is Fallback.INTENT:
        return Move(Step.REPLAY, state, trace, resume=Resume(message, fallback.value, entities=()))
    return Move(Step.HOST, state, trace, action=fallback.value) if fallback is Fallback.ACTION else None
