"""What every question of the policy shares: how it is put, and what a reply to it settles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.move import Move, Step, Trace, traced
from rasa_clarque.host.view import Host
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.plain import to_plain

MOST_FAILURES = 2
SETTLED = "settled"  # the note that keeps an answered question, for "no, the other"


@dataclass(frozen=True)
class Scene:
    """One message, as the policy sees it."""

    parse: Parse
    state: State  # holds no question
    host: Host
    wording: Wording

    @property
    def reading(self) -> Reading:
        return self.parse.reading or Reading(ReadingKind.OTHER)

    @property
    def is_question(self) -> bool:
        return self.host.text.endswith("?") or any(frame.mood is Mood.QUESTION for frame in self.parse.frames)

    def ask(self, question: Question) -> Move:
        return Move(Step.SAY, replace(self.state, question=question), traced(question, "asked"))

    def say(self, text: str, trace: Trace) -> Move:
        return Move(Step.SAY, self.state, trace, text, prompt=self.host.in_form)

    def picked(self, question: Question) -> int | None:
        """The one option that the reply settles on."""
        kind, picks = self.reading.kind, self.reading.picks
        if question.verdict.decision is Decision.CONFIRM:
            return 0 if kind is ReadingKind.YES else None
        if kind is ReadingKind.ANY and question.options:
            return 0
        return picks[0] if kind is ReadingKind.PICK and len(picks) == 1 else None

    @property
    def declines(self) -> bool:
        return self.reading.kind in (ReadingKind.NO, ReadingKind.NONE)

    def ask_again(self, question: Question) -> Move | None:
        """After a reply that settled nothing, in other words. `None`: it has failed too often."""
        narrowed = tuple(question.options[index] for index in self.reading.picks)
        options = narrowed or question.options
        failures = question.failures + (len(options) == len(question.options))
        if failures >= MOST_FAILURES:
            return None
        if question.verdict.decision is Decision.CONFIRM:
            text = self.wording.say("choice_yes_or_no", question=question.text)
        elif self.reading.out_of_range:
            text = self.wording.say("choice_out_of_range", count=len(options), question=question.text)
        elif len(options) > MOST_OPTIONS:
            text = self.wording.say("choice_again_listed")
        else:
            labels = [in_sentence(it.label) if in_sentence(it.label) in question.text else it.label for it in options]
            text = self.wording.say("choice_again", options=either(labels, self.wording))
        again = self.ask(replace(question, text=text, options=options, failures=failures, last=None))
        return replace(again, closing=traced(question, "unclear"))

    def settling(self, question: Question, pick: int) -> State:
        if len(question.options) == 1:
            return self.state
        return self.state.noting(SETTLED, to_plain(replace(question, last=pick, failures=0)))


def in_sentence(label: str) -> str:
    """A label loses its capital, unless it has others: then it may be a name, as "ATM limits" is."""
    return label[0].lower() + label[1:] if label[1:].islower() and not label.startswith(("I ", "I'")) else label


def either(labels: Sequence[str], wording: Wording) -> str:
    *first, last = labels
    return wording.say("choice_or", first=", ".join(first), last=last) if first else last
