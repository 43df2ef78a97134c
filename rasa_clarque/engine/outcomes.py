"""What became of a responder's question. The policy records it, since it alone sees every message."""

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.findings import TASKS, Uptake
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.responders.entities.attempt import ENTITIES


def after_reply(question: Question, parse: Parse) -> tuple[str, str]:
    """The outcome and the choice, where the message goes to whoever asked."""
    kind, picks = (parse.reading.kind, parse.reading.picks) if parse.reading else (ReadingKind.OTHER, ())
    forecast = parse.found.forecast if parse.found else None
    uptake = (forecast.uptake if forecast else Uptake.NONE) if question.asker in (TASKS, ENTITIES) else Uptake.TAKEN
    if parse.problem or uptake is Uptake.FAILED:
        return "unclear", ""
    if uptake is Uptake.NONE:
        return "ignored", ""
    if question.gap == "boolean" and kind in (ReadingKind.YES, ReadingKind.NO):
        return "answered", kind.value  # "Was anybody hurt?" offers nothing to refuse.
    if kind in (ReadingKind.NO, ReadingKind.NONE, ReadingKind.CANCEL):
        return "refused", ""
    if kind in (ReadingKind.OTHER, ReadingKind.UNSURE):
        return "answered" if kind is ReadingKind.OTHER else "unclear", ""
    confirming = question.verdict.decision is Decision.CONFIRM
    chosen = (option for at, option in enumerate(question.options) if confirming or at in picks)
    return "picked", ", ".join(option.value for option in chosen)


def is_restated(question: Question, parse: Parse) -> bool:
    """A whole sentence can answer too: "Where will you go?" "I will go to Rome"."""
    told = (frame for frame in parse.frames if frame.mood is Mood.STATEMENT and frame.verb in question.text.lower())
    return any(
        value.edge.value == question.gap or (question.gap == "which" and value.which)
        for frame in told
        for value in frame.values
    )
