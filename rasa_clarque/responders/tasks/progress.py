"""The next step of a task: one question, or its result."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import Any

from rasa_clarque.dialogue.agenda import MOST_ASIDES, MOST_ASIDES_IN_A_SEARCH, Work
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.errors import Refused
from rasa_clarque.language.frames import Role
from rasa_clarque.language.generation.nouns import without_article
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.ontology import retrieval
from rasa_clarque.ontology.episode import ROOT, Slot, Tree
from rasa_clarque.ontology.limits import Breach, breach
from rasa_clarque.ontology.lines import line_shape, own_shape
from rasa_clarque.ontology.model import AMEND, CANCEL, CREATE
from rasa_clarque.ontology.slot_matches import Match
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.entities.answers import Answers
from rasa_clarque.responders.node_names import Naming, capitalised, having
from rasa_clarque.responders.tasks import records
from rasa_clarque.responders.tasks.checks import Checks, Refusal
from rasa_clarque.responders.tasks.live import LiveError, functions
from rasa_clarque.responders.tasks.prompts import CONFIRMATION, OPENING, TRY_AGAIN, Prompts, question
from rasa_clarque.responders.tasks.recalled import recalled

MOST_REFUSALS = 2
MOST_STANDING = 3
SHORT_REFERENCE, LONG_REFERENCE = 8, 12  # A `commit` may key all its users' results by the long one.


@dataclass(frozen=True)
class Progress:
    """In a rehearsal the turn has no memory, and neither that nor the owner's code is used."""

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
        memory = self.turn.memory
        now = memory.now if memory else datetime.now()
        return Checks(now, memory is not None, self.work.previous, self.turn.user, self._reference)

    @property
    def _reference(self) -> str:
        """It comes from the message that began the work, so a message that is delivered twice makes the same one."""
        turn, task, work = self.turn, self.tree.task, self.work
        if work.reference or work.operation or task.finds:
            return work.reference
        seed = repr((turn.user, turn.message_id, task.id, len(work.later)))
        return sha256(seed.encode()).hexdigest()[: LONG_REFERENCE if task.commit else SHORT_REFERENCE].upper()

    @property
    def _label(self) -> str:
        tree = self.tree
        return without_article(tree.ontology[str((tree.held(tree.slots[0]) or (tree.task.type,))[0])].label)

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
        if match.readings and (found := breach(self.tree, slot, match.readings[0], self._checks.now)):
            return Refusal(slot, match.readings[0], found, "" if slot.property.unit else typed)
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
            return self._for_slot(lacking[0].slot, lacking[0].breach.nearest, refused=True)
        if tree.episode.doubts:
            return self.ask(self.prompts.for_doubt(tree.episode.doubts[0]))
        if gaps := tree.gaps():
            return self._for_slot(gaps[0])
        if work.previous and tree.episode.values == work.previous.values and not refusals:
            return replace(self, remarks=()).leave()
        unusual = work.tried or work.repeat or work.operation or work.careful or refusals
        if agreed or not (tree.task.confirms or unusual):
            return self._finish()
        return self._confirm("task_confirm_again" if work.repeat else "task_confirm_amend" if work.operation else "")

    def _for_slot(self, slot: Slot, nearest: Scalar | None = None, *, refused: bool = False) -> Outcome:
        tree, memory = self.tree, self.turn.memory
        choices = self._checks.choices(tree, slot)
        if choices == []:
            return self._sold_out(slot)
        if nearest is not None and not slot.property.many and (choices is None or nearest in choices):
            return self.ask(self.prompts.for_offer(slot, nearest, "task_offer_nearest"))
        fresh = memory and not (choices or refused or self.work.operation or slot.path in self.work.declined)
        if fresh and (told := recalled(self.turn, tree, slot)) and not breach(tree, slot, told, memory.now):
            return self.ask(self.prompts.for_offer(slot, told, "task_offer_told"))
        return self.ask(self.prompts.for_slot(slot, choices))

    def _sold_out(self, slot: Slot) -> Outcome:
        cause, label = self._checks.depended_on(self.tree, slot), slot.property.label
        if not (cause and self.tree.held(cause)):
            return self.end(Reply(self.turn.say("task_none_left", property=label), Kind.UNKNOWN))
        remark = self.turn.say("task_none_for", property=label, value=self.prompts.said(cause, self.tree.held(cause)))
        again = replace(self, tree=self.tree.cleared(cause.path), remarks=(remark,))
        return again._for_slot(cause, refused=True)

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
        work = replace(self.work, episode=tree.episode, question=asked, label=self._label, patience=patience)
        work = replace(work, reference=self._reference)
        offered = self.naming.mentions([option.value for option in asked.options], Role.COMPLEMENT)
        state = replace(self.turn.state, agenda=self.turn.state.agenda.working(work))
        outcome = having(self.turn, state.mentioning([*offered, *self.mentions])).ask(asked)
        return replace(outcome, reply=self._remarking(outcome.reply))

    def _finish(self) -> Outcome:
        """Nothing is said to be done, and nothing is recorded, until the owner's code has had the result."""
        done = replace(self, tree=self.tree.with_defaults(), work=replace(self.work, reference=self._reference))
        if self.turn.memory and self.tree.task.commit:
            return done._commit()
        return done._hand_over() if self.turn.hands_over else done.close()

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
        remarks = self._remarking(Reply("", Kind.ACKNOWLEDGE, result=self._result()))
        return replace(self._ask_to_retry(), reply=remarks)

    def _ask_to_retry(self) -> Outcome:
        tried = replace(self, work=replace(self.work, tried=True))
        return tried.ask(question(CONFIRMATION, self.turn.say("task_uncommitted")))

    def _refused(self, refusal: Refused) -> Outcome:
        reason = refusal.reason.strip() or self.turn.say("task_refused")
        refused = replace(self, remarks=(reason if reason[-1] in ".!?" else f"{reason}.",))
        slot = next((it for it in self.tree.slots[1:] if it.property.name == refusal.ask), None)
        if slot and self.work.operation != CANCEL:
            again = replace(refused, tree=self.tree.cleared(slot.path), work=replace(self.work, careful=True))
            return again._for_slot(slot, refused=True)
        key = "task_unchanged" if self.work.operation else "task_not_made"
        text = self._unknown_fate() if self.work.tried else self.turn.say(key, type=self._label)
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
        if memory and task.remember and not task.lookup:
            # What is amended or cancelled, or what an earlier attempt kept before Rasa died.
            records.drop(memory, tree.ontology, {work.reference, reference})
            if work.operation != CANCEL:
                records.keep(memory, self.prompts, reference)
        own = "" if work.operation else self.prompts.templated([task.done], reference=reference)
        text = own or self.turn.say(f"task_done_{work.operation}".rstrip("_"), summary=self.prompts.summary())
        if owners_reference and not (own or work.operation):
            text = f"{text} {self.turn.say('task_reference', reference=reference)}"
        done = replace(self, work=replace(work, reference=reference))
        outcome = done.end(Reply(text, Kind.ACKNOWLEDGE, result=done._result()), finished=True)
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
        work = Work(episode, careful=True, later=tuple(rest))
        asked = Progress(having(self.turn, closed.state), Tree(tree.ontology, episode).settled(), work).advance()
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
            text = say("task_left", type=self._label)
        else:
            text = " ".join((say("task_cancelled", type=self._label), *self._standing()))
        return self._next_thing(self.end(Reply(text, Kind.ACKNOWLEDGE)))

    def _unknown_fate(self) -> str:
        return self.turn.say("task_unknown_fate", type=self._label, reference=self.work.reference)

    def _standing(self) -> list[str]:
        memory, task, found = self.turn.memory, self.tree.task, []
        with suppress(LiveError):
            found = records.records(self.turn, self.tree.ontology, [task]) if memory else []
        current = [it for it in found if (it.due or CANCEL in task.allow) and not it.is_over(memory.today)]
        headlines = (Prompts(it.tree, self.naming).summing.headline() for it in current[:MOST_STANDING])
        said = [capitalised(self.turn.say("task_stands", summary=headline)) for headline in headlines]
        label = without_article(self.tree.ontology[task.type].label)
        return [*said, self.turn.say("task_how_to_cancel", type=label)] if said and CANCEL in task.allow else said

    def end(self, reply: Reply, *, finished: bool = False) -> Outcome:
        state = self.turn.state
        agenda = state.agenda.without(self.tree.task.id)
        if finished:
            agenda = replace(agenda, finished=self.tree.episode, finished_turn=state.turn)
            agenda = replace(agenda, finished_reference=self.work.reference)
        return Outcome(self._remarking(reply), replace(state, agenda=agenda).mentioning(self.mentions))

    def _remarking(self, reply: Reply) -> Reply:
        return replace(reply, text=" ".join(filter(None, (*self.remarks, reply.text))))
