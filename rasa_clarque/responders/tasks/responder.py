"""Start a task, take the replies to its questions, and let the user correct it, leave it or cancel it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision
from rasa_clarque.dialogue.agenda import Agenda, Work
from rasa_clarque.dialogue.findings import TASKS, Findings
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.settler import Declined, Dropped, NewSubject, Picked, Retry, retry, settle
from rasa_clarque.dialogue.state import CONTEXT_TURNS
from rasa_clarque.language.cues.manner import Purpose, Stretch
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.episode import ROOT, Episode, Tree
from rasa_clarque.ontology.formulas import started
from rasa_clarque.ontology.lines import own_shape
from rasa_clarque.ontology.model import CANCEL, Ontology, spaced
from rasa_clarque.ontology.requests import wishes
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.node_names import Naming, having, with_bearer
from rasa_clarque.responders.tasks import prompts
from rasa_clarque.responders.tasks.bearing import cancels, consents, hitch_of, is_aside, is_new_subject
from rasa_clarque.responders.tasks.context_values import mentions_of
from rasa_clarque.responders.tasks.endings import Ending
from rasa_clarque.responders.tasks.operations import Operations
from rasa_clarque.responders.tasks.progress import Progress
from rasa_clarque.responders.tasks.recalled import contact_noted
from rasa_clarque.responders.tasks.summaries import Summary
from rasa_clarque.responders.tasks.updates import Heard, hear, is_offer, with_the_topic

PATIENCE = 3

_NEEDS = {
    "boolean": "truth",
    prompts.CONFIRMATION: "truth",
    prompts.TRY_AGAIN: "truth",
    **{kind: kind for kind in ("number", "date", "time", "phone", "email")},
}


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
            or self._requested(turn, found)
            or self._start_by_reference(turn, found)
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
        verdict = started(found.scan, self._ontology)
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
        later = [it for it in wishes(scan) if scan.inside([it], Sense.NODE)][1:]
        if (
            later
            and scan.is_(later[0].start, "conjunction")
            and self._hear(turn, work, found, None, None).tree.episode.doubts
        ):
            heard = self._hear(turn, work, Findings(scan.without(later)), None, None)
            rest = turn.wording.joined([span.text for span in scan.inside(later, Sense.NODE)])
            if not heard.tree.episode.doubts:
                return self._go_on(turn, work, replace(heard, unused=turn.say("task_one_at_a_time", value=rest)))
        return self.start(turn, task, found)

    def _one_by_one(self, found: Findings) -> dict[str, Findings]:
        """The requests of "book a visit, and order two bags", each with the stretches up to the next."""
        scan, owners = found.scan, dict[str, list[Stretch]]()
        task = ""
        for stretch in scan.stretches if 1 < len(wishes(scan)) <= MOST_OPTIONS else ():
            verdict = started(scan.without(it for it in scan.stretches if it != stretch), self._ontology)
            sure = verdict.decision is Decision.ACCEPT and self._ontology.tasks[verdict.survivors[0]].commits
            task = verdict.survivors[0] if sure and stretch in wishes(scan) else task
            owners.setdefault(task, []).append(stretch)
        others = {task: [it for it in scan.stretches if it not in own] for task, own in owners.items() if task}
        return {task: Findings(scan.without(rest)) for task, rest in others.items()}

    def start(self, turn: Turn, task: str, found: Findings | None = None, *, careful: bool = False) -> Outcome:
        """Begin a task with whatever `found` says of it. A story calls this too, with or without a message."""
        work = Work(Episode(task), careful=careful)
        heard = self._hear(turn, work, found or Findings(Scan()), None, None)
        if found and heard.tree.task.commits and (implied := with_the_topic(heard, Naming(self._ontology, turn))):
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
        whole, found = found.scan, self._answering_part(turn, work, found, question, reading)
        heard = self._hear(turn, work, found, question, reading)
        if outcome := self._switched(turn, work, found, heard):
            return outcome
        news = heard.tree.episode != work.episode or heard.filled.refused
        known = [it.span for it in heard.filled.matches] + [
            it for it in whole.of(Sense.TASK) if work.episode.task in it.ids
        ]
        confirming = question.gap in (prompts.CONFIRMATION, prompts.TRY_AGAIN)
        if confirming and not (news or heard.unused) and consents(turn, question, whole, work, known):
            return progress.advance(agreed=question.gap == prompts.CONFIRMATION)
        if cancels(found.scan, question, reading, heard):
            return progress.leave()
        if is_aside(turn, found.scan, work, heard):
            return None
        if news:
            work = replace(
                work, careful=work.careful or bool(hitch_of(turn.parse) and reading.kind is not ReadingKind.NO)
            )
            return self._go_on(self._settling(turn, question, work, heard), work, heard)
        return self._without_news(progress, question, found.scan, heard)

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

    def _answering_part(
        self, turn: Turn, work: Work, found: Findings, question: Question[Any], reading: Reading
    ) -> Findings:
        """The answer in "Titanium. How much is it?" counts, although a question follows it. Consent does not."""
        scan = found.scan
        if not scan.preamble or any(span.start >= scan.preamble for span in scan.of(Sense.DATE, Sense.TIME)):
            return found
        part = Findings(scan.without_question(), tuple(it for it in found.references if it.end <= scan.preamble))
        agrees = reading.kind is ReadingKind.YES and question.gap == "boolean"
        return part if agrees or self._hear(turn, work, part, question, None).filled.matches else found

    def _switched(self, turn: Turn, work: Work, found: Findings, heard: Heard) -> Outcome | None:
        """ "Forget the visit, I'll buy the drops instead" ends one task and begins another."""
        scan = found.scan
        if not (scan.correction or scan.withdrawal or scan.has("leaving") or turn.parse.reply.kind is ReadingKind.NO):
            return None
        verdict = started(scan, self._ontology)
        if verdict.decision is not Decision.ACCEPT or verdict.survivors[0] == work.episode.task:
            return None
        named = scan.inside(wishes(scan), Sense.TASK, Sense.NODE)
        spent = [match.span for match in heard.filled.matches if match.span.sense is Sense.NODE]
        if self._ontology.tasks[verdict.survivors[0]].finds or all(
            span in spent or not scan.means_much(span) for span in named
        ):
            return None
        state = replace(turn.state, agenda=turn.state.agenda.without(work.episode.task))
        outcome = self.start(having(turn, state), verdict.survivors[0], found)
        return _prefaced(outcome, turn.say("task_switched", type=work.label))

    def _resume_cancelling(self, progress: Progress, question: Question[Any], scan: Scan) -> Outcome | None:
        turn = progress.turn
        outcome = settle(question, turn.parse.reply, turn.wording, patience=PATIENCE)
        if consents(turn, question, scan, progress.work, scan.of(Sense.TASK)):
            return progress.advance(agreed=True)
        if isinstance(outcome, Retry) or scan.doing(Purpose.CANCELS):
            return progress.ask(outcome.question if isinstance(outcome, Retry) else question)
        return None if isinstance(outcome, (NewSubject, Picked)) else progress.leave()

    def _without_news(self, progress: Progress, question: Question[Any], scan: Scan, heard: Heard) -> Outcome | None:
        turn, work, gap = progress.turn, progress.work, question.gap
        hitch = hitch_of(turn.parse)
        outcome = settle(
            question, Reading(ReadingKind.UNSURE, hitch=hitch) if hitch else turn.parse.reply, turn.wording
        )
        lead = outcome.question.lead if isinstance(outcome, Retry) and outcome.hitch else ""
        if lead or heard.unused:
            return replace(progress, work=replace(work, careful=True), remarks=(lead or heard.unused,)).ask(question)
        once_more = gap == prompts.TRY_AGAIN or (gap == prompts.CONFIRMATION and (work.repeat or work.tried))
        if outcome == Declined() and once_more:
            return progress.leave()
        if outcome == Declined() and gap == prompts.CONFIRMATION:
            return progress.ask(prompts.question(prompts.CHANGE, turn.say("task_ask_what_to_change")))
        if outcome == Declined() and is_offer(question) and question.held not in work.declined:
            return replace(progress, work=replace(work, declined=(*work.declined, question.held))).advance()
        if gap in (prompts.OPENING, prompts.CHANGE):
            elsewhere = started(scan, self._ontology).survivors not in ((), (work.episode.task,))
            return None if elsewhere else progress.advance()
        if outcome == NewSubject() and is_new_subject(scan, question, heard):
            return None
        if isinstance(again := retry(question, question.text, PATIENCE), Dropped):
            return progress.end(Reply(turn.say("task_abandoned", type=work.label), Kind.UNKNOWN))
        if heard.filled.matches and not heard.remark and not question.failures:
            return progress.ask(again.question)  # It said again what is known already.
        need = _NEEDS.get(gap, "choice" if question.labels else "truth" if question.options else "other")
        return replace(progress, remarks=(heard.remark or turn.say(f"task_need_{need}"),)).ask(again.question)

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
        """Just after a task: "the same for Monday"."""
        scan, finished = found.scan, self._finished(turn)
        if not finished or self._ontology.tasks[finished.task].finds or not self._is_accounted_for(scan):
            return None
        same = any(each.pointer is Pointer.SAME for each in found.references) and not scan.has("moving")
        if not same or (scan.clause and not scan.request) or started(scan, self._ontology).survivors:
            return None
        return self.start(turn, finished.task, found)

    def _is_accounted_for(self, scan: Scan) -> bool:
        return not scan.question and (scan.fit(scan.spans) == 1 or scan.correction or scan.has("moving"))

    def _follow_up(self, turn: Turn, found: Findings) -> Outcome | None:
        """Just after a task: "what about renters?", "actually make it two"."""
        scan, finished = found.scan, self._finished(turn)
        if not finished or not self._is_accounted_for(scan):
            return None
        elliptic = (not scan.clause or scan.says("supposing", 0, 3)) and not scan.of(Sense.TASK)
        finds = self._ontology.tasks[finished.task].finds
        if not self._finished(turn, within=1) or not (scan.correction or scan.has("moving") or (finds and elliptic)):
            return None
        work = Work(finished, repeat=not finds)
        heard = self._hear(turn, work, found, None if finds else prompts.question(prompts.CHANGE, ""), None)
        return self._go_on(turn, work, heard) if heard.tree.episode != finished and heard.filled.matches else None

    def _start_by_reference(self, turn: Turn, found: Findings) -> Outcome | None:
        """ "I'll take the cheaper one" starts the task that has a place for such a thing."""
        scan = found.scan
        loose = [index for index in scan.unexplained(scan.spans) if not scan.is_form_of(index, "obtaining")]
        if not (scan.request and (found.references or scan.of(Sense.NUMBER)) and wishes(scan)) or loose:
            return None
        for task in self._ontology.tasks.values():
            if not task.finds:
                heard = self._hear(turn, Work(Episode(task.id)), found, None, None)
                if heard.tree.episode != heard.filled.tree.episode or heard.remark:
                    return self._go_on(turn, Work(Episode(task.id)), heard)
                if (
                    task.commits
                    and not scan.of(Sense.NODE, Sense.TASK)
                    and with_the_topic(heard, Naming(self._ontology, turn))
                ):
                    return self.start(turn, task.id, found)
        return None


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
