"""What a task does with the reply to its question: it goes on, is repaired, asks again or ends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.settler import Dropped, NewSubject, Picked, Retry, retry, settle
from rasa_clarque.language.message import Clause, Gist, Repair, Stance
from rasa_clarque.language.question_forms import Sought
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Hitch, ReadingKind
from rasa_clarque.language.values.open_answers import OPEN
from rasa_clarque.language.values.slot_types import slot_type
from rasa_clarque.ontology.episode import Episode, Slot, Tree
from rasa_clarque.ontology.lines import has_several_lines, without_line
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.node_names import having, with_bearer
from rasa_clarque.responders.tasks import prompts
from rasa_clarque.responders.tasks.bearing import calls_off, cancellings, is_new_subject, side_questions
from rasa_clarque.responders.tasks.progress import Progress
from rasa_clarque.responders.tasks.prompts import CHANGE, CONFIRMATION, DOUBT, OPENING, TRY_AGAIN
from rasa_clarque.responders.tasks.updates import Heard, is_offer

PATIENCE = 3

_HOLDING = (Hitch.WAIT, Hitch.CONDITION)


@dataclass(frozen=True)
class TaskReply:
    progress: Progress
    question: Question[Any]

    @property
    def _turn(self) -> Turn:
        return self.progress.turn

    @property
    def _slot(self) -> Slot | None:
        return self.progress.tree.slot(str(self.question.held))

    @cached_property
    def asking(self) -> Sequence[Clause]:
        message = self._turn.parse
        return message.questions if self.progress.tree.task.finds else side_questions(message, self.question)

    @property
    def is_aside(self) -> bool:
        """After "what is this one?", "what about that one?" asks and does not choose."""
        message, state = self._turn.parse, self._turn.state
        follows_an_answer = state.entities is not None and state.entities.turn == state.turn - 1
        asks_again = follows_an_answer and message.form.is_interrogative and message.form.is_elliptic
        is_a_thumb = not message.clauses and message.reply.kind is not ReadingKind.OTHER
        return asks_again or (len(self.asking) == len(message.clauses) and not is_a_thumb)

    @property
    def _inquires(self) -> bool:
        """In "sure, is there parking?" the yes may hang on the answer, and in "yes, what's the address?" not."""
        asking = self._turn.parse.within(self.asking)
        return asking.inquires and (asking.form.is_polar or Sought.PRICE in asking.form.seeks)

    def outcome(self, heard: Heard) -> Outcome | None:
        progress, question, parse = self.progress, self.question, self._turn.parse
        has_news = heard.tree.episode != progress.work.episode or heard.filled.refused or heard.later
        seeks_consent = question.gap in (CONFIRMATION, TRY_AGAIN) and not (has_news or heard.unused or self._inquires)
        if seeks_consent and isinstance(settle(question, parse.reply, self._turn.wording), Picked):
            unserved = () if self._turn.state.waiting else self.asking
            return progress.answering(parse, unserved).advance(agreed=question.gap == CONFIRMATION)
        is_off = calls_off(parse, progress.tree, question, heard.filled.matches)
        if (is_off or parse.repair is Repair.SKIP) and self._singles_out_a_line:
            return self._without_that_line()
        if is_off and not self._may_only_skip:
            return progress.leave()
        if not has_news:
            return None if self.asking else self._without_news(heard)
        work = replace(progress.work, careful=progress.work.careful or parse.reply.hitch in _HOLDING)
        going_on = replace(progress, turn=self._with_the_bearer(heard), work=work).having_heard(heard)
        return going_on.answering(parse, self.asking).advance(heard.filled.refused)

    def on_cancelling(self) -> Outcome | None:
        """ "Cancel it" may agree, or may call the cancelling off, so it is asked about."""
        outcome = settle(self.question, self._turn.parse.reply, self._turn.wording, patience=PATIENCE)
        if isinstance(outcome, Picked):
            return self.progress.advance(agreed=True)
        if isinstance(outcome, Retry) or cancellings(self._turn.parse):
            return self.progress.ask(outcome.question if isinstance(outcome, Retry) else self.question)
        return None if isinstance(outcome, NewSubject) else self.progress.leave()

    @property
    def is_outdated(self) -> bool:
        """An edit of the ontology has taken away a property that the work has, or is asking for."""
        episode, held = self.progress.work.episode, self.question.held
        doubted = (choice.path for doubt in episode.doubts for choice in doubt)
        return not all(map(self.progress.tree.slot, [*[held] * isinstance(held, str), *episode.values, *doubted]))

    def afresh(self) -> Outcome | None:
        """The reply was to a question that no longer stands, so it agrees to nothing."""
        if self._turn.parse.question:
            return None
        tree, work = self.progress.tree.changed(doubts=()).settled(), self.progress.work
        previous = work.previous and Tree(tree.ontology, work.previous).settled().episode
        progress = Progress(self._turn, tree, replace(work, episode=tree.episode, previous=previous, careful=True))
        return progress.leave() if self._turn.parse.repair is Repair.CANCEL else progress.advance()

    def restart(self) -> Outcome:
        work = self.progress.work
        work = replace(work, episode=work.previous or Episode(work.episode.task), declined=(), later=())
        tree = Tree(self.progress.tree.ontology, work.episode).settled()
        progress = Progress(self._turn, tree, work, (self._turn.say("task_restarted"),))
        return progress.ask_what_to_change() if work.previous else progress.open()

    @property
    def _singles_out_a_line(self) -> bool:
        """ "Leave that one" drops a line, and never the order."""
        points = any(it.pointer is Pointer.ONE and it.end - it.start > 1 for it in self._turn.parse.references)
        return points and has_several_lines(self.progress.tree)

    def _without_that_line(self) -> Outcome:
        if rest := without_line(self.progress.tree, str(self.question.held)):
            return replace(self.progress, tree=rest, remarks=(self._turn.say("task_line_dropped"),)).advance()
        return self.progress.ask(prompts.question(CHANGE, self._turn.say("task_ask_what_to_drop")))

    @property
    def _may_only_skip(self) -> bool:
        """ "Leave it" may mean only the value that is not needed, and a summary is still to come."""
        is_optional = self._slot is not None and self._slot.property.optional
        return is_optional and self.progress.tree.task.confirms and not cancellings(self._turn.parse)

    def _with_the_bearer(self, heard: Heard) -> Turn:
        """The choice between two bearers of a name holds for the rest of the conversation."""
        turn, offered = self._turn, [option.value for option in self.question.options]
        chosen = [name for name in offered if name in heard.tree.episode.values.get(str(self.question.held), ())]
        named = self.question.gap == DOUBT and chosen and chosen[0] in heard.tree.ontology
        return having(turn, with_bearer(turn.state, offered, chosen[0])) if named else turn

    def _without_news(self, heard: Heard) -> Outcome | None:
        progress, question, parse = self.progress, self.question, self._turn.parse
        reading = parse.reply
        if reading.hitch in _HOLDING or heard.unused:
            lead = self._turn.say(f"hitch_{reading.hitch}") if reading.hitch in _HOLDING else heard.unused
            return replace(progress, work=replace(progress.work, careful=True), remarks=(lead,)).ask(question)
        if parse.repair in (Repair.BACK, Repair.REPEAT):
            return progress.back() if parse.repair is Repair.BACK else progress.ask(question)
        if outcome := self._on_what_is_known(heard) or self._on_a_no():
            return outcome
        if parse.repair is Repair.CHANGE and question.gap not in (CHANGE, *OPEN):
            return progress.ask_what_to_change()
        is_no_reply = reading.kind is ReadingKind.OTHER and not (heard.remark or heard.filled.matches)
        if question.gap in (OPENING, CHANGE) and not (is_no_reply and parse.request):
            return progress.advance()
        is_for_others = (parse.act and parse.act is not Gist.BACKCHANNEL) or is_new_subject(parse, question)
        return None if is_no_reply and is_for_others else self._again(heard.remark)

    def _on_what_is_known(self, heard: Heard) -> Outcome | None:
        """To say a value again, or to rule out one that was never given, is no failure the first time."""
        parse, matches = self._turn.parse, heard.filled.matches
        refused = [match.span.text for match in matches if match.span.negated]
        disputes = parse.stance is Stance.NO and not (parse.reply.implied or refused)
        if not matches or disputes or heard.remark or self.question.failures or self.question.gap == CHANGE:
            return None
        remark = self._turn.say("task_ruled_out", value=self._turn.wording.joined(refused, "or")) if refused else ""
        return replace(self.progress, remarks=(remark,)).ask(replace(self.question, failures=1))

    def _on_a_no(self) -> Outcome | None:
        progress, question, work = self.progress, self.question, self.progress.work
        if self._turn.parse.reply.kind not in (ReadingKind.NO, ReadingKind.NONE):
            return None
        once_more = question.gap == TRY_AGAIN or (question.gap == CONFIRMATION and (work.repeat or work.tried))
        if once_more or (question.gap == CHANGE and len(self._turn.parse.words) == 1):
            return progress.leave()
        if question.gap == CONFIRMATION:
            return progress.ask_what_to_change()
        if is_offer(question) and question.held not in work.declined:
            return replace(progress, work=replace(work, declined=(*work.declined, question.held))).advance()
        return None

    def _again(self, remark: str) -> Outcome:
        turn, question = self._turn, self.question
        if isinstance(again := retry(question, question.text, PATIENCE), Dropped):
            return self.progress.end(Reply(turn.say("task_abandoned", type=self.progress.work.label), Kind.UNKNOWN))
        withholds = turn.parse.repair is Repair.SKIP or turn.parse.stance is Stance.UNSURE
        needed = turn.say("task_needed", property=self._slot.property.label) if self._slot and withholds else ""
        return replace(self.progress, remarks=(remark or needed or turn.say(_need(question)),)).ask(again.question)


def _need(question: Question[Any]) -> str:
    """The key of the phrase that says what kind of reply is needed."""
    if own := slot_type(question.gap).need:
        return own
    if question.labels:
        return "task_need_choice"
    return "task_need_truth" if question.options or question.gap in (CONFIRMATION, TRY_AGAIN) else "task_need_other"
