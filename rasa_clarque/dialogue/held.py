"""Who asks questions, and what each holds so as to resume. A host's slots and entities hold any JSON value."""

from dataclasses import dataclass, field
from typing import Any

from rasa_clarque.language.frames import Gap, Value
from rasa_clarque.language.message import Message
from rasa_clarque.ontology.restructuring.forks import Fork

INTENT, PLACE, VALUE, CHANGE, REOPEN = "intent", "form slot", "form value", "form change", "form repair"
WHICH, LISTED, REMEMBERED, BUTTONS = "which", "listed", "remembered", "buttons"
POLICYS = (INTENT, PLACE, VALUE, CHANGE, REOPEN, WHICH, LISTED, REMEMBERED, BUTTONS)
FACTS, ENTITIES, TASKS, DOCUMENTS = "facts", "entities", "tasks", "documents"

SlotValues = dict[str, Any]


@dataclass(frozen=True)
class IntentChoice:
    message: str  # the id of the one to hear again
    in_form: bool = False
    memory: str = ""  # the intent to hear it with, if every option is refused
    offered: bool = False  # options came before this request to rephrase
    forks: dict[str, Fork] = field(default_factory=dict)  # the options that lead to a further question


@dataclass(frozen=True)
class FormChoice:
    message: str
    values: SlotValues  # those that are clear, or that a yes would set
    fills: tuple[SlotValues, ...] = ()  # what each option would add to them
    without: tuple[int, ...] = ()  # the positions of entities to leave out
    entity: str = ""
    old: SlotValues = field(default_factory=dict)  # what a yes would replace
    rest: SlotValues = field(default_factory=dict)  # what a no still sets


@dataclass(frozen=True)
class NameChoice:
    """Asked by the validator of `slot`, or else by `action`."""

    value: Any
    message: str = ""
    slot: str = ""
    action: str = ""
    values: SlotValues = field(default_factory=dict)


@dataclass(frozen=True)
class SlotOffer:
    slot: str


@dataclass(frozen=True)
class ListChoice:
    message: str
    intent: str
    entities: tuple[SlotValues, ...]
    items: tuple[SlotValues, ...]  # an entity for each option


@dataclass(frozen=True)
class Erasure:
    """By the ids of facts."""

    facts: tuple[int, ...] = ()
    everything: bool = False
    spared: tuple[int, ...] = ()


@dataclass(frozen=True)
class FactChoice:
    """It asks to fill `gap`, to resolve `pronoun`, where `new` belongs, or which of `events` is meant."""

    choices: tuple[tuple[Value, ...], ...] = ()
    gap: Gap | None = None
    pronoun: Value | None = None
    new: tuple[Value, ...] = ()
    events: tuple[int, ...] = ()  # the ids of their facts
    fact: int = 0  # the one that is asked about, where the matter is a statement
    erasure: Erasure = field(default_factory=Erasure)  # what a yes would carry out


@dataclass(frozen=True)
class EntityTurn:
    """A turn, kept so that it can be taken again once the user has said which one they meant."""

    message: Message
    carried: tuple[str, ...] = ()
    chosen: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by a name's place in the message
    key: str = ""  # the one in doubt
    readings: tuple[str, ...] = ()
    turn: int = 0


HELD: dict[str, Any] = {
    INTENT: IntentChoice,
    **dict.fromkeys((PLACE, VALUE, CHANGE), FormChoice),
    WHICH: NameChoice,
    REMEMBERED: SlotOffer,
    LISTED: ListChoice,
    FACTS: FactChoice,
    ENTITIES: EntityTurn,
    TASKS: Message,  # or a slot's path, which is text already
    DOCUMENTS: tuple[str | tuple[str, ...], ...],
}
