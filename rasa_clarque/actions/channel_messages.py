"""A question as a message: buttons where the channel shows them all, and a numbered list where it does not."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.held import INTENT
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host import payloads
from rasa_clarque.host.choices import MOST_LISTED
from rasa_clarque.host.markup import inert
from rasa_clarque.metrics import QUESTIONS

ANY = 10**6


@dataclass(frozen=True)
class Limits:
    """A platform refuses the whole message that breaks one, and the bot would go silent."""

    buttons: int = 0
    title: int = ANY
    text: int = ANY
    with_buttons: int = ANY  # the text above them


# Any other channel may print raw payloads, or as `rasa shell` does, replace the prompt with a menu.
LIMITS = {
    "rest": Limits(11),
    "callback": Limits(11),
    "socketio": Limits(11),
    "hangouts": Limits(11),
    "telegram": Limits(11, text=4096, with_buttons=4096),
    "mattermost": Limits(11, text=4000, with_buttons=4000),
    "rocketchat": Limits(11, text=5000, with_buttons=5000),
    "botframework": Limits(6, text=10_000),
    "slack": Limits(5, title=75, text=40_000, with_buttons=3000),
    "facebook": Limits(3, title=20, text=2000, with_buttons=640),
    "webexteams": Limits(text=2400),  # 7,439 bytes
    "twilio": Limits(text=1600),
}


def text_message(text: str, channel: str | None) -> dict[str, Any]:
    """Rasa's connectors send each paragraph as a message of its own."""
    longest, parts = LIMITS.get(channel or "", Limits()).text, inert(text, channel).split("\n\n")
    return {"text": "\n\n".join(piece for part in parts for piece in _pieces(part, longest))}


def question_message(text: str, question: Question[Any], wording: Wording, channel: str | None) -> dict[str, Any]:
    QUESTIONS.labels(question.asker).inc()
    labels = question.labels if len(question.labels) <= MOST_LISTED else ()
    buttons, limits = _buttons(question, labels, wording), LIMITS.get(channel or "", Limits())
    if len(buttons) > limits.buttons or any(_size(title) > limits.title for title, _ in buttons):
        buttons = []
    # A client may show the text alone, so the text always names the options.
    if labels and not (buttons and all(label.casefold() in text.casefold() for label in labels)):
        text += "".join(f"\n{number}. {label}" for number, label in enumerate(labels, 1))
    message = text_message(text, channel)
    if not buttons or _size(message["text"]) > limits.with_buttons:
        return message
    pressable = [{"title": title, "payload": payloads.payload(question, it)} for title, it in buttons]
    if channel == "botframework":
        return message | {"custom": _card(pressable)}
    # In Telegram's one row, only a yes and a no can be read.
    stacked = channel == "telegram" and question.verdict.decision is not Decision.CONFIRM
    return message | {"buttons": pressable} | ({"button_type": "vertical"} if stacked else {})


def _card(buttons: list[dict[str, str]]) -> dict[str, Any]:
    """Rasa would hand Teams buttons that do nothing, under the question as a subtitle, which is cut at two lines."""
    actions = [
        {"type": "messageBack", "title": it["title"], "displayText": it["title"], "text": it["payload"]}
        for it in buttons
    ]
    return {"attachments": [{"contentType": "application/vnd.microsoft.card.hero", "content": {"buttons": actions}}]}


def _pieces(text: str, longest: int) -> Iterator[str]:
    while _size(text) > longest:
        head = text[: longest // 2]  # It fits even if it is all emoji.
        cut = next((at + len(mark) for mark in ("\n", ". ", " ") if (at := head.rfind(mark)) > longest // 4), len(head))
        yield from filter(None, [text[:cut].rstrip()])
        text = text[cut:]
    yield text


def _size(text: str) -> int:
    """Platforms count an emoji as two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _buttons(question: Question[Any], labels: tuple[str, ...], wording: Wording) -> list[tuple[str, int | str]]:
    if question.verdict.decision is Decision.CONFIRM:
        return [(wording.say("button_yes"), payloads.YES), (wording.say("button_no"), payloads.NO)]
    buttons: list[tuple[str, int | str]] = [(label, index) for index, label in enumerate(labels)]
    if buttons and question.asker == INTENT:
        buttons.append((wording.say("button_none"), payloads.NONE))
    return buttons
