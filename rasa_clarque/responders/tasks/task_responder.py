"""Start a task, go on with it, or turn from it to another."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision
from rasa_clarque.dialogue.agenda import Agenda, Work
from rasa_clarque.dialogue.held import TASKS
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.dialogue.state import CONTEXT_TURNS
from rasa_clarque.language.message import Clause, Gist, Message, Repair
from rasa_clarque.language.owners_words.enumerations import is_a_conjunction
from rasa_clarque.language.replies import Reading
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.episode import Episode, Tree
from rasa_clarque.ontology.formulas import started, wishes
from rasa_clarque.ontology.model import AMEND, CANCEL, Ontology, spaced
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.node_names import Naming, having
from rasa_clarque.responders.tasks import prompts
from rasa_clarque.responders.tasks.bearing import (
    amends,
    current_work,
    follows_up,
    just_finished,
    repeats,
    topics,
    turning,
)
from rasa_clarque.responders.tasks.endings import Ending
from rasa_clarque.responders.tasks.operations import Operations
from rasa_clarque.responders.tasks.progress import Progress
from rasa_clarque.responders.tasks.prompts import CHANGE, CONFIRMATION
from rasa_clarque.responders.tasks.recalled import contact_noted, name_noted
from rasa_clarque.responders.tasks.records import Record
from rasa_clarque.responders.tasks.task_reply import TaskReply
from rasa_clarque.responders.tasks.updates import Heard, hear, with_the_topic


class Tasks(Responder):
    name = TASKS

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology

    def respond(self, turn: Turn) -> Outcome | None:
        if not (message := turn.parse).is_scanned:
            return None
        work = self._work(turn)
        answered_another = not (turn.previous and turn.previous.asker == self.name)
        if work and work.question and answered_another and not message.question:
            heard = self._hear(turn, work, message, work.question, None)
            if heard.filled.matches and not message.of(Sense.ANSWER):
                return self._go_on(turn, work, heard)
        operations = Operations(turn, self._ontology, message, self._finished(turn))
        return (
            self._repeated(turn, message)
            or operations.outcome()
            or self._follow_up(turn, message)
            or self._requested(turn, message)
            or contact_noted(turn, message, self._ontology)
            or name_noted(turn, message, self._ontology)
        )

    def _requested(self, turn: Turn, message: Message) -> Outcome | None:
        if len(several := self._one_by_one(message)) > 1:
            (first, own), *later = several.items()
            for task, part in reversed(later):
                turn = having(turn, replace(self.start(turn, task, part, careful=True).state, question=None))
            outcome = self.start(turn, first, own)
            labels = turn.wording.joined([self._ontology[self._ontology.tasks[task].type].label for task, _ in later])
            return outcome.prefaced(turn.say("task_afterwards", type=labels)) if outcome.state.question else outcome
        verdict = started(message, self._ontology, topics(message, turn.state, self._ontology))
        options = [Option(spaced(task), task) for task in verdict.survivors[:MOST_OPTIONS]]
        if not options or verdict.decision is Decision.ACCEPT:
            return self._one_thing(turn, options[0].value, message) if options else None
        if turn.state.agenda.open and verdict.decision is Decision.CONFIRM:
            return None
        either = turn.wording.joined([option.label for option in options], "or")
        label = self._ontology[self._ontology.tasks[options[0].value].type].label
        text = turn.say("task_which", options=either) if options[1:] else turn.say("task_meant", type=label)
        return turn.ask(prompts.question(prompts.WHICH_TASK, text, options, message.for_later()))

    def _one_thing(self, turn: Turn, task: str, message: Message) -> Outcome:
        """ "Two loaves and a pie", to a task with a place for one thing, takes the first and names the rest."""
        work = Work(Episode(task))
        things = [span for span in message.within(wishes(message)).of(Sense.NODE) if span.text]
        later = [
            span for span in things[1:] if any(is_a_conjunction(message, at) for at in range(things[0].end, span.start))
        ]
        if later and self._hear(turn, work, message, None, None).tree.episode.doubts:
            heard = self._hear(turn, work, message.dropping(later).without_pointers(), None, None)
            rest = turn.wording.joined([span.text for span in later])
            if not heard.tree.episode.doubts:
                return self._go_on(turn, work, replace(heard, unused=turn.say("task_one_at_a_time", value=rest)))
        return self.start(turn, task, message)

    def _one_by_one(self, message: Message) -> dict[str, Message]:
        """The requests of "book a visit, and order two bags", each with the clauses up to the next."""
        owners, task = dict[str, list[Clause]](), ""
        for clause in message.clauses if 1 < len(message.requests) <= MOST_OPTIONS else ():
            verdict = started(message.within([clause]), self._ontology)
            sure = verdict.decision is Decision.ACCEPT and self._ontology.tasks[verdict.survivors[0]].commits
            task = verdict.survivors[0] if sure and clause in message.requests else task
            owners.setdefault(task, []).append(clause)
        return {task: message.within(own).without_pointers() for task, own in owners.items() if task}

    def start(self, turn: Turn, task: str, message: Message, *, careful: bool = False) -> Outcome:
        """Begin a task with whatever the message says of it. A story calls this too, when there may be no words."""
        work = Work(Episode(task), careful=careful)
        heard = self._hear(turn, work, message, None, None)
        if message.text and heard.tree.task.commits and (implied := with_the_topic(heard, message, turn.state)):
            heard, work = replace(heard, tree=implied), replace(work, careful=True)
        blank = Tree(self._ontology, work.episode)
        blank = blank if blank.task.finds else blank.settled()
        told = {path: values for path, values in heard.tree.episode.values.items() if values != (blank.task.type,)}
        knows_nothing = (
            told.items() <= blank.episode.values.items() and replace(heard.tree.episode, values={}) == work.episode
        )
        progress = Progress(turn, blank, work).having_heard(heard)
        if message.request:
            progress = progress.answering(message, [it for it in message.questions if it not in wishes(message)])
        is_blank = knows_nothing and not (heard.filled.refused or heard.unused)
        return progress.open() if is_blank else progress.advance(heard.filled.refused)

    def resume(self, turn: Turn, question: Question[Any]) -> Outcome | None:
        message, reading = turn.parse, turn.parse.reading
        if not (message.is_scanned and reading) or turn.parse.act is Gist.FORGET_ALL:
            return None
        if question.gap == prompts.WHICH_TASK:
            return self._resume_choice(turn, question)
        if not (work := self._work(turn)):
            return None
        if question.gap == prompts.WHICH_RECORD:
            return Operations(turn, self._ontology, message).resume(work, question)
        if work.operation == CANCEL and amends(message) and AMEND in self._ontology.tasks[work.episode.task].allow:
            record = Record(Tree(self._ontology, work.episode), work.reference)  # "no, move it to Friday"
            return Operations(turn, self._ontology, message).operate(AMEND, record)
        progress = Progress(turn, Tree(self._ontology, work.episode), work)
        reply = TaskReply(progress, question)
        if reply.is_outdated:
            return reply.afresh()
        if work.operation == CANCEL:
            return reply.on_cancelling()
        if turn.parse.repair is Repair.RESTART:
            return reply.restart()
        if reply.is_aside:
            return self._priced(turn, message, question)
        heard = self._hear(turn, work, message, question, reading)
        if not (other := turning(message, progress.tree, question.held, heard.filled.matches)):
            return reply.outcome(heard) or (self._priced(turn, message, question) if reply.asking else None)
        if not other.instead:
            return self._requested(turn, other.message)
        without_it = having(turn, replace(turn.state, agenda=turn.state.agenda.without(work.episode.task)))
        return self.start(without_it, other.task, other.message).prefaced(turn.say("task_switched", type=work.label))

    def _priced(self, turn: Turn, message: Message, question: Question[Any]) -> Outcome | None:
        spoke_of_another = turn.state.entities is not None and turn.state.entities.turn == turn.state.turn - 1
        is_of_the_summary = question.gap == CONFIRMATION and not spoke_of_another
        return Operations(turn, self._ontology, message).price_in_hand() if is_of_the_summary else None

    def _work(self, turn: Turn) -> Work | None:
        return current_work(turn.state, self._ontology)

    def _finished(self, turn: Turn, within: int = CONTEXT_TURNS) -> Episode | None:
        return just_finished(turn.state, self._ontology, within)

    def _hear(
        self, turn: Turn, work: Work, message: Message, question: Question[Any] | None, reading: Reading | None
    ) -> Heard:
        tree = Tree(self._ontology, work.episode)
        return hear(tree, message, Naming(self._ontology, turn), question, reading, self._finished(turn))

    def _go_on(self, turn: Turn, work: Work, heard: Heard) -> Outcome:
        return Progress(turn, heard.tree, work).having_heard(heard).advance(heard.filled.refused)

    def _resume_choice(self, turn: Turn, question: Question[Message]) -> Outcome | None:
        outcome = settle(question, turn.parse.reply, turn.wording)
        if not question.labels and started(turn.parse, self._ontology).decision is Decision.ACCEPT:
            return None  # It says for itself what is wanted.
        if isinstance(outcome, Picked) and (task := question.options[outcome.picks[0]].value) in self._ontology.tasks:
            return self.start(turn, task, question.held)
        return turn.unsettled(outcome, "entity_dropped")

    def _repeated(self, turn: Turn, message: Message) -> Outcome | None:
        finished = self._finished(turn)
        return (
            self.start(turn, finished.task, message)
            if finished and repeats(message, self._ontology, finished)
            else None
        )

    def _follow_up(self, turn: Turn, message: Message) -> Outcome | None:
        finished = self._finished(turn, within=1)
        if not (finished and follows_up(message, self._ontology, finished)):
            return None
        finds = self._ontology.tasks[finished.task].finds
        work = Work(finished, repeat=not finds)
        heard = self._hear(turn, work, message, None if finds else prompts.question(CHANGE, ""), None)
        return self._go_on(turn, work, heard) if heard.tree.episode != finished and heard.filled.matches else None


class Closer(Responder):
    """Says and records that a task is done, once the host's actions have had its result."""

    name = "closer"

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology

    def respond(self, turn: Turn) -> Outcome:
        work = turn.state.agenda.open[0]
        return Ending(Progress(turn, Tree(self._ontology, work.episode), work)).close()


class Prompter(Responder):
    """Puts a task's question whatever the message says, because one of the host's rules or stories has run its form."""

    name = "prompter"

    def __init__(self, ontology: Ontology, task: str, *, anew: bool) -> None:
        self._tasks, self._task, self._anew = Tasks(ontology), task, anew

    def respond(self, turn: Turn) -> Outcome:
        if not self._anew and turn.state.agenda.open:
            return turn.reply("", Kind.QUESTION)  # The host has answered a side question, and the task comes back.
        return self._tasks.start(having(turn, replace(turn.state, agenda=Agenda())), self._task, turn.parse)
