"""With one value changed, the fact in hand is taken back and told anew, or the question in hand answered anew."""

from collections.abc import Callable, Sequence

from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.dialogue.state import Matter
from rasa_clarque.language.frames import Frame, Sort, Value
from rasa_clarque.language.generation.echoes import is_informative
from rasa_clarque.language.generation.substitution import completed, respoken, substituted
from rasa_clarque.language.pronouns import anaphors, bound
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.answering import answer
from rasa_clarque.responders.facts.matter import facts_of
from rasa_clarque.responders.facts.pronoun_binding import Clause
from rasa_clarque.responders.facts.storing import tell

Change = Callable[[Frame], Frame | None]


def change_for(pending: FactChoice, picked: Sequence[Value], stub: Frame | None = None) -> Change:
    def change(frame: Frame) -> Frame | None:
        if pending.gap:
            return completed(frame, pending.gap, picked) if frame == stub else None
        if pending.pronoun:
            pronoun = pending.pronoun.head if pending.pronoun.pronoun else pending.pronoun.whose
            found = next((value for value, name in anaphors(frame) if name == pronoun), None)
            fitting = all(not value.pronoun and value.sort not in (Sort.QUALITY, Sort.TIME) for value in picked)
            return bound(frame, found, tuple(picked)) if found and fitting else None
        old = next((value for value in frame.values if value.told == picked[0].told), None)
        return substituted(frame, old, pending.new) if old else None

    return change


def revised(turn: Turn, matter: Matter, change: Change, *, corrected: bool) -> Outcome | None:
    if matter.asked:
        asked = change(matter.asked)
        return answer(turn, [Clause(asked)], narrowed=True) if asked else None
    frames = [fact.frame for fact in facts_of(turn, matter)]
    changed = [change(frame) if frame.fluent else None for frame in frames]
    if not (pairs := [(old, new) for old, new in zip(frames, changed, strict=True) if new]):
        return None
    if corrected and any(is_informative(old) and not is_informative(new) for old, new in pairs):
        return None  # The fact would be lost, and nothing would take its place.
    retract(turn, matter)
    clauses = [Clause(new or respoken(old, *pairs[0])) for new, old in zip(changed, frames, strict=True)]
    return tell(turn, clauses, again=True, phrase="corrected" if corrected else "noted_fact")


def retract(turn: Turn, matter: Matter) -> None:
    for undo in reversed(matter.told):
        turn.memory.retract(undo)
