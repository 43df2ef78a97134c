"""Look up, amend or cancel what was built: "when is my appointment?", "move it to Friday", "cancel my order"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS
from rasa_clarque.dialogue.agenda import Work
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.settler import NewSubject, Picked, Retry, settle
from rasa_clarque.language.generation.label_forms import capitalised
from rasa_clarque.language.lexicon import is_common
from rasa_clarque.language.message import Act, Meant, Message, Repair
from rasa_clarque.language.owners_words.enumerations import is_a_break
from rasa_clarque.language.owners_words.remainder import kinds_named, loose_in_a_question, loose_words, unexplained
from rasa_clarque.language.owners_words.traits import Trait
from rasa_clarque.language.question_forms import Sought
from rasa_clarque.language.reader import judge
from rasa_clarque.language.text.words import key, keys, texts
from rasa_clarque.language.values.numbers import tidy
from rasa_clarque.language.values.slot_types import MOMENTS, UNMISTAKABLE
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.memory.store.terms import verb_terms, word_terms
from rasa_clarque.ontology.episode import Episode, Slot, Tree
from rasa_clarque.ontology.formulas import started
from rasa_clarque.ontology.lines import line_shape, own_shape
from rasa_clarque.ontology.model import AMEND, CANCEL, Ontology, Task
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.entities.answers import Answers
from rasa_clarque.responders.node_names import Naming, having
from rasa_clarque.responders.tasks.bearing import FRESH_TURNS
from rasa_clarque.responders.tasks.live import LiveError
from rasa_clarque.responders.tasks.progress import Progress
from rasa_clarque.responders.tasks.prompts import CHANGE, WHICH_RECORD, Prompts, question
from rasa_clarque.responders.tasks.records import Record, records
from rasa_clarque.responders.tasks.updates import hear

LONGEST_OBJECT = 3  # words

_VALUES = (Sense.NODE, Sense.NUMBER, Sense.CODE, *UNMISTAKABLE)


def _is_a_moment(slot: Slot) -> bool:
    return slot.property.slot_type.is_a_moment or Trait.SITTING in slot.property.traits


def _is_a_person(slot: Slot, tree: Tree) -> bool:
    things = (tree.ontology[str(it)] for it in tree.held(slot) if not tree.plain_type(slot))
    return slot.property.type == "name" or any(it.pronoun in ("he", "she") for it in things)


def named_tasks(message: Message, ontology: Ontology, spans: Sequence[Span] | None = None) -> list[Task]:
    """By its type or its words; failing that, by a thing that it has a place for: "cancel the flea drops"."""
    spans = message.of(Sense.TASK, Sense.NODE) if spans is None else spans
    names = {name for span in spans if message.means_much(span) for name in span.ids}
    builders = [task for task in ontology.tasks.values() if task.has_records]
    trades = {task.trade for task in builders if task.id in names and task.trade}
    typed = [task for task in builders if any(ontology.is_a(name, task.type) for name in names)]
    worded = [task for task in builders if task.id in names or task.trade in trades]
    if typed or worded or (message.question and not any(it.exists_already for it in spans)):
        return typed or worded

    def has_a_place(task: Task) -> bool:
        slots = Tree(ontology, Episode(task.id)).slots[1:]
        return any(ontology.is_a(name, slot.property.type) for slot in slots for name in names)

    return [task for task in builders if task.commits and has_a_place(task)]


def operation_in(message: Message, ontology: Ontology, recent: Episode | None, age: int) -> tuple[str, list[Task]]:
    """What is to be done to a result, and the tasks whose it may be. "It" is the `recent` one, `age` turns old."""
    asks_how = message.form.is_polar or message.form.seeks.isdisjoint({Sought.PRICE, Sought.TIME, Sought.LIST})
    meant = message.within(
        it for it in message.clauses if it.meant is Meant.NOW and (asks_how or it not in message.questions)
    )
    verbs = [it for it in meant.of(Sense.OPERATION) if not it.negated and (message.request or not it.is_bygone)]
    unwanted = [
        it for it in message.of(Sense.NODE) if it.negated and it.is_definite and not message.of(Sense.OPERATION)
    ]
    has_a_goal = any(it.is_a_goal for it in meant.of(*MOMENTS))
    said = {name for span in verbs for name in span.ids}
    # In "shift it to 4pm", the goal says as much as the verb does.
    named = message.of(Sense.TASK, Sense.NODE)
    is_definite = not named or any(it.exists_already for it in named)
    moves = has_a_goal and message.request and is_definite
    operation = CANCEL if CANCEL in said and not (AMEND in said and has_a_goal) else AMEND
    if (verbs or moves) and (tasks := named_tasks(meant, ontology)):
        return operation, tasks
    kinds = [it for it in ontology.tasks.values() if it.commits and any(it.type in span.ids for span in unwanted)]
    if kinds and not (moves or message.corrects):
        return CANCEL, kinds
    if not recent or (task := ontology.tasks[recent.task]).finds:
        return "", []
    if (verbs or moves) and _has_no_other_object(meant, verbs) and (operation == CANCEL or task.allow):
        return operation, [task]
    return _second_thought(message, Tree(ontology, recent), age), [task]


def _has_no_other_object(message: Message, verbs: Sequence[Span]) -> bool:
    """As "cancel it, he has football" has none, and "cancel Netflix" has."""
    loose = loose_words(message)
    if not (verbs and message.request):
        return len(loose) <= (not verbs)
    end = verbs[-1].end
    pointers = {it.start for it in message.references if not message.is_content(it.end) or it.is_a_pronoun}
    phrase = takewhile(lambda at: at not in pointers and not is_a_break(message, at), range(end, end + LONGEST_OBJECT))
    return {*phrase}.isdisjoint(loose)


def _second_thought(message: Message, result: Tree, age: int) -> str:
    """What the reader hears in a message that follows a result, unless it asks for a new one."""
    others = set(started(message, result.ontology).survivors) - {result.task.id}
    if age > FRESH_TURNS or message.question or others or any(it.is_a_verb for it in message.of(Sense.TASK)):
        return ""
    if message.repair is Repair.CANCEL and age == 1:
        return CANCEL
    corrects = message.corrects or any(it.negated and result.has_any(it.readings) for it in message.spans)
    return AMEND if corrects and AMEND in result.task.allow and (age == 1 or message.of(*_VALUES)) else ""


def asks_of_a_kind(message: Message, ontology: Ontology) -> list[Task]:
    """The tasks whose results a question is about: "when is my appointment?", "what did I order?"."""
    if not _may_look_up(message):
        return []
    spans = message.of(Sense.TASK, Sense.NODE)
    is_definite = any(it.is_definite for it in spans if named_tasks(message, ontology, [it]))
    return named_tasks(message, ontology) if _looks_back(message) or is_definite else []


def asks_of_the_last(message: Message) -> bool:
    """It names no kind of result: "how many was it?", "what's the total?"."""
    properties = message.of(Sense.PROPERTY)
    seeks_only_a_part = (properties or Sought.COUNT in message.form.seeks) and not unexplained(message)
    is_of_a_part = bool(seeks_only_a_part) or any(it.is_definite for it in properties)
    is_of_the_total = Sought.PRICE in message.form.seeks and not message.of(Sense.TASK, Sense.NODE)
    is_timely = Sought.TIME in message.form.seeks and message.form.mentions_the_user
    return _may_look_up(message) and (_looks_back(message) or is_of_a_part or is_of_the_total or is_timely)


def _looks_back(message: Message) -> bool:
    """ "Can I book again?" does not."""
    form, has_a_task = message.form, bool(message.of(Sense.TASK))
    return (form.looks_back or form.is_of_the_past) and not (form.is_modal and has_a_task)


def _may_look_up(message: Message) -> bool:
    is_supposed = all(it.meant is Meant.SUPPOSED for it in message.questions) and Sought.PRICE not in message.form.seeks
    seeks_advice = message.form.seeks & {Sought.ADVICE, Sought.TIME} == {Sought.ADVICE}
    return message.question and not (is_supposed or seeks_advice)


@dataclass(frozen=True)
class Operations:
    turn: Turn
    ontology: Ontology
    message: Message
    recent: Episode | None = None  # the one that "it" would mean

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
        age = self.turn.state.turn - self.turn.state.agenda.finished_turn
        operation, tasks = operation_in(self.message, self.ontology, self.recent, age)
        return (self._begin(operation, tasks) if operation else None) or self._look_up()

    def price_in_hand(self) -> Outcome | None:
        """At the summary, "how much is that?" is about all of it, and not only the thing."""
        message, tree = self.message, self._current[0]
        if message.of(Sense.NODE, Sense.TASK, Sense.PROPERTY, Sense.NUMBER) or not (whole := self._prices(tree)):
            return None
        said = dict.fromkeys((*self._unit_prices(tree), *whole))
        return None if self._loose else self.turn.reply(" ".join(said))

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
        if isinstance(outcome, Picked) and (record := known.get(offered[outcome.picks[0]])):
            return replace(self, message=asked.held).operate(work.operation, record)
        return None if isinstance(outcome, NewSubject) else progress.leave()

    def _records(self, tasks: Sequence[Task] | None = None) -> list[Record]:
        """Those whose day has passed count only where there is no other."""
        found = records(self.turn, self.ontology, self.ontology.tasks.values() if tasks is None else tasks)
        return [it for it in found if not it.is_over(self.turn.memory.today)] or found

    def _narrowed(self, among: Sequence[Record]) -> list[Record]:
        message = self.message
        said = {form for at in message.content for form in keys(message.plain_words[at])}
        spans = [it for it in message.of(*_VALUES) if not (it.negated and it.sense is Sense.NODE) and not it.is_a_goal]

        def fit(record: Record) -> int:
            names = (
                value for slot in record.tree.slots if slot.property.type == "name" for value in record.tree.held(slot)
            )
            spelt = sum(not said.isdisjoint(map(key, texts(str(name)))) for name in names)
            quoted = record.reference.lower() in self.turn.parse.text.lower()
            return spelt + 3 * quoted + sum(record.tree.has_any(span.readings) for span in spans)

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
        if not named_tasks(self.message, self.ontology):
            among = latest[:1]
        if len(among) == 1:
            return self.operate(operation, among[0])
        if not among:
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
            question(WHICH_RECORD, text, options, self.message.for_later())
        )

    @property
    def _is_own(self) -> bool:
        """Otherwise the message may be a fact for the memory: "they moved the appointment to Friday"."""
        return self.message.request or any(it.act is not Act.TELLING for it in self.message.clauses)

    def operate(self, operation: str, record: Record) -> Outcome:
        old = record.tree
        work = Work(old.episode, operation=operation, reference=record.reference, previous=old.episode)
        agenda = self.turn.state.agenda
        agenda = replace(agenda, open=tuple(it for it in agenda.open if it.reference or not it.operation))
        progress = Progress(having(self.turn, replace(self.turn.state, agenda=agenda)), old, work)
        if operation == CANCEL:
            return progress.advance()
        # The "Friday" of "move my Friday appointment to Monday" only says which one.
        has_lines = any(line_shape(old, slot) for slot in old.slots)  # There the thing says which line is to change.
        needed = (Sense.PROPERTY, Sense.NODE, Sense.NUMBER) if has_lines else (Sense.PROPERTY,)
        new = tuple(it for it in self.message.spans if it.negated or it.sense in needed or not old.has_any(it.readings))
        as_wishes = tuple(replace(it, act=Act.REQUEST) for it in self.message.clauses)  # "Can I move it?" asks nothing.
        asked = question(CHANGE, self.turn.say("task_ask_what_to_change"))
        heard = hear(
            old, replace(self.message.without_pointers(), spans=new, clauses=as_wishes), progress.naming, asked
        )
        if heard.tree.episode == old.episode and not heard.filled.refused:
            return progress.ask(asked)
        return replace(progress, tree=heard.tree).advance(heard.filled.refused)

    def _look_up(self) -> Outcome | None:
        message = self.message
        if tasks := asks_of_a_kind(message, self.ontology):
            return self._of_a_kind(tasks)
        if named_tasks(message, self.ontology) or not asks_of_the_last(message):
            return None
        # What has been forgotten is not said from the state, and what the user told as a fact is the memory's to say.
        is_mine = any(it.exists_already for it in message.of(Sense.PROPERTY)) or message.form.mentions_the_user
        kept = [it.tree for it in (self._records() if self.recent or is_mine else ()) if is_mine or self._is_recent(it)]
        trees = [
            tree
            for tree in (*self._current, *kept)
            if self._asked(tree) or self._prices(tree) or (tree in kept and message.form.is_polar)
        ]
        trees = [tree for tree in trees[:1] if self._is_answered_by(tree)]
        return self._answer(trees) if trees and not (is_mine and self._is_a_fact(message.of(Sense.PROPERTY))) else None

    def _of_a_kind(self, tasks: Sequence[Task]) -> Outcome | None:
        message, turn = self.message, self.turn
        if refusal := self._only_in_private(tasks):
            return refusal
        if kept := self._narrowed(self._records(tasks))[: 1 if message.form.wants_the_latest else MOST_OPTIONS]:
            if not self._is_answered_by(kept[0].tree):
                return None
            answer = self._answer([it.tree for it in kept])
            return self._speaking_of(kept[0], answer) if len(kept) == 1 else answer
        current = [
            tree for tree in self._current if tree.task in tasks and self._asked(tree) and not message.form.is_polar
        ]
        if current and self._is_answered_by(current[0]):
            return self._answer(current)
        is_theirs = message.form.mentions_the_user or message.form.is_of_the_past
        if self._loose or not is_theirs or self._is_a_fact(message.of(Sense.TASK, Sense.NODE)):
            return None
        return turn.reply(turn.say("task_no_record", type=self.ontology[tasks[0].type].label), Kind.UNKNOWN)

    @property
    def _loose(self) -> list[int]:
        asking = self.message.within(self.message.questions)
        return [at for at in loose_in_a_question(asking, of_ones_own=True) if is_common(asking.plain_words[at])]

    def _is_answered_by(self, tree: Tree) -> bool:
        """Where the question has words that are not the owner's, the reader says whether the summary answers it."""
        message, loose = self.message, self._loose
        has_only_a_verb = len(loose) == 1 and loose[0] in message.verbs  # "when do I collect"
        has_only_a_verb = len(loose) == 1 and loose[0] in message.verbs  # "when do I collect", "who am I seeing"
        if not loose or (has_only_a_verb and message.form.seeks & {Sought.TIME, Sought.PERSON}):
            return True
        summary = self.turn.say("task_found", summary=self._prompts(tree).summary())
        return judge.answers(summary, self.turn.parse.text).sure

    def _speaking_of(self, record: Record, answer: Outcome) -> Outcome:
        """The "it" of a "move it" or "cancel it" that follows."""
        state = answer.state
        agenda = replace(state.agenda, finished=record.tree.episode, finished_reference=record.reference)
        return replace(answer, state=replace(state, agenda=replace(agenda, finished_turn=state.turn)))

    def _is_recent(self, record: Record) -> bool:
        return self.recent is not None and record.reference == self.turn.state.agenda.finished_reference

    def _only_in_private(self, tasks: Sequence[Task]) -> Outcome | None:
        memory, label = self.turn.memory, self.ontology[tasks[0].type].label
        overheard = not memory.private and any(task.lookup for task in tasks)
        return self.turn.reply(self.turn.say("task_only_in_private", type=label), Kind.UNKNOWN) if overheard else None

    def _is_a_fact(self, spans: Sequence[Span]) -> bool:
        words = word_terms(key(word) for span in spans for word in texts(span.text))
        return bool(words) and any(
            not (fact.frame.built or fact.valid_until) for fact in self.turn.memory.own([words | verb_terms(words)])
        )

    def _prices(self, tree: Tree) -> list[str]:
        """Its total, or else the price of each thing in it."""
        if not (Sought.PRICE in self.message.form.seeks and tree.held(tree.slots[0])):
            return []
        naming, result = Naming(self.ontology, self.turn), tree.with_defaults().result()
        totals = [it for it in self.ontology.computed(result["type"]).values() if it.is_price and it.name in result]
        if totals and not tree.gaps():
            return [
                self.turn.say("task_total", property=it.label, value=naming.said([result[it.name]], it))
                for it in totals
            ]
        prices = self._unit_prices(tree)
        return prices if totals else [*prices, *self._multiplied(tree, naming)]

    def _unit_prices(self, tree: Tree) -> list[str]:
        things = (str(it) for slot in tree.slots[1:] if not tree.plain_type(slot) for it in tree.held(slot))
        answers = Answers(Naming(self.ontology, self.turn))
        return [answer.reply.text for name in things for answer in answers.prices(name)]

    def _multiplied(self, tree: Tree, naming: Naming) -> list[str]:
        """Several of one thing with one price, where the owner computes no total."""
        shape, result = own_shape(tree), tree.result()
        if not shape or (count := result.get(shape.count.name, 1)) == 1:
            return []
        thing = result.get(shape.thing.name)
        if not (isinstance(thing, str) and thing in self.ontology):
            return []
        declared = (it for it in self.ontology.properties(thing).values() if it.is_price and it.type == "number")
        prices = [(it, price) for it in declared for price in self.ontology[thing].values.get(it.name, ())]
        sums = [naming.said([tidy(round(float(price) * count, 2))], it) for it, price in prices]
        return [self.turn.say("task_comes_to", count=count, value=sums[0])] if len(sums) == 1 else []

    def _asked(self, tree: Tree) -> list[Slot]:
        message, names = self.message, {name for span in self.message.of(Sense.PROPERTY) for name in span.ids}
        slots = [slot for slot in tree.slots[1:] if tree.held(slot)]
        seeks, kinds = message.form.seeks, kinds_named(message)
        ways = (
            [slot for slot in slots if slot.property.name in names and not slot.property.slot_type.is_a_moment],
            [slot for slot in slots if _is_a_moment(slot) and Sought.TIME in seeks],
            [slot for slot in slots if slot.property.is_count and Sought.COUNT in seeks],
            [slot for slot in slots if _is_a_person(slot, tree) and Sought.PERSON in seeks],
            [slot for slot in slots if slot.property.type == "name" and "name" in kinds],
            [slot for slot in slots if slot.property.type == "phone" and "phone" in kinds],
        )
        asks_for_all = not (
            message.form.is_polar or names or seeks & {Sought.PRICE, Sought.PLACE, Sought.TIME, Sought.COUNT}
        )
        return next(filter(None, ways), slots if asks_for_all else [])

    def _answer(self, trees: Sequence[Tree]) -> Outcome:
        if prices := self._prices(trees[0]):
            return self.turn.reply(" ".join(prices))
        prompts, slots = self._prompts(trees[0]), self._asked(trees[0])
        values = tuple(prompts.said(slot, trees[0].held(slot)) for slot in slots)
        text = " ".join(capitalised(self.turn.say("task_found", summary=self._prompts(it).summary())) for it in trees)
        if (
            len(trees) == 1
            and 0 < len(slots) < sum(map(bool, map(trees[0].held, trees[0].slots[1:])))
            and not self.message.form.is_polar
        ):
            label = self.ontology[trees[0].task.type].label
            text = self.turn.say("task_found_part", type=label, value=prompts.summing.in_a_row(slots))
        tells_all = slots or (self.message.form.is_polar and not self.message.of(*MOMENTS))
        return Outcome(Reply(text, Kind.ANSWER if tells_all else Kind.QUALIFIED, values), self.turn.state)

    def _prompts(self, tree: Tree) -> Prompts:
        return Prompts(tree, Naming(self.ontology, self.turn))
