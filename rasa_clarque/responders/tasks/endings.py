"""How a task that builds ends: it is committed, handed to the host, refused or left."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rasa_clarque.dialogue.agenda import Work
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.errors import Refused
from rasa_clarque.language.generation.label_forms import capitalised, without_article
from rasa_clarque.ontology.episode import ROOT, Episode, Tree
from rasa_clarque.ontology.lines import own_shape
from rasa_clarque.ontology.model import AMEND, CANCEL, CREATE
from rasa_clarque.responders.base import Outcome
from rasa_clarque.responders.node_names import having
from rasa_clarque.responders.tasks import records
from rasa_clarque.responders.tasks.live import LiveError, functions
from rasa_clarque.responders.tasks.prompts import CONFIRMATION, Prompts, question

if TYPE_CHECKING:
    from rasa_clarque.responders.tasks.progress import Progress

MOST_STANDING = 3


class Ending:
    def __init__(self, progress: Progress) -> None:
        self.progress, self.turn, self.tree, self.work = progress, progress.turn, progress.tree, progress.work

    def finish(self) -> Outcome:
        """Nothing is said to be done, and nothing is recorded, until the owner's code has had the result."""
        if self.tree.task.commit:
            return self._commit()
        return self._hand_over() if self.turn.hands_over else self.close()

    def _commit(self) -> Outcome:
        try:
            answer = functions(self.tree.ontology)[self.tree.task.commit].commit(self._result(), self.turn.user)
        except LiveError:
            return self._ask_to_retry()
        if isinstance(answer, Refused):
            return self._refused(answer)
        return self.close(answer)

    def _hand_over(self) -> Outcome:
        """The host's actions run next. The state is already the one in which a second yes will try again."""
        remarks = self.progress.remarking(Reply("", Kind.ACKNOWLEDGE, result=self._result()))
        return replace(self._ask_to_retry(), reply=remarks)

    def _ask_to_retry(self) -> Outcome:
        tried = replace(self.progress, work=replace(self.work, tried=True))
        return tried.ask(question(CONFIRMATION, self.turn.say("task_uncommitted")))

    def _refused(self, refusal: Refused) -> Outcome:
        reason = refusal.reason.strip() or self.turn.say("task_refused")
        refused = replace(self.progress, remarks=(reason if reason[-1] in ".!?" else f"{reason}.",))
        slot = next((it for it in self.tree.slots[1:] if it.property.name == refusal.ask), None)
        if slot and self.work.operation != CANCEL:
            again = replace(refused, tree=self.tree.cleared(slot.path), work=replace(self.work, careful=True))
            return again.ask_for(slot, refused=True)
        key = "task_unchanged" if self.work.operation else "task_not_made"
        text = self._unknown_fate() if self.work.tried else self.turn.say(key, type=self.progress.label)
        return self._next_thing(refused.end(Reply(text, Kind.UNKNOWN)))

    def _result(self) -> dict[str, Any]:
        tree, work, result = self.tree, self.work, self.tree.result()
        if tree.task.has_operations:
            result |= {"operation": work.operation or CREATE, "reference": work.reference}
        if work.operation == AMEND and work.previous:
            result["previous"] = Tree(tree.ontology, work.previous).result()
        return result

    def close(self, owners_reference: str = "") -> Outcome:
        """It is done: the record, the closing words, and then the next thing that was asked for."""
        tree, work, memory, task = self.tree, self.work, self.turn.memory, self.tree.task
        reference = owners_reference or work.reference
        if task.remember and not task.lookup:
            # What is amended or cancelled, or what an earlier attempt kept before Rasa died.
            records.drop(memory, tree.ontology, {work.reference, reference})
            if work.operation != CANCEL:
                records.keep(memory, self.progress.prompts, reference)
        own = "" if work.operation else self.progress.prompts.templated([task.done], reference=reference)
        text = own or self.turn.say(f"task_done_{work.operation}".rstrip("_"), summary=self.progress.prompts.summary())
        if owners_reference and not (own or work.operation):
            text = f"{text} {self.turn.say('task_reference', reference=reference)}"
        done = replace(self.progress, work=replace(work, reference=reference))
        outcome = done.end(Reply(text, Kind.ACKNOWLEDGE, result=Ending(done)._result()), finished=True)
        return self._next_thing(outcome)

    def _next_thing(self, closed: Outcome) -> Outcome:
        """It shares the address, the day and the like with the one before."""
        if not self.work.later:
            return closed
        episode, *rest = self.work.later
        shape, tree = own_shape(self.tree), self.tree
        count = f"{ROOT}/0/{shape.count.name}" if shape else ""
        plain = (slot for slot in tree.slots if tree.plain_type(slot) and tree.held(slot) and slot.path != count)
        episode = replace(episode, values={slot.path: tree.held(slot) for slot in plain} | episode.values)
        work = Work(Episode(episode.task), careful=True, later=tuple(rest))
        turn, following = having(self.turn, closed.state), Tree(tree.ontology, episode).settled()
        asked = replace(self.progress, turn=turn, tree=following, work=work, remarks=(), mentions=()).advance()
        reply = replace(closed.reply, text=f"{closed.reply.text} {asked.reply.text}", options=asked.reply.options)
        return Outcome(reply, asked.state)

    def leave(self) -> Outcome:
        """The user has called it off. They are told what that means, as they may have meant a booking that stands."""
        say, work = self.turn.say, self.work
        if self.tree.task.finds:
            text = say("entity_dropped")
        elif work.tried:
            text = self._unknown_fate()
        elif work.operation:
            text = say("task_left", type=self.progress.label)
        else:
            text = " ".join((say("task_cancelled", type=self.progress.label), *self._standing()))
        return self._next_thing(self.progress.end(Reply(text, Kind.ACKNOWLEDGE)))

    def _unknown_fate(self) -> str:
        return self.turn.say("task_unknown_fate", type=self.progress.label, reference=self.work.reference)

    def _standing(self) -> list[str]:
        memory, task, found = self.turn.memory, self.tree.task, []
        with suppress(LiveError):
            found = records.records(self.turn, self.tree.ontology, [task])
        current = [it for it in found if (it.due or CANCEL in task.allow) and not it.is_over(memory.today)]
        headlines = (Prompts(it.tree, self.progress.naming).summing.headline() for it in current[:MOST_STANDING])
        said = [capitalised(self.turn.say("task_stands", summary=headline)) for headline in headlines]
        label = without_article(self.tree.ontology[task.type].label)
        return [*said, self.turn.say("task_how_to_cancel", type=label)] if said and CANCEL in task.allow else said
