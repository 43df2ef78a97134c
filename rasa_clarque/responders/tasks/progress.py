"""The next step of a task: one question, or its result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from rasa_clarque.dialogue.agenda import MOST_ASIDES, MOST_ASIDES_IN_A_SEARCH, Work
from rasa_clarque.dialogue.held import EntityTurn
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.language.frames import Role
from rasa_clarque.language.generation.label_forms import without_article
from rasa_clarque.language.message import Clause, Message, Use
from rasa_clarque.language.values.spans import Scalar, Sense
from rasa_clarque.ontology import retrieval
from rasa_clarque.ontology.episode import Slot, Tree
from rasa_clarque.ontology.limits import Breach, breach
from rasa_clarque.ontology.lines import line_shape, own_shape
from rasa_clarque.ontology.model import CANCEL
from rasa_clarque.ontology.slot_matches import Match
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.entities.answers import Answers
from rasa_clarque.responders.entities.attempt import Attempt
from rasa_clarque.responders.node_names import Naming, having
from rasa_clarque.responders.tasks.context_values import mentions_of
from rasa_clarque.responders.tasks.endings import Ending
from rasa_clarque.responders.tasks.live import LiveError
from rasa_clarque.responders.tasks.prompts import CHANGE, CONFIRMATION, OPENING, TRY_AGAIN, Prompts, question
from rasa_clarque.responders.tasks.recalled import recalled
from rasa_clarque.responders.tasks.summaries import Summary
from rasa_clarque.responders.tasks.updates import Heard
from rasa_clarque.responders.tasks.vetting import Checks, Refusal

MOST_REFUSALS = 2
SHORT_REFERENCE, LONG_REFERENCE = 8, 12  # A `commit` may key all its users' results by the long one.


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

    @property
    def _checks(self) -> Checks:
        return Checks(self.turn.memory.now, booked=self.work.previous, user=self.turn.user, reference=self._reference)

    @property
    def _reference(self) -> str:
        """It comes from the message that began the work, so a message that is delivered twice makes the same one."""
        turn, task, work = self.turn, self.tree.task, self.work
        if work.reference or work.operation or task.finds:
            return work.reference
        seed = repr((turn.user, turn.message_id, task.id, len(work.later)))
        return sha256(seed.encode()).hexdigest()[: LONG_REFERENCE if task.commit else SHORT_REFERENCE].upper()

    @property
    def label(self) -> str:
        tree = self.tree
        return without_article(tree.ontology[str((tree.held(tree.slots[0]) or (tree.task.type,))[0])].label)

    def having_heard(self, heard: Heard) -> Progress:
        tree, naming, work = heard.tree, self.naming, self.work
        mentions = () if tree.task.finds else tuple(mentions_of(tree, work.episode, heard.filled, naming))
        later = [Tree(tree.ontology, episode) for episode in heard.later]
        lines = [self._in_brief(it) for it in later]
        put_off = self.turn.say("task_put_off", value=naming.joined([it for it in lines if it])) if any(lines) else ""
        work = replace(work, careful=work.careful or bool(heard.unused), later=(*work.later, *heard.later))
        return Progress(self.turn, tree, work, (heard.remark, heard.unused, put_off), mentions)

    def _in_brief(self, later: Tree) -> str:
        summary, shape = Summary(later, self.naming), own_shape(later)
        return summary.line(later.slots[0], 0, shape) if shape else Prompts(later, self.naming).brief([self.tree])

    def answering(self, message: Message, questions: Sequence[Clause]) -> Progress:
        """The question in "Titanium. How much is it?" is answered first, or else put off aloud."""
        asked = replace(message.within(questions), described=None)
        if not asked.inquires:
            return self
        turn = having(self.turn, self.turn.state.mentioning(self.mentions))
        answer = Attempt(Naming(self.tree.ontology, turn), EntityTurn(asked)).outcome()
        said = answer.reply.text if answer and answer.reply.kind is Kind.ANSWER else turn.say("task_question_alone")
        return replace(self, remarks=(said, *self.remarks))

    def ask_what_to_change(self) -> Outcome:
        return self.ask(question(CHANGE, self.turn.say("task_ask_what_to_change")))

    def open(self) -> Outcome:
        """The owner's open prompt, where there is one: the variable increment."""
        prompt = self.tree.task.ask
        return self.ask(question(OPENING, prompt)) if prompt else self.advance()

    def advance(self, refused: Sequence[Match] = (), *, agreed: bool = False) -> Outcome:
        """The fixed increment. `agreed`: the user has said yes to these very values."""
        if self.tree.task.finds:
            return self._search()
        if self.work.operation == CANCEL:
            return self._finish() if agreed else self._confirm("task_confirm_cancel")
        # An earlier attempt may itself have taken the last place, and only the owner's write can tell.
        owner_decides = agreed and (self.work.tried or bool(self.tree.task.commit))
        checks = replace(self._checks, live=False) if owner_decides else self._checks
        try:
            tree, refusals = checks.vetted(self.tree, self.work.episode)
            refusals = [*map(self._refusal, refused), *refusals][:MOST_REFUSALS]
            vetted = replace(self, tree=tree)
            remarks = (vetted._changes(), *map(vetted.prompts.refusal, refusals), *self.remarks)
            return replace(vetted, remarks=remarks)._next(refusals, agreed=agreed and not refusals)
        except LiveError:
            return replace(self, remarks=()).ask(question(TRY_AGAIN, self.turn.say("task_unchecked")))

    def _refusal(self, match: Match) -> Refusal:
        slot, typed = match.slots[0], match.span.text
        if match.span.use is Use.BOUND:
            return Refusal(slot, typed, Breach("inexact"), typed)
        if match.readings and (found := breach(self.tree, slot, match.readings[0], self._checks.now)):
            return Refusal(
                slot, match.readings[0], found, "" if slot.property.unit or match.span.use is Use.RELATIVE else typed
            )
        return Refusal(slot, typed, Breach("other_unit" if slot.property.type == "number" else "no_such_moment"), typed)

    def _changes(self) -> str:
        tree, before = self.tree, self.work.episode
        if any(line_shape(tree, it) and len(tree.held(it)) < len(before.values.get(it.path, ())) for it in tree.slots):
            return ""  # The lines have moved up, and none has changed.
        changed = [
            self.prompts.said(slot, tree.held(slot))
            for slot in {each.path: each for each in tree.slots}.values()
            if (old := before.values.get(slot.path)) and tree.held(slot) and slot.property.type != "boolean"
            if not all(any(new == was or tree.ontology.is_a(new, str(was)) for new in tree.held(slot)) for was in old)
        ]
        return (
            self.turn.say("task_changed", value=self.naming.joined(changed)) if changed and not self.work.repeat else ""
        )

    def _next(self, refusals: Sequence[Refusal], *, agreed: bool) -> Outcome:
        """A value that was just refused is asked for before the task can end."""
        tree, work = self.tree, self.work
        if lacking := [it for it in refusals if not tree.held(it.slot)]:
            return self.ask_for(lacking[0].slot, lacking[0].breach.nearest, refused=True)
        if tree.episode.doubts:
            return self.ask(self.prompts.for_doubt(tree.episode.doubts[0]))
        if gaps := tree.gaps():
            return self.ask_for(gaps[0])
        if work.previous and tree.episode.values == work.previous.values and not refusals:
            return replace(self, remarks=()).leave()
        unusual = work.tried or work.repeat or work.operation or work.careful or refusals
        if agreed or not (tree.task.confirms or unusual):
            return self._finish()
        return self._confirm("task_confirm_again" if work.repeat else "task_confirm_amend" if work.operation else "")

    def ask_for(self, slot: Slot, nearest: Scalar | None = None, *, refused: bool = False) -> Outcome:
        tree, memory = self.tree, self.turn.memory
        choices = self._checks.choices(tree, slot)
        if choices == []:
            return self._sold_out(slot)
        if nearest is not None and not slot.property.many and (choices is None or nearest in choices):
            return self.ask(self.prompts.for_offer(slot, nearest, "task_offer_nearest"))
        fresh = not (choices or refused or self.work.operation or slot.path in self.work.declined)
        if fresh and (told := recalled(self.turn, tree, slot)) and not breach(tree, slot, told, memory.now):
            return self.ask(self.prompts.for_offer(slot, told, "task_offer_told"))
        return self.ask(self.prompts.for_slot(slot, choices))

    def _sold_out(self, slot: Slot) -> Outcome:
        cause, label = self._checks.depended_on(self.tree, slot), slot.property.label
        if not (cause and self.tree.held(cause)):
            return self.end(Reply(self.turn.say("task_none_left", property=label), Kind.UNKNOWN))
        remark = self.turn.say("task_none_for", property=label, value=self.prompts.said(cause, self.tree.held(cause)))
        again = replace(self, tree=self.tree.cleared(cause.path), remarks=(remark,))
        return again.ask_for(cause, refused=True)

    def _confirm(self, key: str) -> Outcome:
        prompts = Prompts(self.tree.with_defaults(), self.naming)
        own = "" if key else prompts.templated([self.tree.task.confirmation])
        return self.ask(question(CONFIRMATION, own or self.turn.say(key or "task_confirm", summary=prompts.summary())))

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
        patience = MOST_ASIDES_IN_A_SEARCH if tree.task.finds else MOST_ASIDES
        work = replace(self.work, episode=tree.episode, question=asked, label=self.label, patience=patience)
        work = replace(work, reference=self._reference)
        offered = self.naming.mentions([option.value for option in asked.options], Role.COMPLEMENT)
        state = replace(self.turn.state, agenda=self.turn.state.agenda.working(work))
        outcome = having(self.turn, state.mentioning([*offered, *self.mentions])).ask(asked)
        return replace(
            outcome, reply=replace(self, remarks=(*self.remarks, self._taken(asked))).remarking(outcome.reply)
        )

    def _taken(self, asked: Question[Any]) -> str:
        """A value for a later question would seem to be lost, and a thing that was pointed to may be the wrong one."""
        tree, before, last = self.tree, self.work.episode, self.work.question
        is_put_again = last is not None and last.text == asked.text
        was_pointed_to = not (last or self.turn.parse.of(Sense.NODE)) and asked.gap != CONFIRMATION
        new = [it for it in tree.slots[1:] if tree.held(it) and it.path not in before.values and not tree.is_built(it)]
        worth_saying = (it for it in new if is_put_again or (was_pointed_to and not tree.plain_type(it)))
        values = (self.prompts.said(it, tree.held(it)) for it in worth_saying if it.property.type != "boolean")
        said = [it for it in values if tree.task.commits and it not in asked.text]
        return self.turn.say("task_taken", value=self.naming.joined(said)) if said else ""

    def back(self) -> Outcome:
        """Ask again for the value that was given last."""
        tree = self.tree
        slots = (tree.slot(path) for path in reversed(tree.episode.values))
        given = next((it for it in slots if it and (tree.plain_type(it) or not tree.is_built(it))), None)
        return replace(self, tree=tree.cleared(given.path)).ask_for(given, refused=True) if given else self.advance()

    def leave(self) -> Outcome:
        return Ending(self).leave()

    def _finish(self) -> Outcome:
        done = replace(self, tree=self.tree.with_defaults(), work=replace(self.work, reference=self._reference))
        return Ending(done).finish()

    def end(self, reply: Reply, *, finished: bool = False) -> Outcome:
        state = self.turn.state
        agenda = state.agenda.without(self.tree.task.id)
        if finished:
            agenda = replace(agenda, finished=self.tree.episode, finished_turn=state.turn)
            agenda = replace(agenda, finished_reference=self.work.reference)
        return Outcome(self.remarking(reply), replace(state, agenda=agenda).mentioning(self.mentions))

    def remarking(self, reply: Reply) -> Reply:
        return replace(reply, text=" ".join(filter(None, (*self.remarks, reply.text))))
