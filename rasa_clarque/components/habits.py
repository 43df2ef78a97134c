"""What the host's stories and rules do with each intent. It is learnt at training, when they can be seen."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rasa.shared.core.constants import DEFAULT_INTENTS, SHOULD_NOT_BE_SET
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, UserUttered
from rasa.shared.core.generator import TrackerWithCachedStates


@dataclass(frozen=True)
class Habits:
    used: tuple[str, ...] = ()  # the intents that a story or a rule takes
    starting: tuple[str, ...] = ()  # those that one begins with
    answered: tuple[str, ...] = ()  # those that a rule answers inside any form, leaving it active
    opens: dict[str, str] = field(default_factory=dict)  # the form that an intent always starts

    def takes(self, intent: str) -> bool:
        """A story that goes by a message's text, and not its intent, may take any."""
        return intent in self.used or "" in self.used or intent in DEFAULT_INTENTS


@dataclass
class _Exchange:
    intent: str
    loop: str | None  # the one active when the message came
    actions: list[str] = field(default_factory=list)


def learn(trackers: Iterable[TrackerWithCachedStates], domain: Domain) -> Habits:
    used, answered, forms = set(), set(), set(domain.form_names)
    starting: set[str] = set()
    started: dict[str, set[str]] = {}
    for tracker in trackers:
        if tracker.is_augmented:
            continue
        exchanges = list(_exchanges(tracker))
        starting.update(exchange.intent for exchange in exchanges[:1])
        for exchange in exchanges:
            used.add(exchange.intent)
            form = next((action for action in exchange.actions if action in forms), "")
            if exchange.loop is None:
                started.setdefault(exchange.intent, set()).add(form)
            resumes_form = form == exchange.loop and exchange.actions[0] != form if form else False
            if (tracker.is_rule_tracker and not form and exchange.loop is None) or resumes_form:
                answered.add(exchange.intent)
    opens = {intent: min(found) for intent, found in started.items() if len(found) == 1 and "" not in found}
    return Habits(tuple(sorted(used)), tuple(sorted(starting)), tuple(sorted(answered)), opens)


def _exchanges(tracker: TrackerWithCachedStates) -> Iterator[_Exchange]:
    exchange, loop = None, None
    for event in tracker.events:
        if isinstance(event, ActiveLoop):
            loop = event.name if event.name != SHOULD_NOT_BE_SET else None
        elif isinstance(event, UserUttered):
            if exchange:
                yield exchange
            exchange = _Exchange(event.intent_name or "", loop)
        elif isinstance(event, ActionExecuted) and exchange and event.action_name:
            exchange.actions.append(event.action_name)
    if exchange:
        yield exchange
