"""Start a task, take the replies to its questions, and let the user correct it, leave it or cancel it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision
from rasa_clarque.dialogue.agenda import Agenda, Work
from rasa_clarque.dialogue.findings import CHANGE, CONFIRMATION, TASKS, Findings
from rasa_clarque.dialogue.held import EntityTurn
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.settler import Dropped, NewSubject, Picked, Retry, retry, settle
from rasa_clarque.dialogue.state import CONTEXT_TURNS
from rasa_clarque.language.message import Clause, Repair, Stance
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Hitch, Reading, ReadingKind
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.values.answers import OPEN
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.episode import Episode, Tree
from rasa_clarque.ontology.formulas import started, wishes
from rasa_clarque.ontology.lines import has_several_lines, own_shape, without_line
from rasa_clarque.ontology.model import CANCEL, Ontology, spaced
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.entities.attempt import Attempt
from rasa_clarque.responders.node_names import Naming, having, with_bearer
from rasa_clarque.responders.tasks import prompts
from rasa_clarque.responders.tasks.bearing import (
    calls_off,
    cancellings,
    current_work,
    follows_up,
    gives_up_for_it,
    is_new_subject,
    just_finished,
    other_task,
    repeats,
    side_questions,
)
from rasa_clarque.responders.tasks.context_values import mentions_of
from rasa_clarque.responders.tasks.endings import Ending
from rasa_clarque.responders.tasks.operations import Operations
from rasa_clarque.responders.tasks.progress import Progress
from rasa_clarque.responders.tasks.recalled import contact_noted
from rasa_clarque.responders.tasks.summaries import Summary
from rasa_clarque.responders.tasks.updates import Heard, hear, is_offer, with_the_topic

PATIENCE = 3

_HOLDING = (Hitch.WAIT, Hitch.CONDITION)
_NEEDS = {
    "boolean": "truth",
    CONFIRMATION: "truth",
    prompts.TRY_AGAIN: "truth",
    **{kind: kind for kind in ("number", "date", "time", "phone", "email")},
}


def _consents(turn: Turn, question: Question[Any]) -> bool:
    return isinstance(settle(question, turn.parse.reply, turn.wording), Picked)


def _may_skip(progress: Progress, question: Question[Any], scan: Scan) -> bool:
    """ "Leave it" may mean only the value that is not needed, and a summary is still to come."""
    slot = progress.tree.slot(str(question.held))
    return bool(slot and slot.property.optional) and progress.tree.task.confirms and not cancellings(scan)


def _prefaced(outcome: Outcome, text: str) -> Outcome:
    return replace(outcome, reply=replace(outcome.reply, text=f"{text} {outcome.reply.text}"))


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
        operations = Operations(turn, self._ontology, found, self._finished(turn))
        return (
            self._repeated(turn, found)
            or operations.outcome()
            or self._follow_up(turn, found)
            or self._with_answers(turn, found, found.scan.questions * found.scan.request, self._requested(turn, found))
            or contact_noted(turn, found.scan, self._ontology)
        )

    def _requested(self, turn: Turn, found: Findings) -> Outcome | None:
        if len(several := self._one_by_one(found)) > 1:
            (first, own), *later = several.items()
            for task, part in reversed(later):
                turn = having(turn, replace(self.start(turn, task, part, careful=True).state, question=None))
            outcome = self.start(turn, first, own)
            labels = turn.wording.joined([self._ontology[self._ontology.tasks[task].type].label for task, _ in later])
            return _prefaced(outcome, turn.say("task_afterwards", type=labels)) if outcome.state.question else outcome
        verdict = started(found.scan, self._ontology, found.topic)
        options = [Option(spaced(task), task) for task in verdict.survivors[:MOST_OPTIONS]]
        if not options or verdict.decision is Decision.ACCEPT:
            return self._one_thing(turn, options[0].value, found) if options else None
        if turn.state.agenda.open and verdict.decision is Decision.CONFIRM:
            return None
        either = turn.wording.joined([option.label for option in options], "or")
        label = self._ontology[self._ontology.tasks[options[0].value].type].label
        text = turn.say("task_which", options=either) if options[1:] else turn.say("task_meant", type=label)
        return turn.ask(prompts.question(prompts.WHICH_TASK, text, options, found))

    def _one_thing(self, turn: Turn, task: str, found: Findings) -> Outcome:
        """ "Two loaves and a pie", to a task with a place for one thing, takes the first and names the rest."""
        scan, work = found.scan, Work(Episode(task))
        things = [span for span in scan.within(wishes(scan)).of(Sense.NODE) if span.text]
        later = [span for span in things[1:] if any(map(scan.is_a_conjunction, range(things[0].end, span.start)))]
        if later and self._hear(turn, work, found, None, None).tree.episode.doubts:
            heard = self._hear(turn, work, Findings(scan.dropping(later)), None, None)
            rest = turn.wording.joined([span.text for span in later])
            if not heard.tree.episode.doubts:
                return self._go_on(turn, work, replace(heard, unused=turn.say("task_one_at_a_time", value=rest)))
        return self.start(turn, task, found)

    def _one_by_one(self, found: Findings) -> dict[str, Findings]:
        """The requests of "book a visit, and order two bags", each with the clauses up to the next."""
        scan, owners, task = found.scan, dict[str, list[Clause]](), ""
        for clause in scan.clauses if 1 < len(scan.requests) <= MOST_OPTIONS else ():
            verdict = started(scan.within([clause]), self._ontology)
            sure = verdict.decision is Decision.ACCEPT and self._ontology.tasks[verdict.survivors[0]].commits
            task = verdict.survivors[0] if sure and clause in scan.requests else task
            owners.setdefault(task, []).append(clause)
        return {task: Findings(scan.within(own)) for task, own in owners.items() if task}

    def _with_answers(
        self, turn: Turn, found: Findings, questions: Sequence[Clause], outcome: Outcome | None
    ) -> Outcome | None:
        """ "Titanium. How much is it?" has its question answered too."""
        if not (outcome and questions):
            return outcome
        scan = found.scan.within(questions)
        asked = Findings(scan, tuple(it for it in found.references if scan.has_word(it.start)))
        answer = Attempt(Naming(self._ontology, having(turn, outcome.state)), EntityTurn(asked)).outcome()
        return _prefaced(outcome, answer.reply.text) if answer and answer.reply.kind is Kind.ANSWER else outcome

    def start(self, turn: Turn, task: str, found: Findings | None = None, *, careful: bool = False) -> Outcome:
        """Begin a task with whatever `found` says of it. A story calls this too, with or without a message."""
        work = Work(Episode(task), careful=careful)
        heard = self._hear(turn, work, found or Findings(Scan()), None, None)
        if found and heard.tree.task.commits and (implied := with_the_topic(heard, found, turn.state)):
            heard, work = replace(heard, tree=implied), replace(work, careful=True)
        blank = Tree(self._ontology, work.episode)
        blank = blank if blank.task.finds else blank.settled()
        told = {path: values for path, values in heard.tree.episode.values.items() if values != (blank.task.type,)}
        if (
            told.items() <= blank.episode.values.items()
            and replace(heard.tree.episode, values={}) == work.episode
            and not (heard.filled.refused or heard.unused)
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
        if question.gap == prompts.WHICH_RECORD:
            return Operations(turn, self._ontology, found).resume(work, question)
        progress = Progress(turn, Tree(self._ontology, work.episode), work)
        if self._is_outdated(work, question):
            return self._ask_afresh(turn, work, found, reading)
        if work.operation == CANCEL:
            return self._resume_cancelling(progress, question, found.scan)
        if turn.parse.repair is Repair.RESTART:
            return self._restart(turn, work)
        asking = side_questions(found.scan, question) if not progress.tree.task.finds else found.scan.questions
        if self._is_aside(turn, found.scan, asking):
            return None
        heard = self._hear(turn, work, found, question, reading)
        if task := other_task(turn.parse, progress.tree, question.held, heard.filled.matches):
            return (
                self._switched(progress, task, found)
                if gives_up_for_it(turn.parse, found.scan, heard.filled.matches)
                else None
            )
        return self._heard(progress, question, found, heard, asking)

    def _heard(
        self, progress: Progress, question: Question[Any], found: Findings, heard: Heard, asking: Sequence[Clause]
    ) -> Outcome | None:
        turn, work, reading = progress.turn, progress.work, progress.turn.parse.reply
        has_news = heard.tree.episode != work.episode or heard.filled.refused
        is_asking_consent = question.gap in (CONFIRMATION, prompts.TRY_AGAIN) and not (has_news or heard.unused)
        if is_asking_consent and _consents(turn, question):
            return progress.advance(agreed=question.gap == CONFIRMATION)
        is_off = calls_off(turn.parse, found.scan, question, heard.filled.matches)
        if (is_off or turn.parse.repair is Repair.SKIP) and (
            outcome := self._without_a_line(progress, question, found)
        ):
            return outcome
        if is_off and not _may_skip(progress, question, found.scan):
            return progress.leave()
        if not has_news:
            return None if asking else self._without_news(progress, question, found.scan, heard)
        work = replace(work, careful=work.careful or reading.hitch in _HOLDING)
        outcome = self._go_on(self._settling(turn, question, work, heard), work, heard)
        return self._with_answers(turn, found, asking, outcome)

    def _is_aside(self, turn: Turn, scan: Scan, asking: Sequence[Clause]) -> bool:
        """After "what is this one?", "what about that one?" asks and does not choose."""
        last = turn.state.entities
        asks_again = (
            scan.form.is_interrogative
            and scan.form.is_elliptic
            and last is not None
            and last.turn == turn.state.turn - 1
        )
        return asks_again or len(asking) == len(scan.clauses)

    def _without_a_line(self, progress: Progress, question: Question[Any], found: Findings) -> Outcome | None:
        """ "Leave that one" drops a line, and never the order."""
        turn, tree = progress.turn, progress.tree
        singles_out = any(it.pointer is Pointer.ONE and it.end - it.start > 1 for it in found.references)
        if not (singles_out and has_several_lines(tree)):
            return None
        if rest := without_line(tree, str(question.held)):
            return replace(progress, tree=rest, remarks=(turn.say("task_line_dropped"),)).advance()
        return progress.ask(prompts.question(CHANGE, turn.say("task_ask_what_to_drop")))

    def _restart(self, turn: Turn, work: Work) -> Outcome:
        work = replace(work, episode=work.previous or Episode(work.episode.task), declined=(), later=())
        progress = Progress(turn, Tree(self._ontology, work.episode).settled(), work, (turn.say("task_restarted"),))
        return (
            progress.ask(prompts.question(CHANGE, turn.say("task_ask_what_to_change")))
            if work.previous
            else progress.open()
        )

    def _is_outdated(self, work: Work, question: Question[Any]) -> bool:
        """An edit of the ontology has taken away a property that the work has, or is asking for."""
        tree, episode = Tree(self._ontology, work.episode), work.episode
        asked = [question.held] if isinstance(question.held, str) else []
        paths = [*asked, *episode.values, *(choice.path for doubt in episode.doubts for choice in doubt)]
        return not all(map(tree.slot, paths))

    def _ask_afresh(self, turn: Turn, work: Work, found: Findings, reading: Reading) -> Outcome | None:
        """The reply was to a question that no longer stands, so it agrees to nothing."""
        if found.scan.question:
            return None
        tree = Tree(self._ontology, work.episode).changed(doubts=()).settled()
        previous = work.previous and Tree(self._ontology, work.previous).settled().episode
        progress = Progress(turn, tree, replace(work, episode=tree.episode, previous=previous, careful=True))
        return progress.leave() if reading.kind is ReadingKind.CANCEL else progress.advance()

    def _switched(self, progress: Progress, task: str, found: Findings) -> Outcome | None:
        turn, work = progress.turn, progress.work
        if self._ontology.tasks[task].finds:
            return None
        state = replace(turn.state, agenda=turn.state.agenda.without(work.episode.task))
        return _prefaced(self.start(having(turn, state), task, found), turn.say("task_switched", type=work.label))

    def _resume_cancelling(self, progress: Progress, question: Question[Any], scan: Scan) -> Outcome | None:
        """ "Cancel it" may agree, or may call the cancelling off, so it is asked about."""
        turn = progress.turn
        outcome = settle(question, turn.parse.reply, turn.wording, patience=PATIENCE)
        if isinstance(outcome, Picked):
            return progress.advance(agreed=True)
        if isinstance(outcome, Retry) or cancellings(scan):
            return progress.ask(outcome.question if isinstance(outcome, Retry) else question)
        return None if isinstance(outcome, NewSubject) else progress.leave()

    def _without_news(self, progress: Progress, question: Question[Any], scan: Scan, heard: Heard) -> Outcome | None:
        turn, work, reading = progress.turn, progress.work, progress.turn.parse.reply
        if reading.hitch in _HOLDING or heard.unused:
            lead = turn.say(f"hitch_{reading.hitch}") if reading.hitch in _HOLDING else heard.unused
            return replace(progress, work=replace(work, careful=True), remarks=(lead,)).ask(question)
        if turn.parse.repair is Repair.BACK:
            return progress.back()
        if turn.parse.repair is Repair.REPEAT:
            return progress.ask(question)
        refused = [match.span.text for match in heard.filled.matches if match.span.negated]
        says_it_again = heard.filled.matches and not refused and (reading.implied or turn.parse.stance is not Stance.NO)
        if (refused or says_it_again) and not (heard.remark or question.failures):
            remark = turn.say("task_ruled_out", value=turn.wording.joined(refused, "or")) if refused else ""
            return replace(progress, remarks=(remark,)).ask(replace(question, failures=1))
        if reading.kind in (ReadingKind.NO, ReadingKind.NONE) and (outcome := self._declined(progress, question)):
            return outcome
        if turn.parse.repair is Repair.CHANGE and question.gap not in (CHANGE, *OPEN) and progress.tree.episode.values:
            return progress.ask(prompts.question(CHANGE, turn.say("task_ask_what_to_change")))
        is_no_reply = reading.kind is ReadingKind.OTHER and not (heard.remark or heard.filled.matches)
        if question.gap in (prompts.OPENING, CHANGE) and not (is_no_reply and scan.request):
            return progress.advance()
        if is_no_reply and (turn.parse.act or is_new_subject(scan, question)):
            return None
        return self._again(progress, question, heard.remark)

    def _declined(self, progress: Progress, question: Question[Any]) -> Outcome | None:
        turn, work, gap = progress.turn, progress.work, question.gap
        once_more = gap == prompts.TRY_AGAIN or (gap == CONFIRMATION and (work.repeat or work.tried))
        if once_more or (gap == CHANGE and len(turn.parse.words) == 1):
            return progress.leave()
        if gap == CONFIRMATION:
            return progress.ask(prompts.question(CHANGE, turn.say("task_ask_what_to_change")))
        if is_offer(question) and question.held not in work.declined:
            return replace(progress, work=replace(work, declined=(*work.declined, question.held))).advance()
        return None

    def _again(self, progress: Progress, question: Question[Any], remark: str) -> Outcome:
        turn, slot = progress.turn, progress.tree.slot(str(question.held))
        if isinstance(again := retry(question, question.text, PATIENCE), Dropped):
            return progress.end(Reply(turn.say("task_abandoned", type=progress.work.label), Kind.UNKNOWN))
        withholds = turn.parse.repair is Repair.SKIP or turn.parse.stance is Stance.UNSURE
        need = _NEEDS.get(question.gap, "choice" if question.labels else "truth" if question.options else "other")
        needed = turn.say("task_needed", property=slot.property.label) if slot and withholds else ""
        return replace(progress, remarks=(remark or needed or turn.say(f"task_need_{need}"),)).ask(again.question)

    def _work(self, turn: Turn) -> Work | None:
        return current_work(turn.state, self._ontology)

    def _finished(self, turn: Turn, within: int = CONTEXT_TURNS) -> Episode | None:
        return just_finished(turn.state, self._ontology, within)

    def _hear(
        self, turn: Turn, work: Work, found: Findings, question: Question[Any] | None, reading: Reading | None
    ) -> Heard:
        tree = Tree(self._ontology, work.episode)
        return hear(tree, found, Naming(self._ontology, turn), question, reading, self._finished(turn))

    def _go_on(self, turn: Turn, work: Work, heard: Heard) -> Outcome:
        tree, naming = heard.tree, Naming(self._ontology, turn)
        mentions = () if tree.task.finds else tuple(mentions_of(tree, work.episode, heard.filled, naming))
        work = replace(work, careful=work.careful or bool(heard.unused))
        remarks = (heard.remark, heard.unused, self._put_off(turn, heard.later))
        work = replace(work, later=(*work.later, *heard.later))
        return Progress(turn, tree, work, remarks, mentions).advance(heard.filled.refused)

    def _put_off(self, turn: Turn, later: Sequence[Episode]) -> str:
        naming, trees = Naming(self._ontology, turn), [Tree(self._ontology, episode) for episode in later]
        lines = [Summary(it, naming).line(it.slots[0], 0, shape) for it in trees if (shape := own_shape(it))]
        return turn.say("task_put_off", value=naming.joined([it for it in lines if it])) if any(lines) else ""

    def _settling(self, turn: Turn, question: Question[Any], work: Work, heard: Heard) -> Turn:
        """The choice between two bearers of a name holds for the rest of the conversation."""
        offered = [option.value for option in question.options]
        chosen = [name for name in offered if name in heard.tree.episode.values.get(str(question.held), ())]
        named = question.gap == prompts.DOUBT and chosen and chosen[0] in self._ontology
        return having(turn, with_bearer(turn.state, offered, chosen[0])) if named else turn

    def _resume_choice(self, turn: Turn, question: Question[Findings]) -> Outcome | None:
        outcome = settle(question, turn.parse.reply, turn.wording)
        if (
            turn.parse.found
            and started(turn.parse.found.scan, self._ontology).decision is Decision.ACCEPT
            and not question.labels
        ):
            return None  # It says for itself what is wanted.
        if isinstance(outcome, Picked) and (task := question.options[outcome.picks[0]].value) in self._ontology.tasks:
            return self.start(turn, task, question.held)
        return turn.unsettled(outcome, "entity_dropped")

    def _repeated(self, turn: Turn, found: Findings) -> Outcome | None:
        finished = self._finished(turn)
        return self.start(turn, finished.task, found) if finished and repeats(found, self._ontology, finished) else None

    def _follow_up(self, turn: Turn, found: Findings) -> Outcome | None:
        finished = self._finished(turn, within=1)
        if not (finished and follows_up(found.scan, self._ontology, finished)):
            return None
        finds = self._ontology.tasks[finished.task].finds
        work = Work(finished, repeat=not finds)
        heard = self._hear(turn, work, found, None if finds else prompts.question(CHANGE, ""), None)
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
        return self._tasks.start(having(turn, replace(turn.state, agenda=Agenda())), self._task, turn.parse.found)
