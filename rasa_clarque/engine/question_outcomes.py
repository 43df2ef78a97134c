"""What became of a responder's question. The policy records it, since it alone sees every message."""

from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.held import ENTITIES, TASKS
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.settler import Declined, Dropped, NewSubject, Picked, settle
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.message import Act


def after_reply(question: Question[Any], parse: Parse, wording: Wording) -> tuple[str, str]:
    """The outcome and the choice, where the message goes to whoever asked."""
    is_untaken = question.asker in (TASKS, ENTITIES) and not (parse.forecast and parse.forecast.sure)
    if parse.problem or is_untaken:
        return "unclear" if parse.problem or all(it.act is Act.REPLY for it in parse.clauses) else "ignored", ""
    settled = settle(
        question, parse.reply, wording, several=True, lenient=question.verdict.decision is not Decision.CONFIRM
    )
    if question.gap == "boolean" and isinstance(settled, (Picked, Declined)):
        return "answered", parse.reply.kind.value  # "Was anybody hurt?" offers nothing to refuse.
    if isinstance(settled, Picked):
        return "picked", ", ".join(it.value for at, it in enumerate(question.options) if at in settled.picks)
    return "answered" if settled == NewSubject() else "refused" if settled in (Declined(), Dropped()) else "unclear", ""


def is_restated(question: Question[Any], parse: Parse) -> bool:
    """A whole sentence can answer too: "Where will you go?" "I will go to Rome"."""
    told = (frame for frame in parse.frames if frame.mood is Mood.STATEMENT and frame.verb in question.text.lower())
    return any(
        value.edge.value == question.gap or (question.gap == "which" and value.which)
        for frame in told
        for value in frame.values
    )
