"""Look up, amend or cancel what was built: "when is my appointment?", "move it to Friday", "cancel my order"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS
from rasa_clarque.dialogue.agenda import Work
from rasa_clarque.dialogue.findings import Findings
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.settler import NewSubject, Picked, Retry, settle
from rasa_clarque.language.cues.manner import Purpose
from rasa_clarque.language.lexicon import is_common
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.text.words import key, keys, texts
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.memory.store.terms import verb_terms, word_terms
from rasa_clarque.ontology.episode import Episode, Slot, Tree
from rasa_clarque.ontology.lines import line_shape
from rasa_clarque.ontology.model import AMEND, CANCEL, Ontology, Task
from rasa_clarque.ontology.slot_matches import is_about, is_count
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.entities.answers import Answers
from rasa_clarque.responders.node_names import Naming, capitalised, having
from rasa_clarque.responders.tasks.live import LiveError
from rasa_clarque.responders.tasks.progress import Progress
from rasa_clarque.responders.tasks.prompts import CHANGE, WHICH_RECORD, Prompts, question
from rasa_clarque.responders.tasks.records import Record, records
from rasa_clarque.responders.tasks.updates import hear

_VALUES = (Sense.NODE, Sense.DATE, Sense.TIME, Sense.NUMBER, Sense.PHONE, Sense.EMAIL, Sense.CODE)


def _is_a_moment(slot: Slot) -> bool:
    return slot.property.type in ("date", "time") or is_about(slot.property, "sittings")


@dataclass(frozen=True)
class Operations:
    turn: Turn
    ontology: Ontology
    found: Findings
    recent: Episode | None = None  # the one that "it" would mean

    @property
    def _scan(self) -> Scan:
        return self.found.scan

    @property
    def _current(self) -> list[Tree]:
        works = (work for work in self.turn.state.agenda.open[:1] if work.episode.task in self.ontology.tasks)
        return [Tree(self.ontology, work.episode) for work in works]

    def outcome(self) -> Outcome | None:
        try:
            return self._outcome()
        except LiveError:
            return self.turn.reply(self.turn.say("task_unlisted"), Kind.UNKNOWN)

    def _outcome(self) -> Outcome | None:
        scan = self._scan
        if scan.question:
            return self._look_up()
        cancels = [it for it in scan.doing(Purpose.CANCELS) if not scan.is_forbidden(it)]
        moves = [it for it in scan.doing(Purpose.WANTS, Purpose.TELLS) if "moving" in it.forms]
        dated = moves and scan.inside(moves, Sense.DATE, Sense.TIME)
        operation = CANCEL if cancels and not dated else AMEND if moves or scan.correction else ""
        tasks = self._named(scan.inside(cancels + moves, Sense.TASK, Sense.NODE))
        if not tasks and self.recent and (task := self.ontology.tasks[self.recent.task]) and not task.finds:
            loose = scan.unexplained(scan.spans)
            points = all(scan.is_(at, "changing", "withdrawing") for at in loose) and not scan.says("possessing_own")
            just_now = self.turn.state.agenda.finished_turn == self.turn.state.turn - 1 and scan.of(*_VALUES)
            meant = (cancels or moves) and points if operation == CANCEL or task.allow else False
            tasks = [task] if meant or (just_now and AMEND in task.allow) else []
        return self._begin(operation, tasks) if operation and tasks else None

    def resume(self, work: Work, asked: Question[Any]) -> Outcome | None:
        offered = [option.value for option in asked.options]
        progress = Progress(self.turn, Tree(self.ontology, work.episode), work)
        try:
            known = {it.reference: it for it in self._records() if it.reference in offered}
        except LiveError:
            return replace(progress, remarks=(self.turn.say("task_unlisted"),)).ask(asked)
        fitting = self._narrowed(list(known.values()))
        meant = [offered.index(fitting[0].reference)] if len(fitting) == 1 < len(known) else []
        outcome = settle(asked, self.turn.parse.reply, self.turn.wording, meant=meant)
        if isinstance(outcome, Retry):
            return progress.ask(outcome.question)
        if isinstance(outcome, Picked) and self.turn.memory is None:
            return progress.ask(asked)
        if isinstance(outcome, Picked) and (record := known.get(offered[outcome.picks[0]])):
            return replace(self, found=asked.held)._operate(work.operation, record)
        return None if isinstance(outcome, NewSubject) else progress.leave()

    def _named(self, spans: Sequence[Span]) -> list[Task]:
        """By its type or its words; failing that, by a thing that it has a place for: "cancel the flea drops"."""
        names = {name for span in spans if self._scan.means_much(span) for name in span.ids}
        builders = [task for task in self.ontology.tasks.values() if task.has_records]
        trades = {task.trade for task in builders if task.id in names and task.trade}
        typed = [task for task in builders if any(self.ontology.is_a(name, task.type) for name in names)]
        return (
            typed
            or [task for task in builders if task.id in names or task.trade in trades]
            or [
                task
                for task in builders
                if task.commits and (not self._scan.question or any(map(self._scan.exists_already, spans)))
                for each in self.ontology.properties(task.type).values()
                if any(self.ontology.is_a(name, each.type) for name in names)
            ]
        )

    def _records(self, tasks: Sequence[Task] | None = None) -> list[Record]:
        """Those whose day has passed count only where there is no other."""
        if (memory := self.turn.memory) is None:
            return []
        found = records(self.turn, self.ontology, self.ontology.tasks.values() if tasks is None else tasks)
        return [it for it in found if not it.is_over(memory.today)] or found

    def _narrowed(self, among: Sequence[Record]) -> list[Record]:
        scan = self._scan
        said = {form for at in scan.content for form in keys(scan.words[at])}
        spans = [
            it for it in scan.of(*_VALUES) if not (it.negated and it.sense is Sense.NODE) and not scan.is_a_goal(it)
        ]

        def fit(record: Record) -> int:
            held = {value for values in record.tree.episode.values.values() for value in values}
            names = (
                value for slot in record.tree.slots if slot.property.type == "name" for value in record.tree.held(slot)
            )
            spelt = sum(not said.isdisjoint(map(key, texts(str(name)))) for name in names)
            quoted = record.reference.lower() in self.turn.parse.text.lower()
            return spelt + 3 * quoted + sum(not held.isdisjoint(span.readings) for span in spans)

        best = max(map(fit, among), default=0)
        return [it for it in among if fit(it) == best]

    def _begin(self, operation: str, tasks: Sequence[Task]) -> Outcome | None:
        turn, label = self.turn, self.ontology[tasks[0].type].label
        if not (tasks := [task for task in tasks if operation in task.allow]):
            return turn.reply(turn.say(f"task_cannot_{operation}", type=label), Kind.UNKNOWN) if self._is_own else None
        if refusal := self._only_in_private(tasks):
            return refusal
        known = self._records(tasks)
        among, latest = self._narrowed(known), list(filter(self._is_recent, known))
        if not self._named(self._scan.of(Sense.TASK, Sense.NODE)):
            among = latest[:1]
        if len(among) == 1:
            return self._operate(operation, among[0])
        if not among and turn.memory is not None:
            return turn.reply(turn.say("task_no_record", type=label), Kind.UNKNOWN)
        options = [
            Option(self._prompts(it.tree).brief([other.tree for other in among]), it.reference)
            for it in among[:MOST_OPTIONS]
        ]
        text = turn.say(
            "task_which_record", type=label, options=turn.wording.joined([it.label for it in options], "or")
        )
        work = Work(Episode(tasks[0].id), operation=operation)
        return Progress(turn, Tree(self.ontology, work.episode), work).ask(
            question(WHICH_RECORD, text, options, self.found)
        )

    @property
    def _is_own(self) -> bool:
        """Otherwise the message may be a fact for the memory: "they moved the appointment to Friday"."""
        return bool(self._scan.doing(Purpose.WANTS, Purpose.CANCELS))

    def _operate(self, operation: str, record: Record) -> Outcome:
        old = record.tree
        work = Work(old.episode, operation=operation, reference=record.reference, previous=old.episode)
        agenda = self.turn.state.agenda
        agenda = replace(agenda, open=tuple(it for it in agenda.open if it.reference or not it.operation))
        progress = Progress(having(self.turn, replace(self.turn.state, agenda=agenda)), old, work)
        if operation == CANCEL:
            return progress.advance()
        # The "Friday" of "move my Friday appointment to Monday" only says which one.
        held = {value for values in old.episode.values.values() for value in values}
        has_lines = any(line_shape(old, slot) for slot in old.slots)  # There the thing says which line is to change.
        needed = (Sense.PROPERTY, Sense.NODE, Sense.NUMBER) if has_lines else (Sense.PROPERTY,)
        new = tuple(span for span in self._scan.spans if held.isdisjoint(span.readings) or span.sense in needed)
        asked = question(CHANGE, self.turn.say("task_ask_what_to_change"))
        heard = hear(old, Findings(replace(self._scan, spans=new)), progress.naming, asked)
        if heard.tree.episode == old.episode and not heard.filled.refused:
            return progress.ask(asked)
        return replace(progress, tree=heard.tree).advance(heard.filled.refused)

    def _look_up(self) -> Outcome | None:
        scan, turn = self._scan, self.turn
        spans, asking = (
            scan.of(Sense.TASK, Sense.NODE),
            scan.without(it for it in scan.stretches if it.end <= scan.preamble),
        )
        loose = [
            at
            for at in asking.unexplained(scan.spans)
            if not scan.is_form_of(at, "looking_up") and is_common(scan.words[at])
        ]
        timely = len(loose) == 1 and loose[0] in scan.verbs and scan.says("moments")  # "When do I collect my cake?"
        if (loose and not timely) or scan.asks_advice:
            return None
        tasks = self._named(spans)
        definite = any(
            scan.exists_already(it) or scan.says("definite", it.start - 1 - bool(scan.at(it.start - 1)), it.start)
            for it in spans
            if self._named([it])
        )
        if tasks and (scan.asks_of_mine or definite):
            return self._of_a_kind(tasks) if turn.memory else turn.reply("")
        mine = any(
            scan.exists_already(it) or (scan.asks_of_mine and scan.is_about_the_user) for it in scan.of(Sense.PROPERTY)
        )
        if (
            tasks
            or (loose and not scan.is_about_the_user)
            or not (scan.asks_of_mine or timely or mine or (scan.has("price") and not spans))
        ):
            return None
        if turn.memory is None:
            return turn.reply("") if self.recent or self._current else None
        # What has been forgotten is not said from the state, and what the user told as a fact is the memory's to say.
        kept = [it.tree for it in (self._records() if self.recent or mine else ()) if mine or self._is_recent(it)]
        trees = [
            tree
            for tree in (*self._current, *kept)
            if self._asked(tree) or self._prices(tree) or (tree in kept and scan.says("through"))
        ]
        return self._answer(trees[:1]) if trees and not (mine and self._is_a_fact(scan.of(Sense.PROPERTY))) else None

    def _of_a_kind(self, tasks: Sequence[Task]) -> Outcome | None:
        scan, turn = self._scan, self.turn
        if refusal := self._only_in_private(tasks):
            return refusal
        if kept := self._narrowed(self._records(tasks))[: 1 if scan.says("latest") else MOST_OPTIONS]:
            answer = self._answer([it.tree for it in kept])
            return self._speaking_of(kept[0], answer) if len(kept) == 1 else answer
        if current := [
            tree for tree in self._current if tree.task in tasks and self._asked(tree) and not scan.is_polar
        ]:
            return self._answer(current)
        if not scan.is_about_the_user or self._is_a_fact(scan.of(Sense.TASK, Sense.NODE)):
            return None
        return turn.reply(turn.say("task_no_record", type=self.ontology[tasks[0].type].label), Kind.UNKNOWN)

    def _speaking_of(self, record: Record, answer: Outcome) -> Outcome:
        """The "it" of a "move it" or "cancel it" that follows."""
        state = answer.state
        agenda = replace(state.agenda, finished=record.tree.episode, finished_reference=record.reference)
        return replace(answer, state=replace(state, agenda=replace(agenda, finished_turn=state.turn)))

    def _is_recent(self, record: Record) -> bool:
        return self.recent is not None and record.reference == self.turn.state.agenda.finished_reference

    def _only_in_private(self, tasks: Sequence[Task]) -> Outcome | None:
        memory, label = self.turn.memory, self.ontology[tasks[0].type].label
        overheard = memory and not memory.private and any(task.lookup for task in tasks)
        return self.turn.reply(self.turn.say("task_only_in_private", type=label), Kind.UNKNOWN) if overheard else None

    def _is_a_fact(self, spans: Sequence[Span]) -> bool:
        words = word_terms(key(word) for span in spans for word in texts(span.text))
        return any(
            not (fact.frame.built or fact.valid_until) for fact in self.turn.memory.own([words | verb_terms(words)])
        )

    def _prices(self, tree: Tree) -> list[str]:
        """Its total, or else the price of each thing in it."""
        if not (self._scan.has("price") and tree.held(tree.slots[0])):
            return []
        naming, result = Naming(self.ontology, self.turn), tree.with_defaults().result()
        totals = [it for it in self.ontology.computed(result["type"]).values() if it.is_price and it.name in result]
        if totals and not tree.gaps():
            return [
                self.turn.say("task_total", property=it.label, value=naming.said([result[it.name]], it))
                for it in totals
            ]
        things = (str(it) for slot in tree.slots[1:] if not tree.plain_type(slot) for it in tree.held(slot))
        return [answer.reply.text for name in things for answer in Answers(naming).prices(name)]

    def _asked(self, tree: Tree) -> list[Slot]:
        scan, names = self._scan, {name for span in self._scan.of(Sense.PROPERTY) for name in span.ids}
        slots = [slot for slot in tree.slots[1:] if tree.held(slot)]
        ways = (
            [slot for slot in slots if slot.property.name in names and slot.property.type not in ("date", "time")],
            [slot for slot in slots if _is_a_moment(slot) and scan.says("moments")],
            [slot for slot in slots if is_count(slot.property) and scan.says("asks_count")],
            [slot for slot in slots if slot.property.type == "name" and scan.says("asks_name")],
            [slot for slot in slots if slot.property.type == "phone" and scan.says("number_nouns")],
        )
        return next(
            filter(None, ways), slots if scan.says("asks_identity") and not (names or scan.has("price")) else []
        )

    def _answer(self, trees: Sequence[Tree]) -> Outcome:
        if prices := self._prices(trees[0]):
            return self.turn.reply(" ".join(prices))
        prompts, slots = self._prompts(trees[0]), self._asked(trees[0])
        values = tuple(prompts.said(slot, trees[0].held(slot)) for slot in slots)
        text = " ".join(capitalised(self.turn.say("task_found", summary=self._prompts(it).summary())) for it in trees)
        if (
            len(trees) == 1
            and 0 < len(slots) < sum(map(bool, map(trees[0].held, trees[0].slots[1:])))
            and not self._scan.is_polar
        ):
            label = self.ontology[trees[0].task.type].label
            text = self.turn.say("task_found_part", type=label, value=prompts.summing.in_a_row(slots))
        tells_all = slots or (self._scan.is_polar and not self._scan.of(Sense.DATE, Sense.TIME))
        return Outcome(Reply(text, Kind.ANSWER if tells_all else Kind.QUALIFIED, values), self.turn.state)

    def _prompts(self, tree: Tree) -> Prompts:
        return Prompts(tree, Naming(self.ontology, self.turn))
