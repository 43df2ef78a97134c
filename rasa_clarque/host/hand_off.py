"""Passing the conversation to a person: when it is due, and what the person is told."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import takewhile
from typing import Any

from rasa_clarque.dialogue.state import State, read_state
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.events import KEY, LISTEN, STATE_SLOT, Event
from rasa_clarque.host.form_values import shown
from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.task_forms import is_task_form
from rasa_clarque.host.view import Fallback
from rasa_clarque.language.generation.intent_labels import name_words
from rasa_clarque.language.message import Act, Meant, Repair

GAP, HANDED_OFF, PICKED_UP = "person", "handed off", "picked up"
MOST_FAILURES = 3  # turns running
_FAILURES = ("fallback", "declined", "unknown", "unclear", "unsure")

Turn = Sequence[Event]  # from a message that the user sent to the next


class Reason(str, Enum):
    ASKED = "asked for"
    FAILURE = "repeated failure"
    DISTRESS = "distress"


@dataclass(frozen=True)
class Summary:
    """What an agent needs, so that the user need say nothing twice."""

    reason: str  # "asked for", "repeated failure" or "distress"
    said: str  # the user's last message
    wanted: str = ""  # the message that began the form or the task, or else the matter
    values: dict[str, str] = field(default_factory=dict)  # those that the form or the task has so far
    failed: tuple[str, ...] = ()  # the messages running that the bot could not help with
    text: str = ""  # all of that, in sentences


def take(scene: Scene) -> Move | None:
    """A request for a person is served wherever it comes."""
    host, person = scene.host, scene.host.person
    if person is None:
        return None
    if host.form and host.form.rejected and host.intent == person.name:
        return Move(Step.HOST, scene.state)  # It has been kept from the form, and the host's rule is next.
    is_the_hosts = person.is_intent and host.intent == person.name and (host.understands or host.resumed)
    may_be_text = host.form is not None and host.form.takes_text and not host.resumed
    if not (_asks_for_one(scene) or (is_the_hosts and not may_be_text)):
        return None
    reason = next((it for it in Reason if it.value == host.doubt.test), Reason.ASKED)
    trace, state = traced_as(reason, person.name), replace(scene.state, waiting=())
    if not person.is_intent:
        return Move(Step.HOST, state, values=host.overwritten, action=person.name, closing=trace)
    if not is_the_hosts:
        return Move(Step.REPLAY, state, resume=Resume(host.message, person.name, entities=(), settled=False))
    if not (host.form and host.form.active):
        return Move(Step.HOST, state, closing=trace)
    if person.name in host.handles:
        return replace(scene.aside(trace), state=state)
    # A story of the host's cannot begin inside a form.
    return Move(Step.REPLAY, state, trace, resume=Resume(host.message), cleared=(*host.form.slots,))


def _asks_for_one(scene: Scene) -> bool:
    """The host may know better: "are you a real person?", "send someone to fix it"."""
    host, parse = scene.host, scene.parse
    is_not_meant = parse.unmeant() in (Meant.NEGATED, Meant.PAST, Meant.REPORTED)
    is_another = host.is_sure and host.starts
    is_sure = host.doubt.is_taught or host.learnt.manner.acts or parse.does(Act.QUESTION)
    knows_better = is_another and is_sure and host.learnt.manner.repair is not Repair.PERSON
    return parse.repair is Repair.PERSON and not (is_not_meant or knows_better)


def traced_as(reason: Reason, target: str) -> Trace:
    return Trace(GAP, HANDED_OFF, reason.value, choice=target)


def as_message(reason: Reason, intent: str) -> dict[str, Any]:
    """What the host's pipeline would have made of a request for a person."""
    notes = {"text": "", "intent": {"test": reason.value}, "learnt": {"person": intent}}
    return {"text": f"/{intent}", "intent": {"name": intent, "confidence": 1.0}, "entities": [], KEY: notes}


def turns_of(log: Sequence[Event]) -> list[Turn]:
    """Those of this session, as logged."""
    turns: list[list[Event]] = []
    for event in log:
        if event["event"] in ("session_started", "restart"):
            turns.clear()
        elif event["event"] == "user" and not (event["parse_data"].get(KEY) or {}).get("resumed"):
            turns.append([event])
        elif turns:
            turns[-1].append(event)
    return [*turns]


def hand_off_in(turn: Turn) -> Mapping[str, Any] | None:
    return next((it for it in _notes_in(turn) if it.get("outcome") == HANDED_OFF), None)


def failures(turns: Sequence[Turn]) -> list[Turn]:
    """The turns running, up to the last, in which the user got no further. A hand-off starts the count again."""
    failed: list[Turn] = []
    for at in reversed(range(len(turns))):
        if (failed and hand_off_in(turns[at])) or not _has_failed(turns[at], turns[:at]):
            break
        failed.insert(0, turns[at])
    return failed


def summarise(log: Sequence[Event], form: str, slots: Mapping[str, Any], state: State, wording: Wording) -> Summary:
    """`slots` are those that the active `form` requires."""
    turns = turns_of(log)
    # A story may ask "Shall I transfer you?" first.
    last = next((at for at in reversed(range(len(turns))[-2:]) if hand_off_in(turns[at])), len(turns) - 1)
    turns = turns[: last + 1]
    reason = ((hand_off_in(turns[-1]) if turns else None) or {}).get("test", Reason.ASKED.value)
    earlier = list(takewhile(lambda turn: not hand_off_in(turn), reversed(turns[:-1])))[::-1]
    failed = failures(turns if reason == Reason.FAILURE else earlier)
    before = [event for turn in turns[: -len(failed) or None] for event in turn]
    if reason == Reason.FAILURE and not form:  # A task gives up after as many failures, and is still what was wanted.
        form, state = _latest(before, "active_loop", "name") or "", read_state(_latest(before, STATE_SLOT, "value"))
    opening = [turn for turn in turns if any(it["event"] == "active_loop" and it["name"] == form for it in turn)]
    summary = Summary(
        reason,
        "".join(map(_text, turns[-1:])),
        "".join(map(_text, opening[-1:] or failed[:1] or earlier[-1:])),
        _form_values(slots) if slots and not is_task_form(form, slots) else _task_values(state),
        tuple(map(_text, failed)),
    )
    return replace(summary, text=_worded(summary, wording))


def _latest(log: Sequence[Event], kind: str, key: str) -> Any:
    """`kind` is that of an event, or a slot's name."""
    return next((it[key] for it in reversed(log) if kind in (it["event"], it.get("name"))), None)


def _notes_in(turn: Turn) -> list[Mapping[str, Any]]:
    notes = ((event.get("metadata") or {}).get(KEY) for event in turn if event["event"] != "user")
    return [it for it in notes if isinstance(it, Mapping)]


def _has_failed(turn: Turn, earlier: Sequence[Turn]) -> bool:
    notes, actions = _notes_in(turn), {it["name"] for it in turn if it["event"] == "action"} - {LISTEN}
    fell_back = (turn[0]["parse_data"].get("intent") or {}).get("name") == Fallback.INTENT.value and not notes
    rephrases = any((it.get("gap"), it.get("outcome"), it.get("options")) == ("intent", "asked", None) for it in notes)
    if fell_back or rephrases or Fallback.ACTION.value in actions:
        return True
    return any(it.get("outcome") in _FAILURES for it in notes) or (len(actions) == 1 and _asks_again(turn, earlier))


def _asks_again(turn: Turn, earlier: Sequence[Turn]) -> bool:
    """A form of the host's has kept nothing of the message."""
    slots = {it["name"]: it["value"] for it in turn if it["event"] == "slot"}
    asked = slots.pop("requested_slot", None)
    before = (it["value"] for one in reversed(earlier) for it in reversed(one) if it.get("name") == "requested_slot")
    kept = any(value is not None for name, value in slots.items() if not name.startswith(KEY))
    return bool(asked) and not str(asked).startswith(KEY) and asked == next(before, None) and not kept


def _text(turn: Turn) -> str:
    return str(turn[0].get("text") or "")


def _form_values(slots: Mapping[str, Any]) -> dict[str, str]:
    return {" ".join(name_words(name)): shown(value) for name, value in slots.items() if value is not None}


def _task_values(state: State) -> dict[str, str]:
    values: dict[str, list[Any]] = {}
    for work in state.agenda.open[:1]:
        for path, held in work.episode.values.items():
            if "/" in path and held:
                values.setdefault(path.rpartition("/")[2], []).extend(held)
    return _form_values(values)


def _worded(summary: Summary, wording: Wording) -> str:
    say = wording.say
    lines = [say(f"hand_off_{Reason(summary.reason).name.lower()}", said=summary.said)]
    if summary.wanted and summary.wanted not in summary.failed:
        lines.append(say("hand_off_wanted", wanted=summary.wanted))
    if values := [say("slot_option", value=value, slot=name) for name, value in summary.values.items()]:
        lines.append(say("hand_off_values", values=wording.joined(values)))
    if summary.failed:
        lines.append(say("hand_off_failed", failed=wording.joined([f'"{it}"' for it in summary.failed])))
    return " ".join(lines)
