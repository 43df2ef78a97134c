"""A task whose result goes to the host's actions is done only when they have run. Then come its closing words."""

from collections.abc import Sequence
from itertools import takewhile

from rasa.shared.constants import UTTER_PREFIX
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActionExecutionRejected, ActiveLoop, BotUttered, UserUttered
from rasa.shared.core.events import Event as RasaEvent
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.components.carried_ontology import starter
from rasa_clarque.components.failures import has_raised
from rasa_clarque.components.habits import Habits
from rasa_clarque.components.next_action import POLICY, Next, apology
from rasa_clarque.components.restoring import restored
from rasa_clarque.host import events
from rasa_clarque.host.events import APOLOGY, LISTEN, QUESTION_KEY
from rasa_clarque.host.task_forms import form_of, handed_over


def after_a_result(tracker: DialogueStateTracker, domain: Domain, habits: Habits) -> Next | None:
    """`None` where no result waits, or where the host's next action is the one to run."""
    turn = list(takewhile(lambda event: not isinstance(event, UserUttered), reversed(tracker.events)))[::-1]
    if ActiveLoop(None) not in turn or not (state := handed_over([event.as_dict() for event in turn])):
        return None
    form, log = form_of(state.agenda.open[0].episode.task), list(tracker.events)
    closer, since = f"validate_{form}", turn[turn.index(ActiveLoop(None)) :]
    done = tuple(event.action_name or "" for event in since if isinstance(event, ActionExecuted))
    if APOLOGY in done:
        # The state is kept, as it knows that the result may have gone through.
        taken = restored(log, len(log) - len(turn) - 1)
        return Next(LISTEN, [*taken.events, events.set_state(state)], hidden=taken.hidden)
    if failed := _failed(since, closer, tracker.latest_message.timestamp):
        return apology(failed)
    if any(isinstance(event, BotUttered) and QUESTION_KEY in event.metadata for event in since):
        return None
    # No story matches a form that the plugin started.
    stories = () if starter(form, log) == POLICY else habits.told_sequels.get(form, ())
    by_rule = _awaits_code(habits.ruled_sequels.get(form, ()), done, domain)
    if not by_rule and _awaits_code(stories, done, domain):
        return None
    return Next(closer, yields=by_rule)  # A rule may have a condition that does not hold.


def _failed(since: Sequence[RasaEvent], closer: str, sent: float) -> str:
    """The closer is logged only when it fails."""
    last = next((it for it in reversed(since) if isinstance(it, (ActionExecuted, ActionExecutionRejected))), None)
    name = (last.action_name or "") if last else ""
    refused = isinstance(last, ActionExecutionRejected)
    return name if name and (refused or name == closer or has_raised(name, since=sent)) else ""


def _awaits_code(sequels: Sequence[tuple[str, ...]], done: tuple[str, ...], domain: Domain) -> bool:
    """Whether every way on from here has a custom action still to run."""
    custom = {name for name in domain.user_actions if not name.startswith(UTTER_PREFIX)}
    rests = [sequel[len(done) :] for sequel in sequels if sequel[: len(done)] == done]
    return bool(rests) and all(custom.intersection(rest) for rest in rests)
