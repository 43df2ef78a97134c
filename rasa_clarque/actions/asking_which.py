"""The one call by which a host's action or validator asks "which John?"."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_clarque.actions.channel_messages import question_message
from rasa_clarque.actions.context import state_of, wording_of
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.host.choices import named_in_full, pick_for, which_question
from rasa_clarque.host.events import ASKING, KEY, QUESTION_KEY
from rasa_clarque.host.move import traced
from rasa_clarque.plain import from_plain, to_plain


@dataclass(frozen=True)
class Choice:
    value: Any = None  # `None` while the user is asked, and when there is no candidate
    asked: bool = False

    def slots(self, slot: str) -> dict[str, Any]:
        """What a form's validator returns for the slot."""
        return {slot: None, "requested_slot": ASKING + slot} if self.asked else {slot: self.value}


def which(
    name: Any,
    candidates: Iterable[str] | Mapping[str, Any],
    dispatcher: CollectingDispatcher,
    tracker: Tracker,
    domain: Mapping[str, Any],
) -> Choice:
    """The candidate that the user means by `name`: the only one, or the one picked. Otherwise the user is asked.

    Candidates are labels, or a mapping from labels to the values wanted back. After a pick the calling action or
    validator runs again, and this call then returns it. A validator passes the slot's value as `name`.
    """
    values = dict(candidates) if isinstance(candidates, Mapping) else {label: label for label in candidates}
    message = tracker.latest_message.get("message_id", "")
    pick = pick_for(name, message, state_of(tracker)) or _spelt_out(name, values, tracker)
    if pick is not None and pick in values:
        return Choice(values[pick])
    if len(values) <= 1:
        return Choice(next(iter(values.values()), None))
    if not any(QUESTION_KEY in said for said in dispatcher.messages):
        wording = wording_of(tracker, domain)
        question = which_question(name, list(values), wording)
        question = replace(question, held=replace(question.held, message=message))
        dispatcher.utter_message(
            **question_message(question.text, question, wording, tracker.get_latest_input_channel()),
            **{QUESTION_KEY: to_plain(question), KEY: to_plain(traced(question, "asked"))},
        )
        return Choice(asked=True)
    # One question at a time: this one comes up when the caller runs again, or when the form asks for its slot.
    return _Waiting(asked=True)


def _spelt_out(name: Any, labels: Iterable[str], tracker: Tracker) -> str | None:
    """The user gave a full name, of which the host's extractor took only a part."""
    notes = tracker.latest_message.get(KEY) or {}
    return named_in_full(name, labels, from_plain(Parse, notes)) if "text" in notes else None


class _Waiting(Choice):
    def slots(self, slot: str) -> dict[str, Any]:
        return {slot: None}
