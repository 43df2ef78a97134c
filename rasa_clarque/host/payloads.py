"""The payloads of the plugin's buttons. One names its question and a reply, and carries nothing that could be run."""

import json
import re
from hashlib import sha256
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.question import Question
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.plain import to_plain

YES, NO, NONE = "yes", "no", "none"

_PAYLOAD = re.compile(r"clarque:(\w+):(\w{1,4})", re.ASCII)


def payload(question: Question[Any], reply: int | str) -> str:
    return f"clarque:{_mark(question)}:{reply}"


def is_payload(text: str) -> bool:
    return _PAYLOAD.fullmatch(text) is not None


def read_payload(text: str, question: Question[Any] | None) -> tuple[str, Reading] | None:
    """The words and the reading that a press stands for. `None`: it is not a button of this question."""
    found = _PAYLOAD.fullmatch(text)
    if not found or not question or found[1] != _mark(question):
        return None
    reply = found[2]
    if question.verdict.decision is Decision.CONFIRM:
        return (reply, Reading(ReadingKind(reply))) if reply in (YES, NO) else None
    if reply.isdigit() and int(reply) < len(question.options):
        return question.options[int(reply)].label, Reading(ReadingKind.PICK, (int(reply),))
    return (reply, Reading(ReadingKind.NONE)) if reply == NONE else None


def _mark(question: Question[Any]) -> str:
    """The same when a question is asked again in other words, so its first buttons still work."""
    held = to_plain(getattr(question.held, "message", None) or question.held)
    essence = [question.gap, [option.value for option in question.options], held]
    return sha256(json.dumps(essence, sort_keys=True).encode()).hexdigest()[:8]
