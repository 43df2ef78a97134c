"""Start a task, take the replies to its questions, and let the user correct it, leave it or cancel it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS
from rasa_clarque.dialogue.agenda import Agenda, Work
from rasa_clarque.dialogue.findings import TASKS, Findings
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.settler import Declined, Dropped, NewSubject, Picked, retry, settle
from rasa_clarque.dialogue.state import CONTEXT_TURNS
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.episode import ROOT, Episode, Tree
from rasa_clarque.ontology.formulas import started
from rasa_clarque.ontology.model import Ontology, spaced
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.node_names import Naming, having, with_bearer
from rasa_clarque.responders.tasks import prompts
from rasa_clarque.responders.tasks.context_values import mentions_of
from rasa_clarque.responders.tasks.progress import Progress
from rasa_clarque.responders.tasks.updates import Heard, hear

PATIENCE = 3

_NEEDS = {
    "boolean": "truth",
    prompts.CONFIRMATION: "truth",
    **{kind: kind for kind in ("number", "date", "time", "phone", "email")},
}


class Tasks(Responder):
    name = TASKS

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology

    def respond(self, turn: Turn) -> Outcome | None:
        if not (found := turn.parse.found):
            return None
        work = self._work(turn)
        answered_another = not (turn.previous and turn.previous.asker == self.name)
        if work and work.question and answered_another and not found.scan.question:
            heard = self._hear(turn, work, found, work.question, None)
            if heard.filled.matches and not found.scan.of(Sense.ANSWER):
                return self._go_on(turn, work, heard)
        if outcome := self._follow_up(turn, found):
            return outcome
        tasks = started(found.scan, self._ontology).survivors[:MOST_OPTIONS]
        if len(tasks) > 1:
            options = [Option(spaced(task), task) for task in tasks]
            either = Naming(self._ontology, turn).joined([option.label for option in options], "or")
            return turn.ask(
                prompts.question(prompts.WHICH_TASK, turn.say("task_which", options=either), options, found)
            )
        return self.start(turn, tasks[0], found) if tasks else self._start_by_reference(turn, found)

    def start(self, turn: Turn, task: str, found: Findings | None = None) -> Outcome:
        """Begin a task with whatever `found` says of it. A story calls this too, with or without a message."""
        work = Work(Episode(task))
        heard = self._hear(turn, work, found or Findings(Scan()), None, None)
        blank = Tree(self._ontology, work.episode)
        blank = blank if blank.task.finds else blank.settled()
        told = {path: values for path, values in heard.tree.episode.values.items() if values != (blank.task.type,)}
        if (
            told.items() <= blank.episode.values.items()
            and replace(heard.tree.episode, values={}) == work.episode
            and not heard.filled.refused
        ):
            return Progress(turn, heard.tree, work, (heard.remark,)).open()
        return self._go_on(turn, work, heard)

    def resume(self, turn: Turn, question: Question[Any]) -> Outcome | None:
        found, reading = turn.parse.found, turn.parse.reading
        if not (found and reading) or turn.parse.act == "forget_all":
            return None
        if question.gap == prompts.WHICH_TASK:
            return self._resume_choice(turn, question)
        if not (work := self._work(turn)):
            return None
        progress = Progress(turn, Tree(self._ontology, work.episode), work)
        found = self._answering_part(turn, work, found, question, reading)
        heard = self._hear(turn, work, found, question, reading)
        news = heard.tree.episode != work.episode or bool(heard.filled.refused)
        if self._cancels(found.scan, question, reading, heard):
            return progress.end(Reply(turn.say("task_cancelled"), Kind.ACKNOWLEDGE))
        if self._is_aside(turn, found.scan, work, heard):
            return None
        if news:
            return self._go_on(self._settling(turn, question, work, heard), work, heard)
        return self._without_news(progress, question, reading, found.scan, heard)

    def _answering_part(
        self, turn: Turn, work: Work, found: Findings, question: Question[Any], reading: Reading
    ) -> Findings:
        """The answer in "Yes. How much is it?" counts, although a question follows it."""
        scan = found.scan
        if not scan.preamble or any(span.start >= scan.preamble for span in scan.of(Sense.DATE, Sense.TIME)):
            return found
        part = Findings(scan.without_question(), tuple(it for it in found.references if it.end <= scan.preamble))
        agrees = reading.kind is ReadingKind.YES and question.gap in ("boolean", prompts.CONFIRMATION)
        return part if agrees or self._hear(turn, work, part, question, None).filled.matches else found

    def _without_news(
        self, progress: Progress, question: Question[Any], reading: Reading, scan: Scan, heard: Heard
    ) -> Outcome | None:
        turn = progress.turn
        new_subject = bool(scan.content) and (scan.clause or scan.request)
        outcome = settle(question, reading, turn.wording)
        if question.gap == prompts.CONFIRMATION and isinstance(outcome, Picked):
            return progress.finish()
        if question.gap == prompts.CONFIRMATION and outcome == Declined():
            if progress.work.repeat:
                return progress.end(Reply(turn.say("entity_dropped"), Kind.ACKNOWLEDGE))
            return progress.ask(prompts.question(prompts.CHANGE, turn.say("task_ask_what_to_change")))
        if question.gap in (prompts.OPENING, prompts.CHANGE):
            return (
                None
                if started(scan, self._ontology).survivors not in ((), (progress.tree.task.id,))
                else progress.advance()
            )
        if outcome == NewSubject() and new_subject and not (heard.remark or heard.filled.matches):
            return None
        if isinstance(again := retry(question, question.text, PATIENCE), Dropped):
            return progress.end(Reply(turn.say("task_abandoned", type=progress.work.label), Kind.UNKNOWN))
        if heard.filled.matches and not heard.remark and not question.failures:
            return progress.ask(again.question)  # It said again what is known already.
        need = _NEEDS.get(question.gap, "choice" if question.labels else "truth" if question.options else "other")
        remark = heard.remark or turn.say(f"task_need_{need}")
        return replace(progress, remarks=(remark,)).ask(again.question)

    def _work(self, turn: Turn) -> Work | None:
        """A task that an edit of the ontology has made meaningless is passed over."""
        return next((work for work in turn.state.agenda.open[:1] if self._is_current(work.episode)), None)

    def _is_current(self, episode: Episode) -> bool:
        return episode.task in self._ontology.tasks and all(
            name in self._ontology for name in episode.values.get(ROOT, ())
        )

    def _finished(self, turn: Turn, within: int = CONTEXT_TURNS) -> Episode | None:
        agenda = turn.state.agenda
        recent = agenda.finished and turn.state.turn - agenda.finished_turn <= within
        return agenda.finished if agenda.finished and recent and self._is_current(agenda.finished) else None

    def _hear(
        self, turn: Turn, work: Work, found: Findings, question: Question[Any] | None, reading: Reading | None
    ) -> Heard:
        tree = Tree(self._ontology, work.episode)
        return hear(tree, found, Naming(self._ontology, turn), question, reading, self._finished(turn))

    def _go_on(self, turn: Turn, work: Work, heard: Heard) -> Outcome:
        tree, before = heard.tree, work.episode
        progress = Progress(turn, tree, work)
        changed = [
            progress.prompts.said(slot, tree.held(slot))
            for slot in ({each.path: each for each in tree.slots}.values() if not tree.task.finds else ())
            if (old := before.values.get(slot.path)) and tree.held(slot) and slot.property.type != "boolean"
            if not all(any(new == was or tree.ontology.is_a(new, str(was)) for new in tree.held(slot)) for was in old)
        ]
        remarks = (
            [turn.say("task_changed", value=progress.naming.joined(changed))] if changed and not work.repeat else []
        )
        remarks += [progress.prompts.refusal(slot, typed) for slot, typed in heard.filled.refused[:1]]
        mentions = () if tree.task.finds else tuple(mentions_of(tree, before, heard.filled, progress.naming))
        progress = replace(progress, remarks=(*remarks, heard.remark), mentions=mentions)
        return progress.advance([slot for slot, _ in heard.filled.refused])

    def _settling(self, turn: Turn, question: Question[Any], work: Work, heard: Heard) -> Turn:
        """The choice between two bearers of a name holds for the rest of the conversation."""
        offered = [option.value for option in question.options]
        chosen = [name for name in offered if name in heard.tree.episode.values.get(str(question.held), ())]
        named = question.gap == prompts.DOUBT and chosen and chosen[0] in self._ontology
        return having(turn, with_bearer(turn.state, offered, chosen[0])) if named else turn

    def _cancels(self, scan: Scan, question: Question[Any], reading: Reading, heard: Heard) -> bool:
        """ "Forget the olives" and "never mind, make it a salad" go on. "I don't want the pizza" stops."""
        matches = heard.filled.matches
        given = [match for match in matches if not match.span.negated and match.span.sense is not Sense.ANSWER]
        of_root = [match for match in matches if match.slots[0].path == ROOT]
        if reading.kind is ReadingKind.CANCEL:
            return not (scan.correction and given) and not any(m.span.negated and m not in of_root for m in matches)
        if question.gap == prompts.CHANGE and reading.kind is ReadingKind.NO and len(scan.words) == 1:
            return True
        loose = scan.unexplained(scan.of(Sense.TASK, Sense.NODE))
        only_that = scan.withdrawal and all(scan.is_(index, "withdrawing", "acquiring") for index in loose)
        answers = question.gap == "boolean" and reading.kind is ReadingKind.NO and not of_root
        if (
            only_that
            and not answers
            and not [m for m in matches if m not in of_root and m.span.sense is not Sense.ANSWER]
        ):
            return not (of_root and question.held == ROOT) and len(of_root) < 2
        withdrawn = any(span.negated for span in scan.of(Sense.TASK)) and of_root and not given
        return bool(withdrawn) and question.held != ROOT

    def _is_aside(self, turn: Turn, scan: Scan, work: Work, heard: Heard) -> bool:
        asked = work.question.held if work.question else None
        senses = {match.span.sense for match in heard.filled.matches}
        if scan.question:
            # "Is Friday possible?" answers "Which day?".
            confirming = bool(work.question and work.question.gap == prompts.CONFIRMATION)
            offers = any(match.slots[0].path == asked or confirming for match in heard.filled.matches)
            polar = not scan.says("question_words")
            return not (offers and polar and senses <= {Sense.DATE, Sense.TIME})
        if scan.is_(1, "topical") and (last := turn.state.entities) and last.turn == turn.state.turn - 1:
            return True  # After "what is this one?", "what about that one?" asks and does not choose.
        if turn.parse.act in ("forget", "forget_about") and not senses - {Sense.ANSWER}:
            return True
        if senses - {Sense.ANSWER} and not scan.request:
            return False
        if turn.parse.act and heard.tree.episode == work.episode and turn.parse.reading == Reading(ReadingKind.OTHER):
            return True
        others = started(scan, self._ontology).survivors if scan.request and scan.of(Sense.TASK) else ()
        fills = any(
            match.slots[0].path == asked and match.span.sense is not Sense.ANSWER for match in heard.filled.matches
        )
        return bool(others) and work.episode.task not in others and not fills and not scan.correction

    def _resume_choice(self, turn: Turn, question: Question[Findings]) -> Outcome | None:
        outcome = settle(question, turn.parse.reply, turn.wording)
        if isinstance(outcome, Picked) and (task := question.options[outcome.picks[0]].value) in self._ontology.tasks:
            return self.start(turn, task, question.held)
        return turn.unsettled(outcome, "entity_dropped")

    def _follow_up(self, turn: Turn, found: Findings) -> Outcome | None:
        """Just after a task: "the same for Monday", "what about renters?", "actually make it two"."""
        scan, finished = found.scan, self._finished(turn)
        if not finished or scan.question or (scan.fit(scan.spans) < 1 and not scan.correction):
            return None
        if not self._ontology.tasks[finished.task].finds and any(
            each.pointer is Pointer.SAME for each in found.references
        ):
            others = started(scan, self._ontology).survivors
            return None if others or (scan.clause and not scan.request) else self.start(turn, finished.task, found)
        elliptic = (not scan.clause or scan.says("supposing", 0, 3)) and not scan.of(Sense.TASK)
        finds = self._ontology.tasks[finished.task].finds
        if not self._finished(turn, within=1) or not (scan.correction or (finds and elliptic)):
            return None
        work = Work(finished, repeat=not finds)
        heard = self._hear(turn, work, found, None, None)
        return self._go_on(turn, work, heard) if heard.tree.episode != finished and heard.filled.matches else None

    def _start_by_reference(self, turn: Turn, found: Findings) -> Outcome | None:
        """ "I'll take the cheaper one" starts the task that has a place for such a thing."""
        scan = found.scan
        loose = [index for index in scan.unexplained(scan.spans) if not scan.is_(index, "acquiring")]
        if not (scan.request and found.references) or loose:
            return None
        for task in self._ontology.tasks.values():
            if not task.finds:
                heard = self._hear(turn, Work(Episode(task.id)), found, None, None)
                if heard.tree.episode != heard.filled.tree.episode or heard.remark:
                    return self._go_on(turn, Work(Episode(task.id)), heard)
        return None


class Prompter(Responder):
    """Puts a task's question whatever the message says, because one of the host's rules or stories has run its form."""

    name = "prompter"

    def __init__(self, ontology: Ontology, task: str, *, anew: bool) -> None:
        self._tasks, self._task, self._anew = Tasks(ontology), task, anew

    def respond(self, turn: Turn) -> Outcome:
        if not self._anew and turn.state.agenda.open:
            return turn.reply("", Kind.QUESTION)  # The host has answered a side question, and the task comes back.
        return self._tasks.start(having(turn, replace(turn.state, agenda=Agenda())), self._task, turn.parse.found)
