"""A tracker and a domain, translated to the Host that `route` reads."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Annotated, Any

import msgspec
from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActionExecutionRejected, AllSlotsReset, Event, SlotSet, UserUttered
from rasa.shared.core.slots import CategoricalSlot, ListSlot
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message

from rasa_clarque.ambiguity.intent_rules import ANSWERS
from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED, Decision
from rasa_clarque.components.exchanges import exchanges_before
from rasa_clarque.components.habits import Habits
from rasa_clarque.components.history import History
from rasa_clarque.components.rollover import KEPT_TURNS
from rasa_clarque.dialogue.parse import Answers
from rasa_clarque.host.channels import audience_of
from rasa_clarque.host.events import KEY, MOVE_SLOT, STATE_SLOT
from rasa_clarque.host.intent_choice import decided
from rasa_clarque.host.view import Button, Entity, Fallback, Form, Host, IntentDoubt, Learnt, Person, Slot, Stakes
from rasa_clarque.language.generation.intent_labels import name_words
from rasa_clarque.language.values.slips import KnownValues
from rasa_clarque.plain import from_plain, to_plain


@dataclass(frozen=True)
class Options:
    """The policy's keys in config.yml."""

    priority: int = 7
    memory: bool = True
    buttons: bool = True
    leave_forms: tuple[str, ...] = ()
    any_mood: tuple[str, ...] = ()
    hand_off: str | bool = True  # an action or an intent; or whether to use the intent that asks for a person
    slot_labels: dict[str, str] = field(default_factory=dict)
    apologise_for: tuple[str, ...] = ()  # Accepted, as released configs have it. Every failure gets the apology.
    shadow: bool | Annotated[float, msgspec.Meta(ge=0, le=1)] = False  # or the share of senders
    roll_over: Annotated[int, msgspec.Meta(ge=2 * KEPT_TURNS)] | None = None

    def label(self, slot: str) -> str:
        return self.slot_labels.get(slot) or " ".join(name_words(slot))


class HostView:
    def __init__(self, tracker: DialogueStateTracker, domain: Domain, habits: Habits, options: Options) -> None:
        self._tracker, self._domain, self._habits, self._options = tracker, domain, habits, options
        events = list(tracker.events)
        position = next(at for at in reversed(range(len(events))) if isinstance(events[at], UserUttered))
        self.message: UserUttered = events[position]
        self.before: list[Event] = events[:position]
        self.since: list[Event] = events[position + 1 :]
        self.notes: dict[str, Any] = self.message.parse_data.get(KEY) or {}

    @cached_property
    def history(self) -> History:
        sender, message = self._tracker.sender_id, self.message
        return History(self.before, audience_of(sender, message.input_channel, message.metadata), sender)

    def host(self) -> Host:
        """With the detector's evidence decided again, now that the stakes can be seen."""
        stakes = self._stakes(host := self._as_read())
        return replace(host, doubt=decided(host.doubt, stakes), stakes=stakes)

    def _as_read(self) -> Host:
        intent, habits, previous = self.message.intent_name or "", self._habits, self.history.previous
        learnt = from_plain(Learnt, self.notes.get("learnt", {}))
        learnt = replace(learnt, unreal=None) if intent in self._options.any_mood or self._was_picked else learnt
        form = self._form()
        form = form and replace(form, slips=self._slips(learnt, form))
        opens = habits.opens.get(intent, "") if form and f"{form.name} {intent}" not in habits.switches else ""
        read_buttons = self.notes.get("answers") == Answers.BUTTONS
        return Host(
            message=self.message.message_id,
            text="" if self.notes.get("unread") else self.message.text,
            intent=intent,
            doubt=from_plain(IntentDoubt, self.notes.get("intent", {})),
            entities=tuple(self._entity(entity, form) for entity in self.message.entities),
            extracted=self.extracted,
            overwritten=self.overwritten,
            form=form,
            buttons=tuple(map(self._unpacked, self.history.buttons)) if read_buttons else (),
            has_use=habits.takes(intent),
            starts=intent in habits.starting,
            opens_with=self._first_slots() if self.history.state.question else {},
            handles=self._handled_in(form.name) if form and form.active else (),
            has_rule=intent in habits.answered,
            fallback=self._fallback(),
            memory=self._options.memory,
            after_memory=self.history.after_memory,
            waiting=self.history.host_asked,
            exchanges=exchanges_before(self.message, self.before),
            repeated=previous is not None and previous.text == self.message.text,
            asked=self.history.asked,
            guest=self._fallback() is Fallback.INTENT and bool(habits.closing),
            mild=intent in habits.mild or bool(form and f"{form.name} {intent}" in habits.switches),
            after_fallback=previous is not None and previous.intent_name == Fallback.INTENT.value,
            resumed=bool(self.notes.get("resumed")),
            awaits=self.history.asker in habits.awaiting or not habits.closing,
            learnt=learnt,
            requests=() if self.notes.get("resumed") else self._requests(learnt.pieces),
            stop=self._stop(learnt, form.name) if form and form.active else "",
            person=self.person,
            opens_this_form=bool(form and form.active and habits.opens.get(intent) == form.name),
            opens="" if form and opens == form.name else opens,
        )

    @cached_property
    def person(self) -> Person | None:
        named = self._options.hand_off
        name = self.notes.get("learnt", {}).get("person", "") if named is True else named
        if not name or (named is True and name not in self._habits.starting):
            return None
        return Person(name, name in self._domain.intents)

    def _stop(self, learnt: Learnt, form: str) -> str:
        """An intent that cancels a subscription may have the same examples, but it stops no form."""
        habits = self._habits
        stops = (it for it in learnt.stops if it in habits.leaving or f"{form} {it}" in habits.switches)
        return next((it for it in stops if it in self._handled_in(form)), "")

    def _handled_in(self, form: str) -> tuple[str, ...]:
        inside = (it.removeprefix(f"{form} ") for it in self._habits.switches if it.startswith(f"{form} "))
        return tuple(sorted({*self._habits.answered, *inside}))

    @property
    def _was_picked(self) -> bool:
        return bool(self.notes.get("intent", {}).get("test") == "picked")

    def _requests(self, pieces: Sequence[dict[str, Any]]) -> tuple[dict[str, Any], ...]:
        """Two pieces with one intent are one request, unless each has values of its own."""

        def is_served(piece: dict[str, Any]) -> bool:
            doubt = from_plain(IntentDoubt, piece[KEY].get("intent", {"decision": "open"}))
            sure = (doubt.decision is Decision.ACCEPT and not doubt.qualified) or doubt.test == ALWAYS_CONFIRMED
            name, active = piece["intent"]["name"], self._tracker.active_loop_name
            return sure and name in self._habits.starting and not (active and self._habits.opens.get(name) == active)

        names = [piece["intent"]["name"] for piece in pieces]
        apart = all(names.count(name) == 1 or piece["entities"] for name, piece in zip(names, pieces, strict=True))
        return tuple(pieces) if apart and all(map(is_served, pieces)) and Fallback.INTENT.value not in names else ()

    def _slips(self, learnt: Learnt, form: Form) -> tuple[Entity, ...]:
        slips = [*learnt.slips]
        for slot in form.slots.values():
            if isinstance(declared := self._tracker.slots[slot.name], CategoricalSlot):
                known = KnownValues(map(str, declared.values))
                slips += [Entity(name, *it) for it in known.slips(self.message.text) for name in slot.entities]
                typed = (it for it in self.message.entities if it["entity"] in slot.entities and it.get("end"))
                nearest = ((it, known.nearest(str(it["value"]))) for it in typed)
                slips += [Entity(it["entity"], value, it["start"], it["end"]) for it, value in nearest if value]
        found = {(it.name, it.start): it for it in slips}.values()
        fitted = (self._entity({"entity": it.name, **to_plain(it)}, form) for it in found)
        return tuple(it for it in fitted if it.fits)

    def _stakes(self, host: Host) -> Stakes:
        habits, in_loop = self._habits, bool(self._tracker.active_loop_name)
        awaits_a_reply = in_loop or host.waiting
        filled = {name for entity in host.entities for name in entity.fits}
        submits = host.form is not None and not host.form.active and filled >= host.form.slots.keys()
        idle = {it for it in (host.intent, *self._domain.intents) if not habits.takes(it)}
        idle |= set() if in_loop else set(habits.only_in_forms)
        idle = idle - ANSWERS if awaits_a_reply else idle | ANSWERS
        return Stakes(
            acts=submits or not host.mild,
            expected=awaits_a_reply and not host.starts,
            replying=frozenset() if in_loop else frozenset(habits.replying) - ANSWERS,
            idle=frozenset(idle),
            has_fallback=host.fallback is not Fallback.NONE,
            after_fallback=host.after_fallback,
        )

    @cached_property
    def extracted(self) -> dict[str, Any]:
        """The slots that Rasa filled from the message, before any action ran."""
        unanswered = takewhile(lambda event: not isinstance(event, ActionExecuted), self.since)
        filled = (event for event in unanswered if isinstance(event, SlotSet))
        return {it.key: it.value for it in filled if it.key not in (STATE_SLOT, MOVE_SLOT, REQUESTED_SLOT)}

    @cached_property
    def overwritten(self) -> dict[str, Any]:
        """What those slots held before."""
        return {name: self._before(name) for name in self.extracted}

    @cached_property
    def _earlier(self) -> list[Event]:
        applied = self._tracker.applied_events()
        return list(applied[: max(at for at, event in enumerate(applied) if event is self.message)])

    def _before(self, slot: str) -> Any:
        if slot not in self.extracted:
            return self._tracker.get_slot(slot)
        for event in reversed(self._earlier):
            if isinstance(event, SlotSet) and event.key == slot:
                return event.value
            if isinstance(event, AllSlotsReset):
                break
        return self._tracker.slots[slot].initial_value

    def _sayable(self, slot: str) -> Any:
        return self._before(slot) if not self.history.is_public or self.history.saw_set(slot) else None

    def _form(self) -> Form | None:
        active = self._tracker.active_loop_name
        name = active or self._habits.opens.get(self.message.intent_name or "")
        if not name or (not active and name in self._options.leave_forms):
            return None
        requested = (self._tracker.get_slot(REQUESTED_SLOT) or "") if active else ""
        # A dynamic form may ask for a slot that the domain does not list for it.
        names = [*self._domain.required_slots_for_form(name), requested]
        slots = {it: self._slot(it) for it in names if it in self._tracker.slots}
        value = self.extracted.get(requested)
        kinds = {it["type"] for it in self._mappings(requested)} if value is not None else set()
        from_entity = any(value in (it["value"], [it["value"]]) for it in self.message.entities)
        from_entity = from_entity and "from_entity" in kinds
        takes_text = "from_text" in kinds and not from_entity and value in (self.message.text, [self.message.text])
        takes_intent = "from_intent" in kinds and not from_entity and not takes_text
        rejected = any(isinstance(event, ActionExecutionRejected) for event in self.since)
        return Form(name, slots, bool(active), requested, rejected, takes_text, takes_intent)

    def _slot(self, name: str) -> Slot:
        fills = tuple(it["entity"] for it in self._mappings(name) if it["type"] == "from_entity")
        typed = any(it["type"] == "from_text" for it in self._mappings(name))
        many = isinstance(self._tracker.slots[name], ListSlot)
        custom = any(it["type"] == "custom" for it in self._mappings(name))
        return Slot(name, self._options.label(name), self._sayable(name), many, fills, typed, custom)

    def _first_slots(self) -> dict[str, Slot]:
        """The message that was asked about may have brought some of a form's values."""
        brought = {it["entity"] for it in getattr(self.history.previous, "entities", ())}
        first: dict[str, Slot] = {}
        for intent, form in self._habits.opens.items():
            for slot in map(self._slot, self._domain.required_slots_for_form(form)):
                if self._before(slot.name) is None and brought.isdisjoint(slot.entities):
                    first.setdefault(intent, slot)
        return first

    def _entity(self, entity: dict[str, Any], form: Form | None) -> Entity:
        found = Entity(
            entity["entity"], entity["value"], entity.get("start"), entity.get("end"), role=entity.get("role") or ""
        )
        intent = self.message.intent_name
        if form is None or intent in _listed(self._domain.forms[form.name].get("ignored_intents")):
            return found
        matching = [
            (slot, mapping)
            for slot in form.slots
            for mapping in self._mappings(slot)
            if mapping["type"] == "from_entity"
            and all(mapping.get(key) == entity.get(key) for key in ("entity", "role", "group"))
            and intent not in _listed(mapping.get("not_intent"))
        ]
        fits = [
            slot
            for slot, mapping in matching
            if intent in (_listed(mapping.get("intent")) or [intent]) and _holds(mapping, form.name, form.requested)
        ]
        could_fit = [slot for slot, mapping in matching if _holds(mapping, form.name, slot)]
        return replace(found, fits=tuple(dict.fromkeys(fits)), could_fit=tuple(dict.fromkeys(fits + could_fit)))

    def _mappings(self, slot: str) -> list[dict[str, Any]]:
        return list(self._tracker.slots[slot].mappings) if slot in self._tracker.slots else []

    def _unpacked(self, button: Button) -> Button:
        unpacked = YAMLStoryReader.unpack_regex_message(Message({"text": button.payload}), self._domain)
        intent = unpacked.get("intent", {}).get("name", "")
        return replace(button, intent=intent, entities=tuple(unpacked.get("entities", ())))

    def _fallback(self) -> Fallback:
        if Fallback.INTENT.value in self._habits.used:
            return Fallback.INTENT
        speaks = "utter_default" in self._domain.responses or Fallback.ACTION.value in self._domain.user_actions
        return Fallback.ACTION if speaks else Fallback.NONE


def _listed(names: str | list[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else names or []


def _holds(mapping: dict[str, Any], form: str, requested: str) -> bool:
    conditions = mapping.get("conditions") or [{"active_loop": form}]
    return any(it.get("active_loop") == form and it.get(REQUESTED_SLOT) in (None, requested) for it in conditions)
