"""A question as a message: buttons where the channel shows them all, and a numbered list where it does not."""

from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.held import INTENT
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host import payloads, slack
from rasa_clarque.host.choices import MOST_LISTED
from rasa_clarque.metrics import QUESTIONS

# Any other channel may print raw payloads, or as `rasa shell` does, replace the prompt with a menu.
MOST_BUTTONS = {
    "rest": 11,
    "callback": 11,
    "socketio": 11,
    "telegram": 11,
    "mattermost": 11,
    "rocketchat": 11,
    "hangouts": 11,
    "botframework": 6,
    "slack": 5,
    "facebook": 3,
}
LONGEST_TITLE = {"slack": 75, "facebook": 20}
LONGEST_WITH_BUTTONS = {"slack": 3000, "facebook": 640}


def text_message(text: str, channel: str | None) -> dict[str, Any]:
    return {"text": slack.escaped(text) if channel == slack.CHANNEL else text}


def question_message(text: str, question: Question[Any], wording: Wording, channel: str | None) -> dict[str, Any]:
    QUESTIONS.labels(question.asker).inc()
    labels = question.labels if len(question.labels) <= MOST_LISTED else ()
    buttons = _buttons(question, labels, wording)
    longest = LONGEST_TITLE.get(channel or "")
    if len(buttons) > MOST_BUTTONS.get(channel or "", 0) or (longest and any(len(it) > longest for it, _ in buttons)):
        buttons = []
    # A client may show the text alone, so the text always names the options.
    if labels and not (buttons and all(label.casefold() in text.casefold() for label in labels)):
        text += "".join(f"\n{number}. {label}" for number, label in enumerate(labels, 1))
    message = text_message(text, channel)
    if buttons and len(message["text"]) <= LONGEST_WITH_BUTTONS.get(channel or "", len(message["text"])):
        message["buttons"] = [{"title": title, "payload": payloads.payload(question, it)} for title, it in buttons]
    return message


def _buttons(question: Question[Any], labels: tuple[str, ...], wording: Wording) -> list[tuple[str, int | str]]:
    if question.verdict.decision is Decision.CONFIRM:
        return [(wording.say("button_yes"), payloads.YES), (wording.say("button_no"), payloads.NO)]
    buttons: list[tuple[str, int | str]] = [(label, index) for index, label in enumerate(labels)]
    if buttons and question.asker == INTENT:
        buttons.append((wording.say("button_none"), payloads.NONE))
    return buttons
