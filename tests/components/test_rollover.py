from datetime import datetime, timedelta

from hypothesis import example, given, settings
from hypothesis import strategies as st
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    ReminderScheduled,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
    deserialise_events,
)
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.components.history import History
from rasa_clarque.components.rollover import roll_over

DOMAIN = Domain.from_dict({"slots": {name: {"type": "any", "mappings": []} for name in ("early", "late")}})
TURNS = {
    "plain": lambda _: [ActionExecuted("utter_it")],
    "sets": lambda number: [ActionExecuted("action_set"), SlotSet("late", number)],
    "rewound": lambda number: [ActionExecuted("action_fall"), SlotSet("late", number), UserUtteranceReverted()],
    "form": lambda number: [
        *(ActionExecuted("form"), ActiveLoop("form"), ActionExecuted("action_listen"), UserUttered("value")),
        *(ActionExecuted("form"), SlotSet("late", number), ActiveLoop(None)),
    ],
}


def conversation(kinds, *opening):
    events = [SlotSet("early", "kept"), *opening, ActionExecuted("action_listen")]
    for number, kind in enumerate(kinds):
        events += [UserUttered(str(number)), *TURNS[kind](number), ActionExecuted("action_listen")]
    return DialogueStateTracker.from_events("ann", [*events, UserUttered("now")], slots=DOMAIN.slots)


def rolled(tracker):
    copy = tracker.copy()
    copy.update_with_events(
        deserialise_events(roll_over(tracker, DOMAIN, History(list(tracker.events)[:-1]), 20)), DOMAIN
    )
    return copy


def texts(tracker):
    return [event.text for event in tracker.applied_events() if isinstance(event, UserUttered)]


@settings(derandomize=True, deadline=None, max_examples=60)
@example(["plain"] * 20)
@given(st.lists(st.sampled_from(list(TURNS)), min_size=20, max_size=30))
def test_slots_and_the_last_messages_are_the_same_after_a_roll_over_and_after_a_rewind_of_it(kinds):
    before = conversation(kinds)
    after = rolled(before)
    for _ in range(2):
        assert after.current_slot_values() == before.current_slot_values()
        assert after.latest_message.text == before.latest_message.text
        assert after.latest_action_name == before.latest_action_name
        assert texts(after) == texts(before)[len(texts(before)) - len(texts(after)) :]
        before.update(UserUtteranceReverted())
        after.update(UserUtteranceReverted())


def test_a_session_rolls_over_only_past_the_limit_and_outside_a_form():
    assert len(texts(rolled(conversation(["plain"] * 19)))) == 20
    assert len(texts(rolled(conversation(["plain"] * 20)))) == 10
    assert len(texts(rolled(conversation(["plain"] * 20, ActiveLoop("form"))))) == 21


def test_a_reminder_that_is_still_to_come_is_kept():
    reminders = [ReminderScheduled("ring", datetime.now() + timedelta(days=days), name=str(days)) for days in (-1, 1)]
    kept = rolled(conversation(["plain"] * 20, *reminders)).applied_events()
    assert [event.name for event in kept if isinstance(event, ReminderScheduled)] == ["1"]
