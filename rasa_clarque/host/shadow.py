"""Shadow mode: who is in it, and the note of what the policy would have done."""

from dataclasses import dataclass
from hashlib import sha256

from rasa_clarque.host.events import Event, marker
from rasa_clarque.host.move import Move, Step, Trace
from rasa_clarque.metrics import SHADOWED

SHADOW_KEY = "clarque_shadow"  # Under the usual key, it would be read as something that happened.


@dataclass(frozen=True)
class Shadow:
    step: Step
    trace: Trace | None = None
    text: str = ""  # what would have been said, where the policy knows it

    @property
    def asks(self) -> bool:
        return self.trace is not None and self.trace.outcome == "asked"


def in_shadow(sender: str, share: float) -> bool:
    """The same on every worker and after every restart. Lowering the share only ever moves senders out."""
    return int.from_bytes(sha256(sender.encode(errors="replace")).digest()[:6], "big") < share * 2**48


def shadow_note(move: Move | None, *, counted: bool) -> Event:
    move = move or Move(Step.HOST)
    question = move.state.question if move.step is Step.SAY else None
    shadow = Shadow(move.step, move.trace, question.text if question else move.text)
    if counted:
        SHADOWED.labels(move.step.value, move.trace.outcome if move.trace else "").inc()
    return marker(SHADOW_KEY, shadow)
