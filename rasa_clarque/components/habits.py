"""What the host's stories and rules do with each intent. It is learnt at training, when they can be seen."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from rasa.shared.core.constants import (
    ACTION_DEACTIVATE_LOOP_NAME,
    DEFAULT_INTENTS,
    RULE_SNIPPET_ACTION_NAME,
    SHOULD_NOT_BE_SET,
)
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, SlotSet, UserUttered
from rasa.shared.core.generator import TrackerWithCachedStates

from rasa_clarque.host.events import LISTEN


@dataclass(frozen=True)
class Habits:
    used: tuple[str, ...] = ()  # the intents that a story or a rule takes
    starting: tuple[str, ...] = ()  # those that one begins with
    answered: tuple[str, ...] = ()  # those that a rule answers inside any form, leaving it active
    opens: dict[str, str] = field(default_factory=dict)  # the form that an intent always starts
    switches: tuple[str, ...] = ()  # "form intent", where a story or a rule takes the intent inside the form
    closing: tuple[str, ...] = ()  # "action", or "intent action", after which the bot always listens
    awaiting: tuple[str, ...] = ()  # the actions that a story has the user reply to
    mild: tuple[str, ...] = ()  # the intents that get only responses, or a form
    replying: tuple[str, ...] = ()  # those that begin a story or a rule, and get only responses
    only_in_forms: tuple[str, ...] = ()  # such as one that stops them
    # For each form, the actions that may follow its end before the bot listens: in rules, and in stories.
    ruled_sequels: dict[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)
    told_sequels: dict[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)
    leaving: tuple[str, ...] = ()  # the intents on which the active form is stopped
    answers: dict[str, str] = field(default_factory=dict)  # the response that an intent always gets first

    def closes(self, intent: str, action: str) -> bool:
        return action in self.closing or f"{intent} {action}" in self.closing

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
    switches, awaiting, last, inner, acting, leaving = (set[str]() for _ in range(6))
    started: dict[str, set[str]] = {}
    written = [tracker for tracker in trackers if not tracker.is_augmented]
    for tracker in written:
        exchanges = list(_exchanges(tracker))
        starting.update(exchange.intent for exchange in exchanges[:1])
        awaiting.update(action for exchange in exchanges[:-1] for action in exchange.actions[-1:])
        for exchange in exchanges:
            used.add(exchange.intent)
            switches.update([f"{exchange.loop} {exchange.intent}"] if exchange.loop else [])
            customs = set(exchange.actions) - forms
            leaving.update([exchange.intent] if ACTION_DEACTIVATE_LOOP_NAME in customs else [])
            acting.update([exchange.intent] if any(not it.startswith("utter_") for it in customs) else [])
            form = next((action for action in exchange.actions if action in forms), "")
            if exchange.loop is None:
                started.setdefault(exchange.intent, set()).add(form)
            resumes_form = form == exchange.loop and exchange.actions[0] != form if form else False
            if (tracker.is_rule_tracker and not form and exchange.loop is None) or resumes_form:
                answered.add(exchange.intent)
        for intent, actions in _runs(tracker):
            last.update(key for action in actions[-1:] for key in (action, f"{intent} {action}"))
            inner.update(key for action in actions[:-1] for key in (action, f"{intent} {action}"))
    opens = {intent: min(found) for intent, found in started.items() if len(found) == 1 and "" not in found}
    return Habits(
        tuple(sorted(used)),
        tuple(sorted(starting)),
        tuple(sorted(answered)),
        opens,
        tuple(sorted(switches)),
        tuple(sorted(last - inner)),
        tuple(sorted(awaiting)),
        tuple(sorted(used - acting)),
        tuple(sorted(it for it in starting - acting if started.get(it) == {""})),
        tuple(sorted(used - started.keys())),
        _sequels([it for it in written if it.is_rule_tracker], forms),
        _sequels([it for it in written if not it.is_rule_tracker], forms),
        tuple(sorted(leaving)),
        {intent: name for intent, name in _first_responses(written).items() if intent in starting},
    )


def _first_responses(trackers: Iterable[TrackerWithCachedStates]) -> dict[str, str]:
    firsts: dict[str, set[str]] = {}
    for tracker in trackers:
        opening = takewhile(lambda event: not isinstance(event, UserUttered), tracker.events)
        has_a_condition = any(isinstance(event, SlotSet) for event in opening)
        for it in (it for it in _exchanges(tracker) if it.loop is None):
            firsts.setdefault(it.intent, set()).add("" if has_a_condition else next(iter(it.actions), ""))
    return {
        intent: min(found) for intent, found in firsts.items() if len(found) == 1 and min(found).startswith("utter_")
    }


def _sequels(trackers: Iterable[TrackerWithCachedStates], forms: set[str]) -> dict[str, tuple[tuple[str, ...], ...]]:
    found: dict[str, set[tuple[str, ...]]] = {}
    stops = {LISTEN, RULE_SNIPPET_ACTION_NAME, *forms}
    for tracker in trackers:
        logged, action = list(tracker.events), ""
        for at, event in enumerate(logged):
            if isinstance(event, ActionExecuted):
                action = event.action_name or ""
            elif isinstance(event, ActiveLoop) and event.name in (None, SHOULD_NOT_BE_SET) and action in forms:
                later = (it.action_name or "" for it in logged[at:] if isinstance(it, ActionExecuted))
                found.setdefault(action, set()).add(tuple(takewhile(lambda name: name not in stops, later)))
    return {form: tuple(sorted(sequels)) for form, sequels in found.items()}


def _runs(tracker: TrackerWithCachedStates) -> Iterator[tuple[str, list[str]]]:
    """The actions up to each listen. A rule that submits a form has them with no message before."""
    intent, actions = "", list[str]()
    for event in tracker.events:
        if isinstance(event, UserUttered):
            intent = event.intent_name or ""
        elif isinstance(event, ActionExecuted) and event.action_name == LISTEN:
            yield intent, actions
            actions = []
        elif isinstance(event, ActionExecuted) and event.action_name:
            actions.append(event.action_name)
    yield intent, actions


def _exchanges(tracker: TrackerWithCachedStates) -> Iterator[_Exchange]:
    exchange, loop = None, None
    for event in tracker.events:
        if isinstance(event, ActiveLoop):
            loop = event.name if event.name != SHOULD_NOT_BE_SET else None
        elif isinstance(event, UserUttered):
            if exchange:
                yield exchange
            exchange = _Exchange(event.intent_name or "", loop)
        elif isinstance(event, ActionExecuted) and exchange and event.action_name not in (None, LISTEN):
            exchange.actions.append(event.action_name or "")
    if exchange:
        yield exchange
