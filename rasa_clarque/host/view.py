"""What the host bot made of a message, and where its dialogue stands."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from rasa_clarque.ambiguity.costs import Ranking
from rasa_clarque.ambiguity.verdict import Candidate, Decision
from rasa_clarque.host.manners import UNKNOWN, Manner
from rasa_clarque.host.printed_lists import Exchange
from rasa_clarque.language.message import Meant
from rasa_clarque.ontology.restructuring.forks import Fork

TAUGHT = "training example"


@dataclass(frozen=True)
class Entity:
    name: str
    value: Any
    start: int | None = None
    end: int | None = None
    fits: tuple[str, ...] = ()  # the slots of the form whose mappings take it now
    could_fit: tuple[str, ...] = ()  # those that would take it if they were asked for
    role: str = ""


@dataclass(frozen=True)
class Slot:
    name: str
    label: str
    value: Any = None  # before this message
    many: bool = False
    entities: tuple[str, ...] = ()  # those that fill it
    typed: bool = False  # the whole text can fill it
    custom: bool = False  # the host's code can


@dataclass(frozen=True)
class Form:
    """The active form, or the one that the message's intent opens."""

    name: str
    slots: dict[str, Slot]
    active: bool = True
    requested: str = ""
    rejected: bool = False  # it has had this message, and found nothing in it
    takes_text: bool = False  # the requested slot took the whole message
    takes_intent: bool = False  # the requested slot was filled from the intent
    slips: tuple[Entity, ...] = ()  # values that the host missed: misspelt ones, and numbers in words


@dataclass(frozen=True)
class Button:
    title: str
    payload: str
    intent: str = ""  # empty for a payload of plain text
    entities: tuple[dict[str, Any], ...] = ()


@dataclass(frozen=True)
class Evidence:
    """All that the detector knows of a message, so that the policy can decide again."""

    ranking: Ranking
    hosts: str  # the intent that the host's classifier gave it, with its response if it has several
    label: str
    declines: bool = False  # that intent is a catch-all, or one for memory
    confirmed: tuple[str, ...] = ()  # the answerers that the owner always has confirmed
    harmless: bool = False
    for_memory: float = 0.0  # the chance of the intents for memory, which is part of the ranking's `none`
    taught: bool = False  # the message is a training example


@dataclass(frozen=True)
class Stakes:
    """What the host's dialogue would do with each intent, here and now."""

    acts: bool = False  # the host's own intent would run an action, or fill a whole form
    expected: bool = False  # it is a reply, and the host has asked for one
    replying: frozenset[str] = frozenset()  # those that would get only responses
    idle: frozenset[str] = frozenset()  # those that nothing would come of
    has_fallback: bool = False
    after_fallback: bool = False


@dataclass(frozen=True)
class IntentDoubt:
    """The detector's verdict. Without a detector every intent is accepted."""

    decision: Decision = Decision.ACCEPT
    options: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    candidates: tuple[Candidate, ...] = ()
    test: str = ""
    qualified: bool = False
    memory: bool = False
    fork: Fork | None = None  # the questions to ask instead, when the options leave out too many candidates
    resembles: tuple[Candidate, ...] = ()  # for a reply that named no option: the intents whose examples are like it
    instead: bool = False  # the one option is sure enough to be served in place of the host's intent, unasked
    evidence: Evidence | None = None

    @property
    def is_taught(self) -> bool:
        """The message is one of the intent's own examples."""
        return self.test == TAUGHT

    @property
    def is_catch_all(self) -> bool:
        """The host's intent stands only as its own way to say that no other is right."""
        return self.decision is Decision.ACCEPT and self.evidence is not None and self.evidence.declines


@dataclass(frozen=True)
class Learnt:
    """What the host's examples say of the message. Without a detector they say nothing."""

    manner: Manner = UNKNOWN  # of its intent
    unreal: Meant | None = None  # a mood that is not normal for that intent
    yes: str = ""  # the intents
    no: str = ""
    stops: tuple[str, ...] = ()  # those that drop the matter in hand
    person: str = ""  # the one that asks for a person
    units: tuple[str, ...] = ()  # those of all the examples
    measured: dict[str, tuple[str, ...]] = field(default_factory=dict)  # those that they give each entity
    closed: tuple[str, ...] = ()  # the entities that are a number or one of a list, and so never a date
    slips: tuple[Entity, ...] = ()
    pieces: tuple[dict[str, Any], ...] = ()  # each as the host's pipeline parsed it


@dataclass(frozen=True)
class Person:
    """The host's way to reach one."""

    name: str
    is_intent: bool  # or else an action


class Fallback(str, Enum):
    """How the host says that it has not understood."""

    INTENT = "nlu_fallback"
    ACTION = "action_default_fallback"
    NONE = "none"


@dataclass(frozen=True)
class Host:
    message: str  # the message's id
    text: str
    intent: str
    doubt: IntentDoubt = IntentDoubt()
    entities: tuple[Entity, ...] = ()
    extracted: dict[str, Any] = field(default_factory=dict)  # the slots that the message filled
    overwritten: dict[str, Any] = field(default_factory=dict)  # what those slots held before
    form: Form | None = None
    buttons: tuple[Button, ...] = ()  # the host's own, when the message was read against them
    has_use: bool = True  # a story or a rule takes this intent
    starts: bool = True  # one begins with it, so it is more than a reply
    opens_with: dict[str, Slot] = field(default_factory=dict)  # what each intent's form would ask for first
    handles: tuple[str, ...] = ()  # the intents that a rule or a story takes inside the active form
    has_rule: bool = False  # a rule answers this intent anywhere, and opens no form
    fallback: Fallback = Fallback.NONE
    memory: bool = True  # memory may take what the host has no use for
    after_memory: bool = False  # memory answered the message before
    waiting: bool = False  # the host's own last words were a question
    exchanges: tuple[Exchange, ...] = ()  # the last few, if the host printed a list in one
    repeated: bool = False  # the message before had the same text
    ensemble: bool = False  # responders may have something to say to any message
    present: bool = True
    asked: str = ""  # the words of the host's open question
    guest: bool = False  # it has a rule for nlu_fallback, which is better than a reply that says nothing
    mild: bool = False  # for this intent it would only reply, ask a form's question, or leave the form
    after_fallback: bool = False
    resumed: bool = False  # the message is being heard again
    awaits: bool = False  # a story goes on from that question
    learnt: Learnt = Learnt()
    stakes: Stakes = Stakes()
    requests: tuple[dict[str, Any], ...] = ()  # the pieces, if the host is sure of a use for each
    stop: str = ""  # the intent by which the host lets a user leave it
    person: Person | None = None
    opens_this_form: bool = False  # its intent is the one that began the active form
    opens: str = ""  # another form than the active one, which no story of the host's switches to

    @classmethod
    def absent(cls, message: str, text: str, *, ensemble: bool) -> "Host":
        """In process, where nobody but the plugin has spoken."""
        lost = IntentDoubt(Decision.OPEN)
        return cls(message, text, "", lost, has_use=False, after_memory=True, ensemble=ensemble, present=False)

    @property
    def understands(self) -> bool:
        accepted = self.doubt.decision is Decision.ACCEPT and not self.doubt.memory
        return accepted and self.has_use

    @property
    def is_sure(self) -> bool:
        """It understands, by neither a guess nor its fallback."""
        return self.understands and not self.doubt.qualified and self.intent != Fallback.INTENT.value

    @property
    def goes_on(self) -> bool:
        """Whether its dialogue would go on with the intent, and not merely fall back."""
        is_none = self.intent == Fallback.INTENT.value or self.doubt.is_catch_all
        return self.understands and not is_none and (self.starts or self.waiting or self.in_form)

    @property
    def in_form(self) -> bool:
        return self.form is not None and self.form.active
