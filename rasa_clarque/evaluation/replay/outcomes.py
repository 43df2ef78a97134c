"""What the host alone and the plugin would make of each message, and what that adds up to."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache

from rasa_clarque.ambiguity.intent_rules import FALLBACK, OUT_OF_SCOPE, family, is_out_of_scope
from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED, Candidate, Decision
from rasa_clarque.engine.ranking import TASK
from rasa_clarque.evaluation.replay.logged_messages import Logged
from rasa_clarque.host.events import Event
from rasa_clarque.host.view import IntentDoubt


class Kind(str, Enum):
    ACCEPTED = "accepted"
    ASKED = "asked"
    DECLINED = "declined"


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    intents: tuple[str, ...] = ()  # acted on, or offered

    @classmethod
    def of(cls, decision: Decision, intents: Sequence[str]) -> "Outcome":
        real = tuple(name for name in intents if name != FALLBACK and not is_out_of_scope(name))
        return cls(Kind.DECLINED if not real else Kind.ACCEPTED if decision is Decision.ACCEPT else Kind.ASKED, real)

    def has(self, label: str) -> bool:
        """A task and the intent of its name, which starts it, are one answerer."""
        label, names = label.removeprefix(TASK), (name.removeprefix(TASK) for name in self.intents)
        return any(label in (name, family(name)) or family(label) == name for name in names)


@dataclass(frozen=True)
class Replayed:
    text: str
    label: str  # empty if it has none
    parsed: Event
    doubt: IntentDoubt  # as the policy decided it
    alone: Outcome
    outcome: Outcome
    ranking: tuple[Candidate, ...]  # who might answer, the likeliest first
    secret: bool  # It is counted, and never shown or written.
    at_tolerance: Mapping[float, Outcome]  # Each tolerance would have set other prices at training.


@dataclass(frozen=True)
class Tally:
    """Counts. The customer picks the right option whenever it is offered."""

    messages: int
    accepted: int
    asked: int
    declined: int
    labelled: int
    in_scope: int
    resolved: int  # of those in scope
    silently_wrong: int  # of those labelled


def replay(messages: Iterable[Logged], read: Callable[[str], Replayed]) -> list[Replayed]:
    """A text is read once, however often it was sent."""
    once = cache(read)
    return [replace(once(message.text), label=message.intent) for message in messages]


def tally(rows: Sequence[Replayed], outcome_of: Callable[[Replayed], Outcome]) -> Tally:
    outcomes = [(row.label, outcome_of(row)) for row in rows]
    kinds, labelled = Counter(it.kind for _, it in outcomes), [pair for pair in outcomes if pair[0]]
    return Tally(
        len(rows),
        kinds[Kind.ACCEPTED],
        kinds[Kind.ASKED],
        kinds[Kind.DECLINED],
        len(labelled),
        sum(label != OUT_OF_SCOPE for label, _ in labelled),
        sum(it.has(label) for label, it in labelled),
        sum(it.kind is Kind.ACCEPTED and not it.has(label) for label, it in labelled),
    )


def by_tolerance(rows: Sequence[Replayed]) -> dict[float, Tally]:
    def at(tolerance: float) -> Tally:
        return tally(rows, lambda row: row.at_tolerance[tolerance])

    return {tolerance: at(tolerance) for tolerance in rows[0].at_tolerance}


def confusions(rows: Iterable[Replayed]) -> list[tuple[str, list[Replayed]]]:
    """By pair of intents, the largest first: the two likeliest of a question, or the label and a silent mistake."""
    pairs: dict[str, list[Replayed]] = {}
    for row in rows:
        outcome = row.outcome
        if outcome.kind is Kind.ASKED and row.doubt.test != ALWAYS_CONFIRMED:
            names = outcome.intents[:2]
        else:
            names = (*outcome.intents, row.label) if row.label and not outcome.has(row.label) else ()
        if len(names) == 2 and OUT_OF_SCOPE not in (*names, row.label):
            pairs.setdefault(" / ".join(sorted(names)), []).append(row)
    return sorted(pairs.items(), key=lambda pair: -len(pair[1]))
