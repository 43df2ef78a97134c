"""One message as the policy sees it, and the moves that every question of the policy shares."""

from dataclasses import dataclass, replace
from typing import Any

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.settler import NewSubject, Retry, Settlement
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.move import Move, Step, Trace, traced
from rasa_clarque.host.view import Host
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.message import Repair
from rasa_clarque.language.replies import Hitch, Reading, ReadingKind
from rasa_clarque.language.replies.bots_questions import invites_prose


@dataclass(frozen=True)
class Scene:
    parse: Parse
    state: State  # holds no question
    host: Host
    wording: Wording

    @property
    def reading(self) -> Reading:
        return self.parse.reply

    def ask(self, question: Question[Any]) -> Move:
        return Move(Step.SAY, replace(self.state, question=question), traced(question, "asked"))

    def say(self, text: str, trace: Trace) -> Move:
        return Move(Step.SAY, self.state, trace, text, prompt=self.host.in_form)

    def aside(self, trace: Trace) -> Move:
        """The active form does not get the message, so the host's rule or story answers it."""
        form = self.host.form
        return Move(Step.ASIDE, self.state, trace, values=self.host.overwritten, action=form.name if form else "")

    def answer_first(self, trace: Trace) -> Move | None:
        """Memory answers a question that came in place of consent, and the bot's own is put again."""
        can = self.host.memory and self.parse.framed(Mood.QUESTION)
        return Move(Step.RESPOND, self.state, trace, prompt=True) if can else None

    def unsettled(self, question: Question[Any], outcome: Settlement) -> Move | None:
        """What follows a reply that picked nothing, unless the asker knows better."""
        if isinstance(outcome, Retry) and outcome.hitch:
            held = replace(traced(question, "held"), test=outcome.hitch.value)
            answered = self.answer_first(traced(question, "asked")) if outcome.hitch is Hitch.QUESTION else None
            return replace(replace(answered, again=question) if answered else self.ask(outcome.question), closing=held)
        if isinstance(outcome, Retry):
            return replace(self.ask(outcome.question), closing=traced(question, "unclear"))
        if isinstance(outcome, NewSubject) and self.parse.repair is Repair.REPEAT:
            return replace(self.ask(question), closing=traced(question, "repeated"))
        if isinstance(outcome, NewSubject):
            return None
        return self.say(self.wording.say("choice_dropped"), traced(question, "refused"))

    @property
    def insists(self) -> bool:
        """The user has sent the same words twice running."""
        return self.host.repeated and not self.host.resumed

    @property
    def wants_prose(self) -> bool:
        """Whether the form's open slot wants a description, and not a name or an address."""
        form = self.host.form
        slot = form.slots.get(form.requested) if form else None
        return slot is not None and slot.typed and not slot.entities and invites_prose(f"{slot.name} {self.host.asked}")

    @property
    def stops_the_form(self) -> bool:
        """A "stop" is meant for the host's form, and not for a question that was put inside it."""
        return self.reading.kind is ReadingKind.CANCEL and self.host.in_form and self.parse.repair is Repair.CANCEL

    def settling(self, question: Question[Any], pick: int) -> State:
        kept = replace(question, last=pick, failures=0)
        return replace(self.state, settled=kept) if len(question.options) > 1 else self.state
