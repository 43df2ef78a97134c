"""What the talk is about just now, kept so that a short reply, a correction or a follow-up can change it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.held import FACTS, FactChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.state import Matter, Mention
from rasa_clarque.language.frames import Frame
from rasa_clarque.language.generation.realisation import listing, phrases, sentence
from rasa_clarque.language.pronouns import mentioned_in
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Outcome, Turn

FRESH_TURNS = 2


def latest(turn: Turn) -> Matter | None:
    matter = turn.state.matter
    return matter if matter and turn.state.turn - matter.turn <= FRESH_TURNS else None


def facts_of(turn: Turn, matter: Matter) -> list[Fact]:
    """Those of its statements."""
    return list(filter(None, (turn.memory.get(undo.added[0]) for undo in matter.told if undo.added)))


def facts_in_hand(turn: Turn) -> list[Fact]:
    """What was just told, sentences with no frame included, or just given as an answer."""
    if (matter := latest(turn)) is None:
        return []
    beside = filter(None, (turn.memory.get(it) for undo in matter.told for it in undo.added[1:]))
    answers = filter(None, map(turn.memory.get, matter.answers))
    return [*facts_of(turn, matter), *(it for it in beside if not it.frame.head), *answers]


def about(turn: Turn, matter: Matter, frames: Iterable[Frame]) -> Turn:
    """The turn, with the matter noted and its mentions open to pronouns."""
    values = dict.fromkeys(value for frame in frames for value in mentioned_in(frame))
    state = turn.state.mentioning(Mention(value, turn.state.turn) for value in values)
    return replace(turn, state=replace(state, matter=matter))


def ask(
    turn: Turn,
    gap: str,
    text: str,
    verdict: Verdict,
    pending: FactChoice,
    labels: Sequence[str] = (),
    *,
    optional: bool,
) -> Outcome:
    """The options are the choices, unless there are too many to offer."""
    if verdict.decision is Decision.OPEN:
        pending, labels = replace(pending, choices=()), ()
    elif labels := labels or [phrases(choice) for choice in pending.choices]:
        text = turn.say("with_options", question=text, options=sentence(listing(labels, "or"), mark=""))
    options = tuple(Option(label, label) for label in labels)
    return turn.ask(Question(FACTS, gap, text, verdict, options, pending), optional=optional)
