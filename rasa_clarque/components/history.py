"""What a conversation's events say about the message that follows them.

They are read as logged, not as applied: a rewind by the host's fallback must not revive a question.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, takewhile
from typing import Any

from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)

from rasa_clarque.dialogue.held import IntentChoice, NameChoice
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State, is_readable, read_state
from rasa_clarque.host.channels import audience_of, is_external
from rasa_clarque.host.events import ACTION, ELSEWHERE, INTERLUDE, KEY, STATE_SLOT
from rasa_clarque.host.payloads import is_payload
from rasa_clarque.host.shadow import SHADOW_KEY
from rasa_clarque.host.task_forms import lapsed
from rasa_clarque.host.view import Button, Fallback
from rasa_clarque.language.replies.bots_questions import has_question
from rasa_clarque.memory.audiences import is_shared, platform_of

MOST_SEARCHED = 200  # events


@dataclass(frozen=True)
class Lapsed:
    question: Question[Any] | None = None
    asked: str = ""  # its words, where nothing more is known


class History:
    def __init__(self, events: Sequence[Event], audience: str = "", sender: str = "") -> None:
        """It begins where the user last came from another channel, as what was said there must stay there."""
        self._everywhere, self.audience = _typed(_admitted(events)), audience
        self._events, came_from = _since_arrival(self._everywhere, audience, sender)
        self.has_moved = came_from is not None
        # The same sender id on another platform is somebody else.
        another_user = came_from is not None and platform_of(came_from) != platform_of(audience)
        self.is_public = is_shared(audience) or another_user  # so what was said elsewhere may not be said here
        messages = (it for it in reversed(events) if isinstance(it, UserUttered))
        self._interrupted = next((is_external(it.metadata) for it in messages), False)

    @cached_property
    def previous(self) -> UserUttered | None:
        """The last message of this session."""
        return next((event for event in self._backwards() if isinstance(event, UserUttered)), None)

    @cached_property
    def state(self) -> State:
        """A question is open for one message, and not into another session."""
        written = next((event for event in self._backwards() if _sets_state(event)), None)
        state = read_state(written and written.value, self.audience)
        if state.audience != self.audience:
            return State(audience=self.audience)
        if not any(event is written for event in self._last_turn):
            state = replace(state, question=None)
        if state.settled and not self._can_reopen(state.settled.held, written):
            state = replace(state, settled=None)
        since = takewhile(lambda event: event is not written, self._backwards())
        state = lapsed(state, self._form, sum(isinstance(event, UserUttered) for event in since))
        return state if state.question else replace(state, picks=None)

    @property
    def asked_about(self) -> str:
        """The message that an open menu of intents is about."""
        question = self.state.question
        if not (question and question.options and isinstance(question.held, IntentChoice)):
            return ""
        messages = (it for it in self._backwards() if isinstance(it, UserUttered))
        return next((it.text or "" for it in messages if it.message_id == question.held.message), "")

    @cached_property
    def lapsed(self) -> Lapsed | None:
        """A question that the user may think is open: its session has ended since, or its state cannot be read."""
        events = self._everywhere
        written = next((event.value for event in reversed(events) if _sets_state(event)), None)
        if not is_readable(written):
            said = next((event.text for event in reversed(events) if isinstance(event, BotUttered)), None)
            untouched = any(map(_sets_state, self._last_turn))
            return Lapsed(asked=said) if said and untouched and has_question(said) else None
        this_session = list(takewhile(lambda event: not isinstance(event, SessionStarted), reversed(events)))
        if any(isinstance(event, (UserUttered, Restarted)) for event in this_session):
            return None
        if question := read_state(written).question:
            return Lapsed(question)
        ended = History(events[: -len(this_session) - 1])
        return Lapsed(asked=ended.asked) if ended._form and ended.asked else None

    @cached_property
    def buttons(self) -> tuple[Button, ...]:
        """The last that the host offered, unless it has taken a message since: not one that was kept from it."""
        rewound = False
        for event in self._backwards():
            failed = event is self.previous and getattr(event, "intent_name", "") == Fallback.INTENT.value
            if isinstance(event, UserUttered) and not (rewound or failed):
                break
            if isinstance(event, UserUttered):
                rewound = False
            elif isinstance(event, UserUtteranceReverted) or INTERLUDE in event.metadata:
                rewound = True
            elif isinstance(event, BotUttered) and (buttons := _host_buttons(event)):
                return buttons
        return ()

    @property
    def asked_past_buttons(self) -> bool:
        """The host's last words are a question of their own, which offers none."""
        said = self._last_words
        return said is not None and not _host_buttons(said) and (_is_a_forms(said) or _asks(said))

    def saw_start(self, form: str) -> bool:
        return ActiveLoop(form) in self._backwards()

    def saw_set(self, slot: str) -> bool:
        return any(isinstance(event, SlotSet) and event.key == slot for event in self._backwards())

    @property
    def after_memory(self) -> bool:
        outcomes = [event.metadata.get(KEY, {}).get("outcome") for event in self._last_turn]
        return "memory" in outcomes and "fallback" not in outcomes

    @property
    def in_shadow(self) -> bool:
        """Only the policy knows the setting, and it notes the turns that it leaves alone."""
        return any(SHADOW_KEY in event.metadata for event in self._backwards())

    @property
    def host_asked(self) -> bool:
        return self._last_words is not None and _asks(self._last_words)

    @property
    def asked(self) -> str:
        """The host's open question. A form may put it without a question mark."""
        open_ = self._last_words and (self.host_asked or self._form)
        return (self._last_words.text or "?") if self._last_words and open_ else ""

    @property
    def asker(self) -> str:
        """The action that said it, before the plugin put it again."""
        text, said = self._last_words and self._last_words.text, False
        for event in islice(self._backwards(), MOST_SEARCHED):
            said = said or (isinstance(event, BotUttered) and event.text == text)
            if isinstance(event, ActionExecuted):
                if said and event.action_name != ACTION:
                    return event.action_name or ""
                said = False
        return ""

    @cached_property
    def _last_words(self) -> BotUttered | None:
        return next((it for it in self._backwards() if isinstance(it, BotUttered) and KEY not in it.metadata), None)

    @property
    def _form(self) -> str | None:
        return next((event.name for event in self._backwards() if isinstance(event, ActiveLoop)), None)

    @cached_property
    def _last_turn(self) -> list[Event]:
        """The events since the last message, the latest first."""
        return list(takewhile(lambda event: event is not self.previous, self._backwards())) if self.previous else []

    def _can_reopen(self, held: IntentChoice | NameChoice, written: Event | None) -> bool:
        """A pick for a form can be changed while the form runs. Any other, only while its turn can be rewound."""
        since = list(takewhile(lambda event: event is not written, self._backwards()))
        if isinstance(held, NameChoice):
            return self.previous is not None and not any(isinstance(event, ActiveLoop) for event in since)
        undone = any(isinstance(event, UserUtteranceReverted) for event in since)
        return (
            not (undone or held.in_form or self._interrupted)
            and getattr(self.previous, "message_id", "") == held.message
        )

    def _backwards(self) -> Iterator[Event]:
        return takewhile(lambda event: not isinstance(event, (SessionStarted, Restarted)), reversed(self._events))


def _admitted(events: Sequence[Event]) -> list[Event]:
    """Without the messages that were turned away from a form, which waits in its own chat as if they had not come."""
    kept: list[Event] = []
    turn, turned_away = 0, False
    for event in events:
        if isinstance(event, (UserUttered, SessionStarted)):
            turn, turned_away = len(kept), False
        elif isinstance(event, ActionExecuted) and event.metadata.get(KEY, {}).get("outcome") == ELSEWHERE:
            del kept[turn:]
            turned_away = True
        if not turned_away or isinstance(event, ActiveLoop):
            kept.append(event)
    return kept


def _typed(events: Sequence[Event]) -> list[Event]:
    """Without the messages that the user did not type, and what was said to them, unless that asks a new question."""
    kept = list(events)
    for at in reversed(
        [at for at, it in enumerate(events) if isinstance(it, UserUttered) and is_external(it.metadata)]
    ):
        turn = list(takewhile(lambda event: not isinstance(event, UserUttered), kept[at + 1 :]))
        said = [it for it in turn if isinstance(it, BotUttered)]
        earlier = {it.text for it in events[max(at - MOST_SEARCHED, 0) : at] if isinstance(it, BotUttered)}
        if not any(_asks(it) and it.text not in earlier and not _is_a_forms(it) for it in said):
            kept[at : at + 1 + len(turn)] = [it for it in turn if not isinstance(it, BotUttered)]
    return kept


def _is_a_forms(said: BotUttered) -> bool:
    response = str(said.metadata.get("utter_action"))
    return response.startswith("utter_ask_")


def _asks(said: BotUttered) -> bool:
    return has_question(said.text or "") or bool(_host_buttons(said))


def _since_arrival(events: Sequence[Event], audience: str, sender: str) -> tuple[Sequence[Event], str | None]:
    """Those since the user came to this audience, and from which other one, if that was in this session."""
    start = len(events)
    for at in reversed(range(len(events))):
        if isinstance(events[at], SessionStarted):
            break
        if isinstance(message := events[at], UserUttered) and not is_external(message.metadata):
            if (earlier := audience_of(sender, message.input_channel, message.metadata)) != audience:
                return events[start:], earlier
            start = at
    # A session begins with copies of the slots, wherever they were set.
    return events[start:] if is_shared(audience) else events, None


def _sets_state(event: Event) -> bool:
    return isinstance(event, SlotSet) and event.key == STATE_SLOT


def _host_buttons(said: BotUttered) -> tuple[Button, ...]:
    offered = said.data.get("buttons") or said.data.get("quick_replies") or []
    pairs = ((it.get("title"), _payload(it)) for it in offered if isinstance(it, dict))
    return tuple(Button(str(title), sent) for title, sent in pairs if title and sent and not is_payload(sent))


def _payload(button: dict[str, object]) -> str:
    """A host on Teams writes its buttons as card actions."""
    key = {"messageBack": "text", "imBack": "value", "postBack": "value"}.get(str(button.get("type")), "payload")
    return str(button.get(key) or button.get("payload") or "")
