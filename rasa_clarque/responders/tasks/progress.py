"""The next step of a task: one question, or its result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rasa_clarque.dialogue.agenda import MOST_ASIDES, MOST_ASIDES_IN_A_SEARCH, Work
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.language.frames import Role
from rasa_clarque.ontology import retrieval
from rasa_clarque.ontology.episode import Slot, Tree
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.entities.answers import Answers
from rasa_clarque.responders.node_names import Naming, having
from rasa_clarque.responders.tasks.prompts import CONFIRMATION, OPENING, Prompts, question


@dataclass(frozen=True)
class Progress:
    turn: Turn
    tree: Tree
    work: Work
    remarks: tuple[str, ...] = ()  # said first
    mentions: tuple[Mention, ...] = ()

    @property
    def naming(self) -> Naming:
        return Naming(self.tree.ontology, self.turn)

    @property
    def prompts(self) -> Prompts:
        return Prompts(self.tree, self.naming)

    def open(self) -> Outcome:
        """The owner's open prompt, where there is one: the variable increment."""
        prompt = self.tree.task.ask
        return self.ask(question(OPENING, prompt)) if prompt else self.advance()

    def advance(self, refused: Sequence[Slot] = ()) -> Outcome:
        """The fixed increment. A value that was just refused is asked for before the task can end."""
        tree = self.tree
        if tree.task.finds:
            return self._search()
        if tree.episode.doubts:
            return self.ask(self.prompts.for_doubt(tree.episode.doubts[0]))
        if gaps := [*(slot for slot in refused if not tree.held(slot)), *tree.gaps(), *refused]:
            return self.ask(self.prompts.for_slot(gaps[0]))
        if tree.task.confirm or self.work.repeat:
            key = "task_confirm_again" if self.work.repeat else "task_confirm"
            return self.ask(question(CONFIRMATION, self.turn.say(key, summary=self.prompts.summary())))
        return self.finish()

    def _search(self) -> Outcome:
        left = retrieval.candidates(self.tree)
        if not left:
            return self.end(Reply(self.turn.say("search_nothing"), Kind.UNKNOWN), finished=True)
        if len(left) > 1:
            return self.ask(self.prompts.for_search(*retrieval.next_question(self.tree, left)))
        node = self.tree.ontology[left[0]]
        text = Answers(self.naming).description(node.id)
        reply = Reply(text, Kind.ANSWER, (node.label,), result=retrieval.found(node.id, self.tree.ontology))
        return replace(self, mentions=tuple(self.naming.mentions(left, Role.OBJECT))).end(reply, finished=True)

    def ask(self, asked: Question[Any]) -> Outcome:
        tree = self.tree
        label = tree.ontology[str((tree.held(tree.slots[0]) or (tree.task.type,))[0])].label
        patience = MOST_ASIDES_IN_A_SEARCH if tree.task.finds else MOST_ASIDES
        work = replace(self.work, episode=tree.episode, question=asked, label=label, patience=patience)
        offered = self.naming.mentions([option.value for option in asked.options], Role.COMPLEMENT)
        state = replace(self.turn.state, agenda=self.turn.state.agenda.working(work))
        outcome = having(self.turn, state.mentioning([*offered, *self.mentions])).ask(asked)
        return replace(outcome, reply=self._remarking(outcome.reply))

    def finish(self) -> Outcome:
        text = self.prompts.templated([self.tree.task.done]) or self.turn.say(
            "task_done", summary=self.prompts.summary()
        )
        return self.end(Reply(text, Kind.ACKNOWLEDGE, result=self.tree.result()), finished=True)

    def end(self, reply: Reply, *, finished: bool = False) -> Outcome:
        state = self.turn.state
        agenda = state.agenda.without(self.tree.task.id)
        if finished:
            agenda = replace(agenda, finished=self.tree.episode, finished_turn=state.turn)
        return Outcome(self._remarking(reply), replace(state, agenda=agenda).mentioning(self.mentions))

    def _remarking(self, reply: Reply) -> Reply:
        return replace(reply, text=" ".join(filter(None, (*self.remarks, reply.text))))
