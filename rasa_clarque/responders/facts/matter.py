"""What the talk is about just now, kept so that a short reply, a correction or a follow-up can change it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.anaphora import Referent, mentioned_in
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.language.frames import Frame, Gap, Value
from rasa_clarque.language.generation.realisation import listing, phrases, sentence
from rasa_clarque.memory.memory import Undo
from rasa_clarque.plain import from_plain, to_plain
from rasa_clarque.responders.base import Outcome, Turn

NAME = "facts"
FRESH_TURNS = 2


@dataclass(frozen=True)
class Matter:
    """The facts that were just told, or the question that was just asked."""

    turn: int
    told: tuple[Undo, ...] = ()
    asked: Frame | None = None


@dataclass(frozen=True)
class Pending:
    """What a question about the matter holds.

    It asks to fill `gap`, to resolve `pronoun`, where `new` belongs, or which of `events` is meant.
    """

    choices: tuple[Referent, ...] = ()
    gap: Gap | None = None
    pronoun: Value | None = None
    new: tuple[Value, ...] = ()
    events: tuple[int, ...] = ()  # the ids of their facts
    fact: int = 0  # the one that is asked about, where the matter is a statement


def latest(turn: Turn) -> Matter | None:
    matter = from_plain(Matter, turn.state.notes[NAME]) if NAME in turn.state.notes else None
    return matter if matter and turn.state.turn - matter.turn <= FRESH_TURNS else None


def about(turn: Turn, matter: Matter, frames: Iterable[Frame]) -> Turn:
    """The turn, with the matter noted and its mentions open to pronouns."""
    values = dict.fromkeys(value for frame in frames for value in mentioned_in(frame))
    state = turn.state.mentioning(Mention(value, turn.state.turn) for value in values)
    return replace(turn, state=state.noting(NAME, to_plain(matter)))


def ask(
    turn: Turn, gap: str, text: str, verdict: Verdict, pending: Pending, labels: Sequence[str] = (), *, optional: bool
) -> Outcome:
    """The options are the choices, unless there are too many to offer."""
    if verdict.decision is Decision.OPEN:
        pending, labels = replace(pending, choices=()), ()
    elif labels := labels or [phrases(choice) for choice in pending.choices]:
        text = turn.say("with_options", question=text, options=sentence(listing(labels, "or"), mark=""))
    options = tuple(Option(label, label) for label in labels)
    return turn.ask(Question(NAME, gap, text, verdict, options, to_plain(pending)), optional=optional)
